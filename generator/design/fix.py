"""`revel fix`: applies one of the proven fixes that `validate` offers."""

from dataclasses import replace
from pathlib import Path

from generator.design.editing import Edited, card_of, change_clues, neighbours, open_pack
from generator.problems import Fix, Log, Problem, Refusal
from generator.proof.verdicts import Judge


def fix_card(path: Path, code: str, choice: int) -> tuple[str, Fix, Edited]:
    """The card's code as the pack spells it, the fix that was made, and what it changed."""
    pack = open_pack(path, code)
    draft, log = card_of(pack, code), Log()
    kit = [pack, *(other for other in neighbours(path, pack.game) if other.setup == pack.setup)]
    # Which fixes are offered depends on the practice card, whose answer they avoid.
    practice = [each for other in kit for each in other.drafts if each.practice and each is not draft]
    Judge(log).kit([replace(pack, drafts=[draft, *practice])])
    errors = [
        problem for problem in log if problem.severity == "error" and problem.code in (None, draft.code)
    ]
    fixes = next((problem.fixes for problem in errors if problem.fixes), ())
    if not errors:
        summary = "the card has exactly one solution, so there is nothing to fix"
        remedy = "For other clues, use `revel generate` with --replace."
        raise Refusal(Problem("schema", summary, remedy, draft.place, draft.code))
    if not fixes:
        raise Refusal(*errors)
    if not isinstance(choice, int) or not 1 <= choice <= len(fixes):
        remedy = f"Give a number from 1 to {len(fixes)}." if fixes[1:] else "There is one fix: leave it out."
        raise Refusal(Problem("usage", f"--choice cannot be {choice}", remedy))
    chosen = fixes[choice - 1]
    clues = {key: value for key, value in chosen.challenge.items() if key in pack.game.clue_keys}
    return draft.code, chosen, change_clues(pack, draft, clues, chosen.answer)
