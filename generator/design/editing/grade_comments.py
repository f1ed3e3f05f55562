"""Keeps a comment such as `# hard` from outliving the clues that it was written about."""

import re

from generator.design.editing.spans import Edit, Saved
from generator.games.reasoning import GRADES
from generator.problems import Place, Problem, quoted, warning

_COMMENT = re.compile(r"(?<!\S)#[^\S\r\n]*([^\r\n]*[^\s])")
_GRADE = re.compile(rf"\b(?:{'|'.join(GRADES)})\b", re.IGNORECASE)


def regrade(saved: Saved, index: int, grade: str, file: str) -> tuple[list[Edit], list[Problem]]:
    """For a card with new clues. A bare grade beside it is corrected; one in other comments is warned of."""
    key, cards = saved.root.entries()["challenges"]
    card, above = cards.parts[index], cards.parts[index - 1] if index else key
    edits, warnings = [], []
    for comment in _COMMENT.finditer(saved.text, saved.next_line(above.end), saved.line_end(card.end)):
        named = [name.lower() for name in _GRADE.findall(comment[1])]
        if not named or grade in named or card.has_in_a_value(comment.start()):
            continue
        before = saved.text[saved.line_start(comment.start()) : comment.start()]
        if before.strip() and _GRADE.fullmatch(comment[1]):
            edits.append(Edit(*comment.span(1), grade))
        else:
            summary = f"a comment says {quoted(comment[1])}, but the solver grades the new clues {grade}"
            place = Place(file, saved.line_number(comment.start()))
            warnings.append(warning("stale", summary, "Reword it, or delete it.", place))
    return edits, warnings
