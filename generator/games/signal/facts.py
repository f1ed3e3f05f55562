"""The names that steps and hints may use. Translations rely on them: add to them, and never take one away."""

from generator.games.reasoning import Phrase, Step
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.notes import CheckState, Error, Hunt, Notes, Search
from generator.games.signal.solver import Check
from generator.games.signal.suppositions import DeadEnd

OFFERED: dict[type, str] = {
    Setup: "length max_digit errors checks digits labels",
    Check: "positions sum",
    Puzzle: "setup received checks",
    CheckState: "at label gap suspects mended",
    Error: "step among",
    Notes: "puzzle clean repairs errors just_repaired left suspects checks"
    " failing matching unmatched cancelling",
    Hunt: "inside outside places checks",
    Search: "step hunt able facts among",
    DeadEnd: "position digit unequal hunt checks",
    Phrase: "key facts",
    Step: "technique grade clues claim facts",
}
