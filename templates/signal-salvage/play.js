// The repair sheet, as browser/table.js describes it. The work has an entry a position in each of
// `crossed`, `experiment` (which starts as the received row), `answer` and `marks`.
"use strict";

const board = (() => {
  const rows = { experiment: all("#experiment [data-says]"), answer: all("#answer-row [data-says]") };
  const switches = { crossed: all("#suspects button"), marks: all("#marks button") };
  const checks = all(".check");
  const [most, errors] = [byId("experiment").dataset.most, byId("experiment").dataset.errors].map(Number);
  const received = (card) => card.received.split(" ");
  const labelOf = (check) => checks[check].firstElementChild.textContent;
  const signed = (gap) => (gap > 0 ? `+${gap}` : `${gap}`.replace("-", "−"));
  const sumOf = (check, row) => check.positions.reduce((sum, position) => sum + Number(row[position - 1]), 0);
  const differences = (row, other) => [...row].flatMap((digit, at) => (digit === other[at] ? [] : at + 1));
  const marked = (work) => work.marks.flatMap((mark, at) => (mark ? at + 1 : []));
  const each = (value) => rows.answer.map(() => value);
  const fresh = (card) => ({ crossed: each(false), experiment: received(card), answer: each(""), marks: each(false) });

  // A box of the answer row starts from the experiment's digit, and is empty again after the last of the others.
  function turn(work, name, at, by) {
    const digits = Array.from({ length: most + 1 }, (_, step) => String((Number(work.experiment[at]) + step) % (most + 1)));
    const round = name === "answer" ? [...digits, ""] : digits;
    work[name][at] = round.at((round.indexOf(work[name][at]) + by) % round.length);
  }

  function listenToDigit(change, name, button, at) {
    button.addEventListener("click", () => change((work) => turn(work, name, at, 1)));
    button.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^\d$/.test(key)) change((work, _, refuse) => (key <= most ? (work[name][at] = key) : refuse?.(say("web_digit_range", { most }))));
      else if (key === "Backspace" || key === "Delete") change((work, card) => (work[name][at] = name === "answer" ? "" : received(card)[at]));
      else if (key === "ArrowUp" || key === "ArrowDown") change((work) => turn(work, name, at, key === "ArrowUp" ? 1 : -1));
      else return rows[name][at + { ArrowLeft: -1, ArrowRight: 1 }[key]]?.focus();
      event.preventDefault();
    });
  }

  return {
    fresh,
    reset: (card, work) => Object.assign(work, fresh(card)),

    open(card) {
      all("#received b").forEach((cell, at) => (cell.textContent = received(card)[at]));
      card.checks.forEach((check, index) => {
        all(".hole", checks[index]).forEach((hole, at) => hole.classList.toggle("punched", check.positions.includes(at + 1)));
        all(".sum", checks[index])[0].textContent = check.sum;
      });
    },

    show(card, work) {
      const old = received(card);
      for (const name in switches) switches[name].forEach((button, at) => button.setAttribute("aria-pressed", work[name][at]));
      for (const name in rows) {
        rows[name].forEach((button, at) => {
          const value = work[name][at];
          const changed = value !== "" && value !== old[at];
          button.textContent = value;
          button.classList.toggle("changed", changed);
          button.setAttribute("aria-label", `${button.dataset.says}: ${changed ? say("web_changed", { value, old: old[at] }) : value || say("web_empty")}`);
        });
      }
      card.checks.forEach((check, index) => {
        const [tape, sum] = [checks[index], sumOf(check, work.experiment)];
        const gap = signed(check.sum - sum);
        const clue = say("web_check_spoken", { label: labelOf(index), positions: check.positions.join(", "), sum: check.sum });
        tape.setAttribute("aria-label", `${clue} ${say("sheet_ours")}: ${say("web_sum", { sum, gap })}`);
        tape.classList.toggle("fails", sum !== check.sum);
        tape.lastElementChild.textContent = gap;
        all(".hole", tape).forEach((hole, at) => {
          hole.classList.toggle("crossed", work.crossed[at]);
          hole.classList.toggle("changed", work.experiment[at] !== old[at]);
        });
      });
    },

    listen(change) {
      for (const name in rows) rows[name].forEach((button, at) => listenToDigit(change, name, button, at));
      for (const name in switches) {
        switches[name].forEach((button, at) => button.addEventListener("click", () => change((work) => (work[name][at] = !work[name][at]))));
      }
      byId("copy").addEventListener("click", () => change((work) => (work.answer = [...work.experiment])));
    },

    missing(card, work) {
      const [empty, marks] = [work.answer.filter((digit) => !digit).length, marked(work).length];
      const changes = differences(work.answer, received(card)).length;
      return [
        empty > 0 && say("web_empty_digits", { count: empty }),
        empty > 0 && differences(work.experiment, received(card)).length > 0 && say("web_use_copy"),
        !empty && changes !== errors && say("web_changes_count", { count: changes }),
        marks !== errors && say("web_marks_count", { count: marks }),
      ].filter(Boolean);
    },

    judge(card, work) {
      const [damaged, wrong] = [differences(card.answer, received(card)), differences(card.answer, work.answer)];
      const [marksRight, rowRight] = [String(marked(work)) === String(damaged), !wrong.length];
      const rowFault = work.answer.includes("") ? say("web_row_unfinished") : say("web_row_wrong", { positions: wrong.join(", ") });
      return {
        points: Number(marksRight) + Number(rowRight),
        reasons: [marksRight ? say("web_marks_right") : say("web_marks_wrong", { positions: damaged.join(", ") }), rowRight ? say("web_row_right") : rowFault],
      };
    },

    faults(card, work) {
      const changes = differences(work.experiment, received(card)).length;
      const failing = card.checks.flatMap((check, index) => (sumOf(check, work.experiment) === check.sum ? [] : labelOf(index)));
      return [
        changes !== errors && say("web_changes_count", { count: changes }),
        failing.length > 0 && say("web_failing", { count: failing.length, checks: failing.join(", ") }),
      ].filter(Boolean);
    },
  };
})();
