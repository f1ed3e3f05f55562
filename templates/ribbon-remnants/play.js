// The board, as browser/table.js describes it. `work.boxes` has a token's index, or null, for each box.
// `work.starts` has the box in which each fragment starts, or "" while it lies loose.
"use strict";

const board = (() => {
  const [tokens, boxes, lanes, scraps] = ["#dish button", "#boxes button", ".lane", ".scrap"].map((each) => all(each));
  const lastStart = Number(scraps[0].getAttribute("aria-valuemax"));
  const looseAt = Math.floor(lastStart / 2) + 0.5; // between two boxes, so that it claims neither
  const letter = (token) => tokens[token]?.dataset.letter ?? "";
  const fresh = () => ({ boxes: boxes.map(() => null), starts: lanes.map(() => "") });
  let held = null; // the token in hand

  function draw(place, sign) {
    if (place.dataset.shows !== sign) place.replaceChildren(sign ? element("span", "symbol", copyOf(`symbol-${sign}`)) : "");
    place.dataset.shows = sign;
  }

  // Into an empty box, or with no box back to the dish. A swap takes several turns, as on paper.
  // A token that is refused stays in hand.
  function put(work, token, at, refuse) {
    if (at >= 0 && ![null, token].includes(work.boxes[at])) return refuse?.(say("web_box_taken", { position: at + 1, value: letter(work.boxes[at]) }));
    held = null;
    work.boxes = work.boxes.map((there, box) => (box === at ? token : there === token ? null : there));
  }

  function putLetter(work, sign, at, refuse) {
    const waiting = tokens.findLastIndex((_, token) => letter(token) === sign && !work.boxes.includes(token));
    if (waiting >= 0) put(work, waiting, at, refuse);
    else refuse?.(say("web_none_waiting", { value: sign }));
  }

  function chooseBox(work, card, at, refuse) {
    const under = new Set(card.fragments.flatMap((text, lane) => (work.starts[lane] && text[at + 1 - work.starts[lane]]) || []));
    if (held !== null) put(work, held, at, refuse);
    else if (work.boxes[at] !== null) held = work.boxes[at];
    else if (under.size === 1) putLetter(work, [...under][0], at, refuse);
    else refuse?.(say(under.size ? "web_fragments_disagree" : "web_token_first", { position: at + 1 }));
  }

  function chooseToken(work, token) {
    if (held !== null && work.boxes.includes(held)) put(work, held, -1);
    else if (work.boxes.includes(token)) put(work, token, -1);
    else held = held === token ? null : token;
  }

  function listenToTokens(change) {
    const carry = (button, tokenOf) =>
      draggable(
        button,
        (across, down) => button.firstElementChild?.style.setProperty("translate", `${across}px ${down}px`),
        (event) => {
          const under = document.elementFromPoint(event.clientX, event.clientY);
          const at = boxes.indexOf(under);
          if (at >= 0 || under?.closest("#dish")) change((work, _, refuse) => tokenOf(work) !== null && put(work, tokenOf(work), at, refuse));
        },
      );
    tokens.forEach((button, token) => {
      carry(button, () => token);
      button.addEventListener("click", () => change((work) => chooseToken(work, token)));
    });
    boxes.forEach((box, at) => {
      carry(box, (work) => work.boxes[at]);
      box.addEventListener("click", () => change((work, card, refuse) => chooseBox(work, card, at, refuse)));
      box.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
        if (ctrlKey || metaKey || altKey) return;
        if (key === "Backspace" || key === "Delete") change((work) => put(work, work.boxes[at], -1));
        else if (key.length === 1 && key !== " ") change((work, _, refuse) => putLetter(work, key.toUpperCase(), at, refuse));
        else boxes[at + { ArrowLeft: -1, ArrowRight: 1 }[key]]?.focus();
      });
    });
  }

  function listenToLanes(change) {
    scraps.forEach((scrap, lane) => {
      const track = scrap.parentElement;
      const pitch = () => track.offsetWidth / boxes.length;
      const within = (start) => Math.min(Math.max(start, 1), lastStart);
      const slide = (to) => change((work) => (work.starts[lane] = String(within(Math.round(to)))));
      const now = () => Number(scrap.style.getPropertyValue("--start"));
      draggable(
        scrap,
        (across) => (scrap.style.translate = `${(within(now() + across / pitch()) - now()) * pitch()}px`),
        (_, across) => slide(now() + across / pitch()),
      );
      track.addEventListener("click", (event) => {
        if (!byId("controls").disabled) slide((event.clientX - track.getBoundingClientRect().left - scrap.offsetWidth / 2) / pitch() + 1);
      });
      scrap.addEventListener("keydown", (event) => {
        const [left, right] = [Math.ceil(now() - 1), Math.floor(now() + 1)];
        const to = { ArrowLeft: left, ArrowDown: left, ArrowRight: right, ArrowUp: right, Home: 1, End: lastStart }[event.key];
        if (event.key === "Backspace" || event.key === "Delete") change((work) => (work.starts[lane] = ""));
        if (to === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        slide(to);
      });
    });
  }

  function emptyBoxes(work) {
    const count = work.boxes.filter((token) => token === null).length;
    return count ? [say("web_empty_boxes", { count })] : [];
  }

  function lacking(card, work) {
    const row = work.boxes.map(letter).join("");
    return card.fragments.flatMap((text, lane) => (row.includes(text) ? [] : `(${lanes[lane].firstElementChild.textContent})\u00a0${text}`));
  }

  function faults(card, work) {
    const lacks = lacking(card, work);
    if (work.boxes.includes(null)) return emptyBoxes(work);
    return lacks.length ? [say("web_lacks", { count: lacks.length, fragments: lacks.join(", ") })] : [];
  }

  const missing = (card, work) => (work.boxes.includes(null) ? [...emptyBoxes(work), say("web_needs_full")] : []);

  return {
    fresh,
    faults,
    missing,

    reset(card, work) {
      held = null;
      Object.assign(work, fresh());
    },

    open(card) {
      held = null;
      scraps.forEach((scrap, lane) => {
        scrap.firstElementChild.setAttribute("preserveAspectRatio", "none");
        scrap.setAttribute("aria-label", `${scrap.dataset.says}: ${[...card.fragments[lane]].join(" ")}`);
        all(":scope > span", scrap).forEach((cell, at) => draw(cell, card.fragments[lane][at]));
      });
    },

    show(card, work) {
      if (byId("controls").disabled) held = null;
      const row = work.boxes.map(letter);
      tokens.forEach((button, token) => {
        const placed = work.boxes.includes(token);
        draw(button, placed ? "" : letter(token));
        button.setAttribute("aria-label", placed ? `${letter(token)}: ${byId("dish").dataset.back}` : letter(token));
        button.setAttribute("aria-pressed", token === held && !placed);
      });
      boxes.forEach((box, at) => {
        draw(box, row[at]);
        box.setAttribute("aria-label", say("web_box", { position: at + 1, value: row[at] || say("web_empty") }));
        box.setAttribute("aria-pressed", held !== null && work.boxes[at] === held);
      });
      byId("boxes").classList.toggle("inviting", held !== null);
      scraps.forEach((scrap, lane) => {
        const [text, start] = [card.fragments[lane], Number(work.starts[lane])];
        const above = start ? row.slice(start - 1, start - 1 + text.length) : [];
        const fits = above.join("") === text;
        scrap.style.setProperty("--start", start || looseAt);
        scrap.setAttribute("aria-valuenow", start);
        scrap.setAttribute("aria-valuetext", fits ? say("web_fits", { start }) : start || say("web_loose"));
        lanes[lane].classList.toggle("loose", !start);
        lanes[lane].classList.toggle("fits", fits);
        all(":scope > span", scrap).forEach((cell, at) => cell.classList.toggle("clash", Boolean(above[at]) && above[at] !== text[at]));
      });
    },

    listen(change) {
      listenToTokens(change);
      listenToLanes(change);
    },

    // A full row uses every token, so its counts are right.
    judge(card, work) {
      if (work.boxes.includes(null)) return { points: 0, reasons: missing(card, work) };
      const lacks = lacking(card, work).length;
      return { points: Math.max(0, 2 - lacks), reasons: lacks ? faults(card, work) : [say("web_holds_all")] };
    },
  };
})();
