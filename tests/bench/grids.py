"""Grid games beside qqwing and Simon Tatham's puzzles, in CPU seconds; `effort` beside people's times."""

import csv
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import correlation

from generator.games.grid.model import Puzzle
from generator.games.grid.prover import prover_of
from generator.games.grid.shape import Clue
from generator.games.reasoning import GRADES
from generator.games.registry import game_near

COUNT = 25
QQWING = dict(zip(GRADES, ("simple", "easy", "intermediate", "expert"), strict=True))
SOLO = ("3x3dt", "3x3di", "3x3da", "3x3de")
# Tatham's levels that need no guessing, each beside the grade that has the most like techniques.
TATHAM = {
    "futoshiki": ("sgt-unequal", {"easy": "6de", "medium": "6dk", "hard": "6dx"}),
    "skyscrapers": ("sgt-towers", {"easy": "6de", "medium": "6dh", "hard": "6dx"}),
}


def installed(name):
    if not (path := shutil.which(name) or shutil.which(name, path="/usr/games")):
        print(f"| {name} is not installed | | | |")
    return path


def seconds(*command, given=None):
    """Of one whole process."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(list(map(str, command)), input=given, capture_output=True, text=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def generate(game, grade, *more):
    options = "--count", COUNT, "--difficulty", grade, "--seed", 1, *more
    return seconds(sys.executable, "-m", "generator", "generate", game, *options)


def sudoku(line):
    givens = (Clue("given", (cell,), int(sign) - 1) for cell, sign in enumerate(line) if sign not in ".0")
    return Puzzle(game_near(Path(), "sudoku").classic, tuple(givens))


def proving(row, qqwing):
    lines = subprocess.check_output([qqwing, "--generate", "200", "--one-line"], text=True) * 5
    puzzles, start = list(map(sudoku, lines.split())), time.process_time()
    if not all(isinstance(prover_of(each.setup).unique(each.clues), list) for each in puzzles):
        sys.exit("a puzzle of qqwing's is not proven")
    ours = time.process_time() - start
    theirs = seconds(qqwing, "--solve", "--count-solutions", "--one-line", given=lines)
    row(f"prove 1,000 Sudoku, {ours:.2f} s", ours / theirs, "× qqwing", 2)


def grids(row):
    qqwing, ours = installed("qqwing"), sum(generate("sudoku", grade) for grade in GRADES)
    work = f"make {COUNT} Sudoku of each grade, {ours:.1f} s"
    if qqwing:
        proving(row, qqwing)
        options = "--generate", COUNT, "--symmetry", "rotate180", "--difficulty"
        row(work, ours / sum(seconds(qqwing, *options, level) for level in QQWING.values()), "× qqwing", 1)
    if solo := installed("sgt-solo"):
        theirs = sum(seconds(solo, "--generate", COUNT, level) for level in SOLO)
        print(f"| {work} | {ours / theirs:.2f} × Tatham's | none | |")
    for game, (name, levels) in TATHAM.items():
        for grade, level in levels.items() if (peer := installed(name)) else ():
            ours, theirs = (
                generate(game, grade, "--setup", "size=6"),
                seconds(peer, "--generate", COUNT, level),
            )
            row(f"make {COUNT} {grade} {game} of size 6, {ours:.2f} s", ours / theirs, f"× `{level}`", 10)


def ranks(numbers):
    """Equal numbers share the mean of their ranks."""
    ordered = sorted(numbers)
    return [ordered.index(number) + (ordered.count(number) - 1) / 2 for number in numbers]


def people(row, path):
    """From a CSV file with the columns `puzzle` and `time`."""
    solved, game = list(csv.DictReader(path.read_text("utf-8").splitlines())), game_near(Path(), "sudoku")
    efforts = ranks([game.effort(sudoku(each["puzzle"])) for each in solved])
    agreement = correlation(efforts, ranks([float(each["time"]) for each in solved]))
    row(f"`effort` against people's times, {len(solved)} Sudoku", agreement, "rank correlation", 0.75, True)
