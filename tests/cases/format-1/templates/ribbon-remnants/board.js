// The board. `work.boxes` has a token's index, or null, for each box; `work.held` is the chosen token.
"use strict";

const board = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [boxes, tokens, starts] = [all("#boxes button"), all("#tokens button"), all("#starts select")];
  const takeBack = document.getElementById("take-back");
  const words = document.getElementById("boxes").dataset;
  const letter = (token) => (token === null ? "" : tokens[token].textContent);

  function lift(work, token) {
    work.boxes = work.boxes.map((placed) => (placed === token ? null : placed));
    work.held = null;
  }

  // A token only ever goes into an empty box, so choosing a full one picks its token up instead.
  function chooseBox(work, at) {
    const [there, held] = [work.boxes[at], work.held];
    if (there !== null) work.held = held === there ? null : there;
    else if (held !== null) {
      lift(work, held);
      work.boxes[at] = held;
    }
  }

  // At a keyboard, a letter places a waiting token and Backspace takes one back.
  function type(work, at, key) {
    const waiting = tokens.findIndex((_, token) => letter(token) === key.toUpperCase() && !work.boxes.includes(token));
    if (key === "Backspace" || key === "Delete") lift(work, work.boxes[at]);
    else if (waiting >= 0 && work.boxes[at] === null) {
      work.held = waiting;
      chooseBox(work, at);
    }
  }

  return {
    fresh: () => ({ boxes: boxes.map(() => null), held: null, starts: starts.map(() => "") }),

    show(card, work, locked) {
      boxes.forEach((box, at) => {
        const token = work.boxes[at];
        box.textContent = letter(token);
        box.setAttribute("aria-label", words.says.replace("{position}", at + 1).replace("{value}", letter(token) || words.empty));
        box.setAttribute("aria-pressed", token !== null && token === work.held);
      });
      tokens.forEach((button, token) => {
        button.hidden = work.boxes.includes(token);
        button.setAttribute("aria-pressed", token === work.held);
      });
      takeBack.disabled = locked || work.held === null || !work.boxes.includes(work.held);
      starts.forEach((select, at) => (select.value = work.starts[at]));
    },

    listen(change) {
      boxes.forEach((box, at) => {
        box.addEventListener("click", () => change((work) => chooseBox(work, at)));
        box.addEventListener("keydown", (event) => {
          if (!event.ctrlKey && !event.metaKey && !event.altKey) change((work) => type(work, at, event.key));
        });
      });
      tokens.forEach((button, token) =>
        button.addEventListener("click", () => change((work) => (work.held = work.held === token ? null : token))),
      );
      takeBack.addEventListener("click", () => change((work) => lift(work, work.held), "#tokens button:not([hidden])"));
      starts.forEach((select, at) => select.addEventListener("change", () => change((work) => (work.starts[at] = select.value))));
    },

    score(card, work) {
      const row = work.boxes.map(letter).join("");
      if (row.length < boxes.length) return 0; // a full row uses every token, so its counts are right
      return Math.max(0, 2 - card.fragments.filter((fragment) => !row.includes(fragment)).length);
    },
  };
})();
