"""What the tests of both games' reasoning share."""

import random
import re
from functools import cache

from generator.games import ribbon, signal
from generator.games.registry import GAMES
from generator.inputs.project import read_project
from generator.inputs.style.markup import plain
from generator.inputs.style.wording import Wording
from generator.proof.explain import step_texts
from tests import oracles
from tests.helpers import ROOT


def game_of(puzzle):
    return ribbon.GAME if oracles.is_ribbon(puzzle) else signal.GAME


@cache
def reason(puzzle):
    return game_of(puzzle).reasoner.reason(puzzle)


@cache
def words(name, setup):
    return Wording(read_project(ROOT), name, {"setup": setup}, GAMES[name].offered)


def hints(puzzle):
    game = game_of(puzzle)
    said = words(game.name, puzzle.setup).tell
    return [plain(said(phrase, facts)) for phrase, facts in game.reasoner.hints(puzzle, reason(puzzle))]


@cache
def random_cards(setup, count):
    dice = random.Random(7)
    return [oracles.random_card(setup, dice)[0] for _ in range(count)]


def unsound_step(puzzle, steps, holds):
    """The first step that claims too much. `holds(puzzle, claim, row)` says what a game's claims mean."""
    rows = oracles.candidates(puzzle)
    for step in steps:
        cited = [oracles.clues(puzzle)[at] for at in step.clues]
        kept = [row for row in rows if holds(puzzle, step.claim, row)]
        if any(all(oracles.meets(row, clue) for clue in cited) for row in set(rows).difference(kept)):
            return step
        rows = kept
    assert not (steps is reason(puzzle).steps and reason(puzzle).complete) or rows == oracles.solutions(
        puzzle
    )
    return None


def texts(puzzle):
    return [plain(each) for each in step_texts(words(game_of(puzzle).name, puzzle.setup), reason(puzzle))]


def longest_sentence(text):
    """In words. Each item of a list counts as a sentence."""
    return max(len(each.split()) for each in re.split(r"(?<=[.?!])\s|\n(?:- )?", text))


def documented_techniques(page):
    return dict(
        re.findall(r"^\| `(\w+)` \| (\w+) \|", (ROOT / "docs" / page).read_text("utf-8"), re.MULTILINE)
    )
