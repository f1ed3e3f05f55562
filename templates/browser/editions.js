// Progress from other editions. A card inherits what was saved under its clues, whatever its code was then,
// and the page says which cards do not. The old records stay until the players clear their progress.
//
// A find is { source, code, mode, record, heir }: `source` is its key in storage, and `heir` today's card.
"use strict";

const editions = (() => {
  const modes = ["play", "paper"];
  // What this address last showed, and the news that nobody has dismissed yet.
  const visitKey = `revel-visit-${data.kit}-${location.pathname}`;
  const lastVisit = () => (isLike({ cards: [], news: [] }, stored(visitKey)) ? stored(visitKey) : null);

  function keysLike(pattern) {
    try {
      return Object.keys(localStorage).sort().map((key) => key.match(pattern)).filter(Boolean);
    } catch {
      return []; // storage is blocked
    }
  }

  // A card that still has its key comes first, since another may have the very same clues.
  function findsOf(old, isHeir) {
    const heir = data.cards.find((card) => card.key === old.key) ?? data.cards.find(isHeir);
    const finds = modes.map((mode) => ({ source: keyOf(old, mode), code: old.code, mode, record: stored(keyOf(old, mode)), heir }));
    return finds.filter((find) => find.record);
  }

  // Version 1.1 left no note of its cards, so each card lists the keys that it would have had under nearby numbers.
  const fromKeys = () =>
    keysLike(`^(revel-${data.kit}-((.+)-[0-9a-f]{12}))-(play|paper)$`).flatMap(([, key, end, code]) =>
      findsOf({ key, code }, (card) => card.aliases.includes(end)),
    );

  // Version 1.0 kept a whole sitting under one key. Each card lists the keys under which it had these very clues.
  const fromSittings = () =>
    [...new Set([...data.earlier, ...keysLike(`^revel-${data.game}-[0-9a-f]{12}$`).flat()])].flatMap((source, at) => {
      const saved = stored(source);
      if (!isLike({ scores: [], tables: {} }, saved)) return [];
      return Object.entries(saved.tables).map(([code, table]) => {
        const heir = data.cards.find((card) => code === (card.earlier.includes(at) ? card.code : card.renumbered[at]));
        const scores = saved.scores.flatMap((score, turn) => (score?.code === code ? { points: score.points, turn, sitting: null } : []));
        const record = heir && { work: { ...board.fresh(heir), ...table?.work }, undo: [], hints: table?.hints, done: scores.length > 0, scores };
        return { source, code, mode: "play", record, heir, open: saved.current === code };
      });
    });

  function newsOf(lost, inherited) {
    const moved = inherited.filter(({ code, heir }) => code !== heir.code);
    const displaced = ({ code }) => !cardOf(code) || moved.some(({ heir }) => heir === cardOf(code));
    const afresh = lost.filter((find) => !displaced(find) && !stored(keyOf(cardOf(find.code), find.mode)));
    const list = (key, finds) => (finds.length ? say(key, { codes: [...new Set(finds.map((find) => find.code))].sort().join(", ") }) : []);
    const moves = moved.map(({ code, heir }) => say("web_renumbered", { old: code, code: heir.code }));
    return [list("web_afresh", afresh), moves, list("web_withdrawn", lost.filter(displaced))].flat();
  }

  function announce(news) {
    store(visitKey, { cards: data.cards.map(({ key, code, identity }) => ({ key, code, identity })), news });
    byId("edition-news").firstElementChild.textContent = news.join(" ");
    byId("edition-news").hidden = !news.length;
  }

  function adopt() {
    const visit = lastVisit();
    const shown = visit?.cards.flatMap((old) => findsOf(old, (card) => card.identity === old.identity));
    const others = [...fromKeys(), ...fromSittings()];
    const inherited = [];
    for (const find of [...(shown ?? []), ...others]) {
      if (!find.heir || stored(keyOf(find.heir, find.mode))) continue;
      store(keyOf(find.heir, find.mode), find.record);
      inherited.push(find);
    }
    // On a first visit, a code that this edition lacks may belong to another pack on the same website.
    const lost = (shown ?? others.filter(({ code }) => cardOf(code))).filter(({ heir }) => !heir);
    announce([...new Set([...(visit?.news ?? []), ...newsOf(lost, inherited)])]);
    return inherited.find(({ open }) => open)?.heir;
  }

  function clear() {
    const sources = [...fromKeys(), ...fromSittings()].filter(({ heir }) => heir).map(({ source }) => source);
    for (const key of sources) localStorage.removeItem(key);
    unsaved.clear();
    announce([]);
    show();
    scrollTo(0, 0);
    focusHeading();
  }

  all("#edition-news button")[0].addEventListener("click", () => {
    announce([]);
    focusHeading();
  });
  for (const button of all("#clear-progress, #new-group")) button.addEventListener("click", () => askFirst(say("web_clear_confirm"), say("web_clear_yes"), clear));
  return { adopt };
})();

// Returns the card that was on the table in version 1.0, if it was brought over just now.
// A function, so that it may take the place of the one in a project's own progress.js from version 1.1.
function adoptEarlierProgress() {
  return editions.adopt();
}
