// The repair sheet: an experiment row that starts as the received one, an answer row, and the marks.
"use strict";

const board = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const rows = { experiment: all("#experiment-row select"), answer: all("#answer-row select") };
  const [marks, sums] = [all("#marks input"), all("#sums span")];
  const received = (card) => card.received.split(" ");
  const signed = (gap) => (gap > 0 ? `+${gap}` : `${gap}`.replace("-", "−"));

  return {
    fresh: (card) => ({ experiment: received(card), answer: marks.map(() => ""), marks: marks.map(() => false) }),

    show(card, work) {
      for (const name in rows) rows[name].forEach((select, at) => (select.value = work[name][at]));
      marks.forEach((box, at) => (box.checked = work.marks[at]));
      card.checks.forEach((check, at) => {
        const sum = check.positions.reduce((total, position) => total + Number(work.experiment[position - 1]), 0);
        sums[at].textContent = document.getElementById("sums").dataset.says.replace("{sum}", sum).replace("{gap}", signed(check.sum - sum));
      });
    },

    listen(change) {
      for (const name in rows) {
        rows[name].forEach((select, at) => select.addEventListener("change", () => change((work) => (work[name][at] = select.value))));
      }
      marks.forEach((box, at) => box.addEventListener("change", () => change((work) => (work.marks[at] = box.checked))));
      document.getElementById("copy").addEventListener("click", () => change((work) => (work.answer = [...work.experiment])));
    },

    score(card, work) {
      const marked = received(card).every((digit, at) => work.marks[at] === (digit !== card.answer[at]));
      return Number(marked) + Number(work.answer.join("") === card.answer);
    },
  };
})();
