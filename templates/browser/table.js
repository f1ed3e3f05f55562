// One card on the table: in a sitting (the mode "play"), or beside its printed copy ("paper").
//
// The game's play.js defines `board`:
//   fresh(card), reset(card, work)   the work on a new card, and what Reset does to it
//   open(card), show(card, work)     draw the clues, and then the work
//   listen(change)                   change((work, card, refuse) => …) makes a move, or calls refuse?.(why):
//                                    a project's own table.js from version 1.1 passes none
//   missing(card, work)              sentences to read before locking
//   judge(card, work)                { points, reasons }
//   faults(card, work)               for a table with paper: sentences, or none if the row is the solution
// It may also have:
//   checksInPlay                     if true, a sitting has Check as well, and a right answer locks the card
//   point(text)                      mark the places that a hint or a check names
"use strict";

const UNDOS = 100;

// `page` is what the notes show: a hint's number, 0 for the story, or "asking" or "checked".
// `refusal` covers that page until the next tap. `seen` is the record as it was last drawn.
let table = null;

const partsOf = (card, selector) => all(selector, byId(`card-${card.code}`)).map((part) => part.cloneNode(true));
const hintsOf = (card) => partsOf(card, ".hint");
const wipe = (card, mode) => update(card, mode, (record) => Object.assign(record, freshRecord(card), { scores: record.scores }));

function openTable(card, mode) {
  if (mode === "paper" && recordOf(card, mode).done) wipe(card, mode); // the next table must find it covered
  table = { card, mode, page: recordOf(card, mode).hints, refusal: "", seen: null };
  const [code, grade, title, seal] = all(".code, .grade, .title, .seal", tileOf(card)).map((part) => part.cloneNode(true));
  all("#bar h1")[0].replaceChildren(code, " ", element("span", "", title, " ", element("span", "place"), seal), grade);
  byId("back").hash = mode;
  board.open(card);
}

function showTable() {
  const { card, mode } = table;
  const record = recordOf(card, mode);
  table.seen = JSON.stringify(record);
  const hints = hintsOf(card).length;
  const taken = Math.min(record.hints, hints); // a new edition may have fewer
  if (table.page > taken) table.page = taken;
  const stage = record.done ? "done" : table.page === "asking" ? "asking" : "working";
  byId("table").parentElement.dataset.stage = stage;
  byId("controls").disabled = record.done;
  board.show(card, record.work);

  const number = (scoresOf(null).length % data.sitting) + 1;
  const counts = mode === "play" && !card.practice && !record.done;
  all("#bar .place")[0].textContent = counts ? say("web_playing", { number, cards: data.sitting }) : "";
  all("#tabs button").forEach((tab, page) => {
    tab.hidden = !taken || page > taken;
    tab.setAttribute("aria-pressed", page === table.page);
  });
  byId("undo").setAttribute("aria-disabled", !record.undo.length);
  byId("hint").setAttribute("aria-disabled", taken === hints);
  byId("replay").hidden = mode === "play" && record.scores.some((score) => score.sitting === null);
  showAnswer(card, mode, record);
  if (record.done) finale.offer(card, mode);

  // A screen reader says the notes whenever they are replaced.
  const notes = element("div", "", ...notesFor(card, mode, record));
  if (!notes.isEqualNode(byId("pages").firstChild)) byId("pages").replaceChildren(notes);
  board.point?.(table.page && stage === "working" && !table.refusal ? all("p", notes).map((part) => part.textContent).join(" ") : "");
}

function showAnswer(card, mode, { work, done }) {
  byId("uncovered")?.remove();
  byId("answer").replaceChildren(...(done ? partsOf(card, ".answer") : []));
  // Work that is not the solution would read as the answer, so the answer's picture takes the board's place.
  byId("board").hidden = done && mode === "paper" && board.faults(card, work).length > 0;
  if (byId("board").hidden) byId("controls").before(Object.assign(element("div", "", ...all("#answer .answer > svg")), { id: "uncovered" }));
  if (done && mode === "play" && !board.judge(card, work).points) {
    byId("answer").append(...partsOf(card, ".ending").flatMap((ending) => [element("h2", "", say("web_missed_ending")), ending]));
  }
}

function notesFor(card, mode, { work, done }) {
  const verdict = (text) => element("h2", "verdict", text);
  const sentences = (texts) => element("p", "", texts.join(" "));
  if (done && mode === "paper") {
    return [verdict(say(board.faults(card, work).length ? "web_uncovered" : "web_right")), ...partsOf(card, ".ending"), copyOf("scene")];
  }
  if (done) {
    const { points, reasons } = board.judge(card, work);
    const said = say(card.practice ? "web_practice_points" : "web_points", { points });
    return [verdict(said), sentences(reasons), ...(points ? [...partsOf(card, ".ending"), copyOf("scene")] : [])];
  }
  if (table.refusal) return [element("p", "", element("b", "", table.refusal))];
  if (table.page === "asking") {
    if (mode === "paper") return [copyOf("uncovering")];
    const missing = board.missing(card, work);
    return missing.length
      ? [element("p", "", element("b", "", missing.join(" "))), sentences([say("web_lock_anyway")])]
      : [element("p", "", element("b", "", say("web_confirm")))];
  }
  if (table.page === "checked") return [verdict(say("web_wrong")), sentences(board.faults(card, work))];
  if (table.page) return [hintsOf(card)[table.page - 1]];
  const picture = all(".picture svg", tileOf(card))[0]?.cloneNode(true);
  const scene = picture ? element("div", "scene", picture) : copyOf("scene");
  return [element("p", "story", all(".story", tileOf(card))[0].textContent), copyOf(`${mode}-help`), scene];
}

// If another tab has moved on, this one catches up instead of acting on what it showed.
function act(action) {
  table.refusal = "";
  if (table.seen === JSON.stringify(recordOf(table.card, table.mode))) action(table.card, table.mode);
  else table.page = 0;
  showTable();
}

const edit = (action) => act((card, mode) => update(card, mode, action));

function change(move) {
  edit((record) => {
    const before = JSON.stringify(record.work);
    if (!record.done) move(record.work, table.card, (why) => (table.refusal = why));
    if (table.refusal && table.page === "asking") table.page = record.hints;
    if (JSON.stringify(record.work) === before) return;
    record.undo = [...record.undo, JSON.parse(before)].slice(-UNDOS);
    if (table.page === "checked") table.page = record.hints;
  });
}

function turnTo(page, focus) {
  table.refusal = "";
  table.page = page ?? recordOf(table.card, table.mode).hints;
  showTable();
  if (focus) byId(focus).focus({ preventScroll: true });
}

function finish(action) {
  act(action);
  byId("pages").focus({ preventScroll: true });
}

const settle = (card, mode) => (mode === "play" ? lockCard(card) : update(card, mode, (record) => (record.done = true)));
const on = (id, action) => byId(id).addEventListener("click", action);

board.listen(change);
all("#tabs button").forEach((tab, page) => tab.addEventListener("click", () => turnTo(page)));
on("reset", () => change((work, card) => board.reset(card, work)));
on("undo", () =>
  edit((record) => {
    record.work = record.undo.pop() ?? record.work;
    if (table.page === "checked") table.page = record.hints;
  }),
);
on("hint", () => edit((record) => (table.page = record.hints = Math.min(record.hints + 1, hintsOf(table.card).length))));
on("lock", () => turnTo("asking", "no"));
on("uncover", () => turnTo("asking", "no"));
on("no", () => turnTo(null, table.mode === "play" ? "lock" : "uncover"));
on("yes", () => finish(settle));
on("check", () => (board.faults(table.card, recordOf(table.card, table.mode).work).length ? turnTo("checked") : finish(settle)));
if (board.checksInPlay) byId("check").dataset.on += " play-card";
on("see", () => {
  byId("solution").focus({ preventScroll: true });
  byId("solution").scrollIntoView();
});

function startAgain() {
  table.page = 0;
  scrollTo(0, 0);
  finish(wipe);
}

on("replay", () => (table.mode === "paper" ? startAgain() : askFirst(say("web_replay_confirm"), say("web_replay_yes"), startAgain)));
