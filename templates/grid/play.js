// A grid, as browser/table.js describes it. A *value* is a symbol's place among the symbols.
// The work has `written`, with a value or a dot for each cell, and `marks`, with the values pencilled in some cells.
"use strict";

const board = (() => {
  const cells = all("[role=gridcell]");
  const keys = all("#keys [value]");
  const [names, symbols] = [cells.map((cell) => cell.dataset.name), keys.map((key) => key.value)];
  const size = Math.sqrt(cells.length);
  const valuesOf = (text) => [...text].map((symbol) => (symbols.includes(symbol) ? String(symbols.indexOf(symbol)) : "."));
  const fresh = () => ({ written: ".".repeat(cells.length), marks: {} });
  let chosen = null;
  let pencil = false;
  let givens, peers, clues; // of the open card, cell by cell

  const filled = (work) => givens.map((given, at) => (given !== "." ? given : work.written[at] in symbols ? work.written[at] : "."));
  const where = (values, test) => values.flatMap((value, at) => (test(value, at) ? names[at] : []));
  const empty = (work) => where(filled(work), (value) => value === ".");
  const wrong = (card, work, answer = valuesOf(card.answer)) => where(filled(work), (value, at) => value !== "." && value !== answer[at]);
  const sayEmpty = (work) => (empty(work).length ? [say("web_cells_empty", { number: empty(work).length })] : []);
  const cagesOf = (card, name) => (card.sums ?? []).filter((cage) => cage.split(" ").includes(name));

  function faults(card, work) {
    const mistakes = wrong(card, work);
    if (mistakes.length) return [say("web_cells_wrong", { cells: mistakes.join(", ") }), ...sayEmpty(work)];
    return empty(work).length ? [say("web_none_wrong"), ...sayEmpty(work)] : [];
  }

  // What the drawing shows about a cell, for a screen reader.
  function cluesAt(card, at) {
    const [row, column] = [Math.floor(at / size), at % size];
    const edges = { top: [row === 0, column], bottom: [row === size - 1, column], left: [column === 0, row], right: [column === size - 1, row] };
    const signs = (card.less ?? []).map((sign) => sign.split(" < ")).filter((pair) => pair.includes(names[at]));
    return [
      ...signs.map(([lesser, greater]) => (lesser === names[at] ? say("web_cell_less", { cell: greater }) : say("web_cell_more", { cell: lesser }))),
      ...Object.entries(card.sees ?? {}).flatMap(([side, numbers]) => {
        const number = edges[side][0] ? numbers.split(" ")[edges[side][1]] : ".";
        return number === "." ? [] : say(`web_from_${side}`, { number });
      }),
      ...cagesOf(card, names[at]).map((cage) => say("web_cell_cage", { cells: cage.split(" = ")[0], total: cage.split(" = ")[1] })),
    ];
  }

  // Copies the grid from the printed card, and lays the cells on its frame.
  function draw(card) {
    const figure = byId(`card-${card.code}`).querySelector(".face [data-label=frame]").closest("[role=img]").cloneNode(true);
    byId("shared").append(figure); // only what is displayed can be measured, and the board may be hidden
    const [ink, frame] = [figure, figure.querySelector("[data-label=frame]")].map((part) => part.getBBox());
    const side = Math.max(ink.width, ink.height) + 3;
    const [x, y] = [ink.x + (ink.width - side) / 2, ink.y + (ink.height - side) / 2];
    const [picture, share] = [all("#squares svg")[0], (length) => `${(100 * length) / side}%`];
    picture.setAttribute("viewBox", `${x} ${y} ${side} ${side}`);
    picture.replaceChildren(...figure.children);
    figure.remove();
    Object.assign(byId("cells").style, { left: share(frame.x - x), top: share(frame.y - y), width: share(frame.width), height: share(frame.height) });
  }

  function setMarks(work, at, marks) {
    if (marks) work.marks[at] = marks;
    else delete work.marks[at];
  }

  // A dot rubs out what is written, and after that the marks.
  function write(work, value, refuse) {
    if (chosen === null) return refuse?.(say("web_choose_cell"));
    if (givens[chosen] !== ".") return refuse?.(say("web_cell_fixed", { cell: names[chosen] }));
    const [old, marks] = [filled(work)[chosen], work.marks[chosen] ?? ""];
    if (value === "." && old === ".") return setMarks(work, chosen, "");
    if (value !== "." && pencil) {
      if (old !== ".") return refuse?.(say("web_cell_full", { cell: names[chosen] }));
      return setMarks(work, chosen, marks.includes(value) ? marks.replace(value, "") : [...marks, value].sort().join(""));
    }
    work.written = cells.map((_, at) => (at === chosen ? value : (work.written[at] ?? "."))).join("");
    // A symbol that plainly clashes is a slip, and must not cost the marks around it.
    if (peers[chosen].some((at) => filled(work)[at] === value)) return;
    for (const at of peers[chosen]) setMarks(work, at, work.marks[at]?.replace(value, ""));
  }

  // A letter counts in either case. Symbols that are not on a keyboard can be typed by their number.
  function valueFor(key) {
    if (key === "Backspace" || key === "Delete") return ".";
    const ways = [key, key.toUpperCase(), key.toLowerCase(), !/\d/.test(symbols) && symbols[key - 1]];
    return valuesOf(ways.find((symbol) => symbols.includes(symbol)) ?? "")[0];
  }

  function cellFor(key) {
    const at = chosen ?? 0;
    const [row, column] = [at - (at % size), at % size];
    const across = { ArrowLeft: column + size - 1, ArrowRight: column + 1, Home: 0, End: size - 1 }[key];
    const down = { ArrowUp: cells.length - size, ArrowDown: size }[key];
    if (across === undefined && down === undefined) return null;
    return cells[chosen === null ? 0 : down ? (at + down) % cells.length : row + (across % size)];
  }

  function listen(change) {
    const turn = (work) => ({ ".": "0", 0: "1", 1: "." })[filled(work)[chosen]];
    function press(value) {
      change((work, _, refuse) => write(work, value, refuse));
      if (chosen !== null && document.activeElement !== cells[chosen]) byId("spoken").textContent = cells[chosen].getAttribute("aria-label");
    }

    cells.forEach((cell, at) => {
      const choose = (move) => {
        chosen = at; // even on a locked card, which takes no moves
        change(move);
      };
      cell.addEventListener("focus", () => choose(() => {}));
      cell.addEventListener("click", () => choose((work) => symbols.length === 2 && !pencil && write(work, turn(work))));
    });
    keys.forEach((key, value) => key.addEventListener("click", () => press(String(value))));
    byId("erase").addEventListener("click", () => press("."));
    byId("pencil").addEventListener("click", () => {
      change(() => (pencil = !pencil));
      byId("spoken").textContent = say(pencil ? "web_pencil_on" : "web_pencil_off");
    });
    byId("keys").addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays in the grid

    addEventListener("keydown", (event) => {
      const { key, target } = event;
      const [value, next, inGrid] = [valueFor(key), cellFor(key), cells.includes(target)];
      if (target.closest("dialog") || !(inGrid || byId("keys").offsetParent)) return; // the keys go when a card is over
      if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) {
        if (key !== "z" || event.altKey || byId("controls").disabled) return;
        byId("undo").click();
      } else if (next) next.focus();
      else if (key === " " && inGrid) byId("pencil").click();
      else if (value) press(value);
      else return;
      event.preventDefault();
    });
  }

  return {
    fresh,
    listen,
    faults,
    checksInPlay: true,
    reset: (card, work) => Object.assign(work, fresh()),
    missing: (card, work) => sayEmpty(work),

    open(card) {
      const caged = byId("cells").dataset.different.includes("cages");
      const groups = cells.map((cell, at) => [...(cell.dataset.groups.match(/\S+/g) ?? []), ...(caged ? cagesOf(card, names[at]) : [])]);
      peers = groups.map((own, at) => groups.flatMap((others, other) => (other !== at && others.some((group) => own.includes(group)) ? other : [])));
      givens = valuesOf(card.given?.join("") ?? fresh().written);
      clues = cells.map((_, at) => cluesAt(card, at));
      [chosen, pencil] = [null, false];
      draw(card);
    },

    show(card, work) {
      const values = filled(work);
      const mistakes = byId("controls").disabled ? wrong(card, work) : [];
      cells.forEach((cell, at) => {
        const [value, given] = [values[at], givens[at] !== "."];
        const marks = value === "." ? [...(work.marks[at] ?? "")] : [];
        const clashes = value === "." ? [] : peers[at].filter((other) => values[other] === value);
        const content = given ? say("web_cell_given", { symbol: symbols[value] }) : (symbols[value] ?? say("web_empty"));
        const spoken = [
          `${names[at]}: ${content}`,
          marks.length > 0 && say("web_cell_marks", { symbols: marks.map((mark) => symbols[mark]).join(" ") }),
          clashes.length > 0 && say("web_cell_clash", { cells: clashes.map((other) => names[other]).join(" ") }),
          ...clues[at],
        ];
        const states = {
          peer: peers[chosen]?.includes(at),
          alike: symbols.length > 2 && value !== "." && value === values[chosen],
          clash: clashes.length > 0 || mistakes.includes(names[at]),
        };
        const small = symbols.map((symbol, each) => element("span", "", marks.includes(String(each)) ? symbol : ""));
        cell.replaceChildren(marks.length ? element("small", "", ...small) : given ? "" : (symbols[value] ?? ""));
        cell.className = Object.keys(states).filter((state) => states[state]).join(" ");
        cell.tabIndex = at === (chosen ?? 0) ? 0 : -1;
        cell.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
        cell.setAttribute("aria-selected", at === chosen);
      });
      keys.forEach((key, value) => key.classList.toggle("spent", values.filter((each) => each === String(value)).length === cells.length / symbols.length));
      byId("pencil").setAttribute("aria-pressed", pencil);
      byId("keys").classList.toggle("pencil", pencil);
    },

    point: (text) => cells.forEach((cell, at) => cell.classList.toggle("named", text.split(/\W/).includes(names[at]))),

    judge(card, work) {
      const [reasons, mistakes] = [faults(card, work), wrong(card, work).length];
      return { points: empty(work).length || mistakes > 2 ? 0 : mistakes ? 1 : 2, reasons: reasons.length ? reasons : [say("web_all_right")] };
    },
  };
})();
