// Which screen shows. The address says: #play, #play/RR03, #rules, #finale, #finale/paper, #paper, and
// #paper/RR03/SEAL or just #RR03. Version 1.0 had #cards and #card-RR03.
"use strict";

const total = (scores) => ({ points: scores.reduce((sum, score) => sum + score.points, 0), most: 2 * scores.length });
const isBegun = (card, record) => record.hints > 0 || JSON.stringify(record.work) !== JSON.stringify(board.fresh(card));

let screenName = null;
let cameFromList = false;

function route() {
  const address = location.hash.slice(1);
  const parts = (cardOf(address) ? address : address.replace(/^cards$|^card-/, "paper/")).split("/").filter(Boolean);
  const named = ["play", "paper", "rules"].includes(parts[0]);
  const atFinale = /^finale(\/paper)?$/.test(address) && byId("finale-screen");
  const [mode, code = "", seal = ""] = atFinale ? ["finale"] : named || !parts.length ? parts : ["paper", ...parts];
  const card = mode === "rules" ? null : cardOf(code);
  const list = mode === "paper" ? "paper" : "home";
  cameFromList = screenName === list;
  screenName = card ? `${mode}-card` : mode === "rules" || atFinale ? mode : list;

  let notice = code && !card ? say("web_no_card", { code }) : "";
  if (card && seal && seal.toUpperCase() !== card.seal) notice = say("web_other_seal", { theirs: seal.toUpperCase(), ours: card.seal });
  Object.assign(byId("notice"), { textContent: notice, hidden: !notice });

  table = null;
  if (card) openTable(card, mode);
  document.body.dataset.screen = screenName;
  for (const part of all("[data-on]")) part.hidden = !part.dataset.on.split(" ").includes(screenName);
  for (const link of all("nav a")) link.setAttribute("aria-current", link.hash === `#${mode ?? "play"}` && "page");
  show();
  scrollTo(0, 0);
}

function show() {
  finale.show();
  if (table) return showTable();
  for (const card of data.cards) {
    const [tile, record] = [tileOf(card), recordOf(card)];
    const score = record.scores.at(-1);
    const status = [score && say("web_scored", { count: score.points }), !record.done && isBegun(card, record) && say("web_begun")];
    tile.hash = `${screenName === "paper" ? "paper" : "play"}/${card.code}`;
    tile.classList.toggle("done", record.done && screenName === "home");
    all(".status", tile)[0].textContent = status.filter(Boolean).join(" · ");
  }
  showSitting(scoresOf(null));
}

// A card that was set aside, or else the next that the rules would choose for this evening. Newcomers practise first.
function nextCard(isWanted = () => true) {
  const begun = (card) => isBegun(card, recordOf(card));
  const isNew = data.cards.every((card) => card.practice || !(begun(card) || recordOf(card).scores.length));
  const codes = [...data.evenings.slice(nextOf("sitting") - 1), ...data.evenings].flat();
  const cards = [...data.cards.filter((card) => card.practice && isNew), ...codes.map(cardOf)];
  const left = cards.filter((card) => isWanted(card) && !recordOf(card).done);
  return left.find(begun) ?? left[0];
}

const invitation = (card) => say(isBegun(card, recordOf(card)) ? "web_resume_card" : card.practice ? "web_play_practice" : "web_play_card", card);

function showSitting(scores) {
  const next = nextCard();
  const over = data.sitting > 0 && scores.length >= data.sitting;
  const going = next ? say("web_choose", { number: scores.length + 1, cards: data.sitting }) : say("web_all_played");
  Object.assign(all("#sitting h2")[0], { textContent: over ? say("web_total", total(scores)) : going, hidden: !data.sitting });
  const slot = (score) => [element("b", "", score.card.code), " ", say("web_scored", { count: score.points })];
  const slots = Array.from({ length: next ? data.sitting : scores.length }, (_, at) => element("li", "", ...(scores[at] ? slot(scores[at]) : [])));
  byId("record").replaceChildren(...slots);
  byId("record").hidden = !scores.length;

  byId("start").hidden = over || !next;
  if (next) Object.assign(byId("start"), { hash: `play/${next.code}`, textContent: invitation(next) });
  byId("new-group").hidden = over || Boolean(next);
  byId("again").hidden = !over;
  byId("end").hidden = over || !scores.length;

  const earlier = [...new Set(allScores().map((score) => score.sitting))].filter(Boolean).map(scoresOf);
  const line = (each) => say("web_earlier_total", { ...total(each), codes: each.map((score) => score.card.code).join(", ") });
  all("#earlier ol")[0].replaceChildren(...earlier.map((each) => element("li", "", line(each))));
  byId("earlier").hidden = !earlier.length;
}

function focusHeading() {
  all("main [tabindex='-1']").find((heading) => heading.offsetParent)?.focus({ preventScroll: true });
}

// Going back, where that leads to the list, keeps the browser's own Back button from reopening the card.
function toList(event) {
  event.preventDefault();
  if (cameFromList) history.back();
  else location.replace(`#${table.mode}`);
}

function newSitting() {
  endSitting();
  show();
  scrollTo(0, 0);
  focusHeading();
}

for (const id of ["back", "next", "leave"]) on(id, toList);
on("end", () => byId("ending").showModal());
on("end-yes", newSitting);
// In an older tab, this button may belong to a sitting that is long over.
on("again", () => (scoresOf(null).length >= data.sitting ? newSitting() : show()));
addEventListener("storage", show);
addEventListener("pageshow", show);
addEventListener("hashchange", () => {
  route();
  focusHeading();
});

history.scrollRestoration = "manual";
for (const band of all(".band")) band.prepend(copyOf("banner"));
store("revel", true); // finds out at once whether anything can be stored
const adopted = adoptEarlierProgress();
route();
if (adopted && screenName === "home") {
  history.pushState(null, "", `#play/${adopted.code}`);
  route();
}

// A warning takes its room from the board, so that the buttons stay on the screen.
const warnings = new ResizeObserver(() => document.body.style.setProperty("--warnings", `${byId("warnings").offsetHeight}px`));
warnings.observe(byId("warnings"));
