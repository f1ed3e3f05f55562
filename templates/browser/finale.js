// The finale. A card gives its letters once it has been locked, whatever it scored: its answer shows then anyway.
// Beside printed cards nothing fills in, and the message is covered again at every visit.
"use strict";

const finale = (() => {
  const boxesIn = (within) => all("[data-gives]", within);
  const giverOf = (box) => cardOf(box.dataset.from);
  const isEarned = (box) => recordOf(giverOf(box)).scores.length > 0; // "Play it again" keeps them
  const isNew = (box) => isEarned(box) && !recordOf(giverOf(box)).lettersSeen;
  const onPaper = () => location.hash === "#finale/paper";
  const uncovered = new Set();

  function showMessage(article) {
    const [message, told, wanted, next, uncover, hint] = all(".message, .told, .wanted, .button, button, details", article);
    const boxes = boxesIn(article);
    const filled = boxes.filter((box) => (onPaper() ? uncovered.has(article) : isEarned(box)));
    for (const box of boxes) box.firstChild.textContent = filled.includes(box) ? box.dataset.gives : "";
    const fresh = onPaper() ? filled : filled.filter(isNew);
    fresh.forEach((box, at) => {
      box.classList.add("new");
      box.style.setProperty("--turn", at / Math.max(fresh.length, 4));
    });
    if (!onPaper()) for (const box of fresh) update(giverOf(box), "play", (record) => (record.lettersSeen = true));

    const left = new Set(boxes.filter((box) => !filled.includes(box)).map(giverOf));
    // A whole message is read aloud as words, and not box by box.
    for (const [name, value] of [["role", "img"], ["aria-label", article.dataset.message]]) {
      if (left.size) message.removeAttribute(name);
      else message.setAttribute(name, value);
    }
    told.hidden = left.size > 0;
    hint.hidden = !left.size;
    uncover.hidden = !left.size || !onPaper();
    Object.assign(wanted, { hidden: !left.size || onPaper(), textContent: say("web_finale_wanted", { count: left.size }) });
    // After a sitting's last card, the way on leads past its score.
    const card = scoresOf(null).length < data.sitting && nextCard((each) => left.has(each));
    const way = card ? { hash: `play/${card.code}`, textContent: invitation(card) } : { hash: "play", textContent: say("web_next") };
    Object.assign(next, way, { hidden: onPaper() });
  }

  // Only today's screens.js calls this, so with one from version 1.1 nothing leads to the finale.
  function show() {
    const [link, boxes] = [byId("finale-link"), boxesIn(document)];
    if (!link) return;
    const [found, fresh, paper] = [boxes.filter(isEarned).length, boxes.filter(isNew).length, screenName === "paper"];
    const status = fresh ? say("web_finale_new", { count: fresh }) : say("web_finale_found", { found, letters: boxes.length });
    Object.assign(link, { hidden: false, hash: paper ? "finale/paper" : "finale" });
    all("span", link)[0].textContent = paper ? "" : status;
    link.style.setProperty("--found", `${paper ? 0 : (100 * found) / boxes.length}%`);
    all("#finale-screen .band a")[0].hash = onPaper() ? "paper" : "play";
    if (screenName === "finale") all("#finale-screen article").forEach(showMessage);
  }

  function offer(card, mode) {
    if (byId("finale-link")?.hidden !== false) return;
    const boxes = boxesIn(document);
    const [own, fresh] = [boxes.find((box) => giverOf(box) === card), boxes.filter(isNew).length];
    const last = Boolean(own) && mode === "play" && isNew(own) && boxesIn(own.closest("article")).every(isEarned);
    byId("finale-offer").hidden = !own || mode !== "play";
    all("#finale-offer small")[0].textContent = fresh ? say("web_finale_new", { count: fresh }) : "";
    byId("finale-offer").classList.toggle("main", last);
    byId("next").classList.toggle("main", !last);
  }

  byId("finale-offer")?.addEventListener("click", () => location.replace("#finale"));
  byId("finale-screen")?.append(copyOf("scene"));
  for (const article of all("#finale-screen article")) {
    all("button", article)[0].onclick = () =>
      askFirst(say("web_finale_confirm"), say("web_uncover_yes"), () => {
        uncovered.add(article);
        show();
        all(".told", article)[0].focus();
      });
  }
  addEventListener("hashchange", () => {
    uncovered.clear();
    for (const hint of all("#finale-screen details")) hint.open = false;
    for (const box of boxesIn(document)) box.classList.remove("new");
  });
  return { show, offer };
})();
