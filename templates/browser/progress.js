// Progress. Each card is stored by itself, under a key made from its clues, so a card that changes starts
// afresh and no other does. Nothing is held between reads, so a tab has nothing stale to write.
//
// A card's record has `work` (the board's own), `undo`, `hints`, `done` and `scores`. A score is
// { points, turn, sitting }, where `sitting` is null until that sitting is over.
"use strict";

const unsaved = new Map(); // what the browser would not store
const keyOf = (card, mode) => `${card.key}-${mode}`;
const freshRecord = (card) => ({ work: board.fresh(card), undo: [], hints: 0, done: false, scores: [] });

function stored(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return null; // storage is blocked, or holds something else
  }
}

function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  byId("unsaved").hidden = !unsaved.size;
}

// Whether `value` has every part that `model` has, so that a damaged record cannot break the page.
function isLike(model, value) {
  if (model === null) return true;
  if (typeof model !== "object") return typeof value === typeof model;
  return value?.constructor === model.constructor && Object.keys(model).every((key) => isLike(model[key], value[key]));
}

function recordOf(card, mode = "play") {
  const [fresh, saved] = [freshRecord(card), stored(keyOf(card, mode))];
  return isLike(fresh, saved) ? saved : fresh;
}

function update(card, mode, action) {
  const record = recordOf(card, mode);
  action(record);
  store(keyOf(card, mode), record);
}

function allScores() {
  const scores = data.cards.flatMap((card) => recordOf(card).scores.map((score) => ({ ...score, card })));
  return scores.sort((one, other) => one.turn - other.turn);
}

const scoresOf = (sitting) => allScores().filter((score) => score.sitting === sitting);
const nextOf = (name) => 1 + Math.max(0, ...allScores().map((score) => score[name]));

function endSitting() {
  const sitting = nextOf("sitting");
  for (const { card } of scoresOf(null)) {
    update(card, "play", (record) => record.scores.forEach((score) => (score.sitting ??= sitting)));
  }
}

function lockCard(card) {
  if (!card.practice && scoresOf(null).length >= data.sitting) endSitting();
  update(card, "play", (record) => {
    record.done = true;
    const { points } = board.judge(card, record.work);
    if (!card.practice) record.scores.push({ points, turn: nextOf("turn"), sitting: null });
  });
}
