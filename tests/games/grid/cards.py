"""Small games, and projects that hold their cards."""

import json
from functools import cache
from pathlib import Path
from random import Random

from tests.games.grid.oracle import Game
from tests.helpers import write

LATIN, BOXED = "rows columns", "rows columns boxes"
GAMES = {
    "sudoku": Game(6, "given", different=BOXED),
    "letters": Game(4, "given", "WORD", different=BOXED),
    "cross": Game(5, "given", different="rows columns diagonals"),
    "killer": Game(4, "sums given", different=f"{BOXED} cages"),
    "loose-cages": Game(4, "sums", "0257", different=LATIN),
    "only-less": Game(4, "less", different=BOXED),
    "futoshiki": Game(5, "less given", "EDCBA", different=LATIN),
    "towers": Game(4, "sees given", different=LATIN),
    "caged-towers": Game(4, "sees sums", different="rows columns cages"),
    "spare-symbol": Game(4, "sees less given", "12345", different=BOXED),
    "level-towers": Game(4, "sees less given", "01", balanced="rows boxes"),
    "binary": Game(6, "given", "01", balanced=LATIN, no_three=LATIN, no_twins=LATIN),
    "three-symbols": Game(6, "given", "XYZ", balanced=LATIN, no_three="rows columns diagonals"),
    "twin-boxes": Game(
        6, "given", "01", balanced="boxes columns", no_three="boxes", no_twins="boxes diagonals"
    ),
    "twin-cages": Game(4, "sums given", "12", balanced="rows", no_three="cages", no_twins="cages columns"),
    "even-cages": Game(4, "sums less given", "01", balanced="cages diagonals", no_three=LATIN),
    "everything": Game(4, "given less sees sums", different=f"{BOXED} cages"),
}


def project(definition, *cards, game="own", head=""):
    """In the working folder. Each card is its lines of YAML, or its keys. The first starts on line 3."""
    write("name: Test\nversion: '1'\n", "content/series.yaml")
    if definition is not None:
        text = definition if isinstance(definition, str) else json.dumps(definition.definition())
        write(text, f"templates/{game}/game.yaml")
    lines = [
        f"- code: C{at}\n" + "".join(f"  {line}\n" for line in card.split("\n"))
        if isinstance(card, str)
        else f"- {json.dumps({'code': f'C{at}'} | card)}\n"
        for at, card in enumerate(cards)
    ]
    write(f"game: {game}\n{head}challenges:\n{''.join(lines)}", "content/pack.yaml")
    return Path("content/pack.yaml")


@cache
def sparse(name, seed):
    """Clues with one answer, of which none can be left out; and that answer."""
    game, dice = GAMES[name], Random(f"{name} {seed}")
    clues, answer = game.true_clues(dice)
    while len(game.solutions(clues, 2)) > 1:
        clues, answer = game.true_clues(dice)
    for clue in sorted(clues, key=lambda clue: clue[0] != "given" or dice.random() < 0.4):
        if len(game.solutions(fewer := [each for each in clues if each != clue], 2)) == 1:
            clues = fewer
    return clues, answer
