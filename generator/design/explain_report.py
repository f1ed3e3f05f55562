"""What `revel explain` says: each card's count, grade, steps and hints, in plain text."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from generator.inputs.style.markup import plain
from generator.inputs.style.wording import Wording
from generator.problems import Log, Problem
from generator.proof.explain import Explained, Kit, explain, finales_of, hint_texts, step_texts
from generator.proof.prove import prove
from generator.proof.selection import known_codes

Records = list[dict[str, Any]]
_UNEXPLAINED: dict[str, Any] = {
    "difficulty": None,
    "solver_difficulty": None,
    "why": None,
    "trap": None,
    "luck": {},
    "effort": None,
    "steps": [],
    "hints": [],
}


def explain_report(paths: Sequence[Path], codes: Sequence[str]) -> tuple[list[Problem], Records, Records]:
    """The problems, cards and finales. Cards that hold are explained even when others do not."""
    proof, log = prove(paths), Log()
    log.attempt(
        known_codes,
        codes,
        [count.code for count in proof.counts] + [p.code for p in proof.problems if p.code],
    )
    wanted = {code.upper() for code in codes}

    def is_wanted(code: str | None) -> bool:
        return not wanted or code is None or code.upper() in wanted

    told: dict[tuple[str, str, str], dict[str, Any]] = {}
    for spec, proven in proof.sound:
        kit = explain((spec, [each for each in proven if is_wanted(each.card.code)]))
        log.extend(kit.warnings())
        if words := log.attempt(spec.wording):
            for each in kit.explained:
                told[spec.game.name, each.card.code, each.answer] = log.attempt(_told, words, kit, each) or {}
    counts = (count for count in proof.counts if is_wanted(count.code))
    cards = [
        asdict(count) | _UNEXPLAINED | told.get((count.game, count.code, count.answer or ""), {})
        for count in counts
    ]
    finales = [
        {
            "game": spec.game.name,
            "message": finale.message,
            "table": dict(finale.sheet.table),
            "reads": [{"code": read.code, "positions": list(read.positions)} for read in finale.sheet.reads],
        }
        for spec, proven in proof.sound
        for finale in finales_of(proven)
        if not wanted
    ]
    return [*(each for each in proof.problems if is_wanted(each.code)), *dict.fromkeys(log)], cards, finales


def _told(words: Wording, kit: Kit, each: Explained) -> dict[str, Any]:
    def text(markup: str) -> str:
        return plain(markup).replace("\xa0", " ")

    texts = step_texts(words, each.reasoning)
    steps: list[dict[str, Any]] = [
        {
            "technique": step.technique,
            "text": text(said),
            "clues": [at + 1 for at in step.clues],
            "claim": step.claim,
        }
        for step, said in zip(each.reasoning.steps, texts, strict=False)
    ]
    if not each.reasoning.complete:
        steps.append({"technique": "trial", "text": text(texts[-1]), "clues": [], "claim": None})
    hints = [text(hint) for hint in hint_texts(words, kit.deck.spec, each)]
    reasoning = each.reasoning
    why, trap = (said and text(words.tell(*said)) for said in (reasoning.why, reasoning.trap))
    return {
        "difficulty": each.card.grade,
        "solver_difficulty": reasoning.grade,
        "why": why,
        "trap": trap,
        "luck": {shortcut: round(float(chance), 4) for shortcut, chance in reasoning.luck.items()},
        "effort": effort(each.card.puzzle) if (effort := kit.deck.spec.game.effort) else None,
        "steps": steps,
        "hints": hints,
    }
