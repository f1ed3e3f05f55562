// A sitting: choose a card, work on it, lock, score, and only then see its answer.
// The game's board.js defines `board`: fresh(card), show(card, work, locked), listen(change) and score(card, work).
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const cardOf = (code) => data.cards.find((card) => card.code === code);
const newSitting = () => ({ scores: [], current: null, tables: {} });

let state = load();
let confirming = false;

function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(data.key));
    if (saved.scores.every((score) => cardOf(score.code)) && (!saved.current || saved.tables[saved.current].work)) return saved;
  } catch {
    // Nothing is saved, or this browser keeps nothing.
  }
  return newSitting();
}

function change(action, focus) {
  action();
  try {
    localStorage.setItem(data.key, JSON.stringify(state));
  } catch {
    // The game goes on without being saved.
  }
  show();
  if (focus) document.querySelector(focus).focus();
}

function say(element, values) {
  element.textContent = element.dataset.says.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function copies(code, selector) {
  return [...byId(`card-${code}`).querySelectorAll(selector)].map((element) => element.cloneNode(true));
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function show() {
  const { scores, current } = state;
  const over = !current && scores.length >= data.sitting;
  byId("choosing").hidden = Boolean(current) || over;
  byId("table").hidden = !current;
  byId("finished").hidden = !over;
  byId("record").hidden = !scores.length;
  byId("record").tBodies[0].replaceChildren(...scores.map((s) => element("tr", element("td", s.code), element("td", s.points))));
  say(byId("choosing").firstElementChild, { number: scores.length + 1, cards: data.sitting });
  say(byId("finished").firstElementChild, { points: scores.reduce((sum, s) => sum + s.points, 0), most: 2 * data.sitting });
  for (const button of document.querySelectorAll("[data-code]")) {
    button.disabled = scores.some((score) => score.code === button.dataset.code);
  }
  if (current) showTable(current, state.tables[current], scores.find((score) => score.code === current));
}

function showTable(code, table, score) {
  say(byId("table").firstElementChild, { number: state.scores.length + !score, cards: data.sitting });
  byId("face").replaceChildren(...copies(code, ".face svg"));
  // The controls are disabled one by one, so that a locked row that is too wide can still be scrolled.
  const locked = Boolean(score) || confirming;
  for (const control of byId("board").elements) control.disabled = locked;
  board.show(cardOf(code), table.work, locked);
  // Hints are added one by one, so that a screen reader says only the new one.
  const list = byId("hints");
  if (list.dataset.of !== code || list.children.length > table.hints) list.replaceChildren();
  list.dataset.of = code;
  const hints = copies(code, ".hint");
  list.append(...hints.slice(list.children.length, table.hints).map((hint) => element("li", hint)));
  byId("hint").disabled = table.hints >= hints.length;
  byId("actions").hidden = locked;
  byId("confirm").hidden = !confirming;
  byId("result").hidden = !score;
  byId("answer").replaceChildren(...(score ? copies(code, ".answer") : []));
  if (score) say(byId("result").firstElementChild, score);
}

function on(id, action, focus) {
  byId(id).addEventListener("click", () => change(action, focus));
}

const table = () => state.tables[state.current];
const HEADING = "#play > div:not([hidden]) > h3";

for (const button of document.querySelectorAll("[data-code]")) {
  const code = button.dataset.code;
  button.addEventListener("click", () =>
    change(() => {
      state.current = code;
      state.tables[code] ??= { work: board.fresh(cardOf(code)), hints: 0 };
    }, HEADING),
  );
}
byId("hint").addEventListener("click", () => {
  change(() => table().hints++);
  if (byId("hint").disabled) byId("lock").focus();
});
on("other", () => (state.current = null), HEADING);
on("lock", () => (confirming = true), "#no");
on("no", () => (confirming = false), "#lock");
on("yes", () => {
  confirming = false;
  state.scores.push({ code: state.current, points: board.score(cardOf(state.current), table().work) });
}, "#result h4");
on("next", () => (state.current = null), HEADING);
on("again", () => (state = newSitting()), HEADING);
board.listen((action, focus) => change(() => action(table().work), focus));

if (data.sitting) {
  document.documentElement.classList.add("scripted");
  byId("no-script").hidden = true;
  show();
}
