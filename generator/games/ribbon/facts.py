"""The names that steps and hints may use. Translations rely on them: add to them, and never take one away."""

from generator.games.ribbon.overlaps import Shortage
from generator.games.ribbon.techniques import Clash, Deduction, Option, Piece
from generator.games.ribbon.turning_point import TurningPoint

OFFERED: dict[type, str] = {
    Shortage: "letter needed stock",
    Piece: "text clues made_by trial",
    Clash: "piece short overlaps letters",
    Option: "text first second short chain clash shared fails",
    Deduction: "technique block crowd short options number kept",
    TurningPoint: "join step trap spoiler wraps left_out letters",
}
