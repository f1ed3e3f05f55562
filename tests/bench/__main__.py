"""`make bench`: times the program against baselines in one run, and prints a table of ratios."""

import compileall
import itertools
import os
import platform
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

import generator
from generator.documents.roles import DEFAULT_ROLES
from generator.games.reasoning import GRADES
from generator.games.registry import GAMES
from generator.inputs.shipped_files import CONTENT, TEMPLATES
from tests import oracles
from tests.bench import cp_sat, grids

REVEL = [sys.executable, "-m", "generator"]
PEAK = """
import resource, subprocess, sys
subprocess.check_call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
NUMBERS = itertools.count(7)
fetch = build_opener(ProxyHandler({})).open


def run(*command):
    """Seconds for one whole process."""
    start = time.perf_counter()
    if subprocess.call(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start


def start_clean():
    """Compiled templates stay, as Python's bytecode does."""
    shutil.rmtree("clean", ignore_errors=True)
    for kept in Path("cache").rglob("release-*"):
        kept.unlink()


def clean(*arguments):
    """Seconds for a command that finds nothing to skip."""
    start_clean()
    return run(*REVEL, *arguments, "--out", "clean")


def megabytes(*arguments):
    """Of the largest process, workers included. A child inherits its parent's peak, hence PEAK."""
    start_clean()
    command = [sys.executable, "-c", PEAK, *REVEL, *arguments, "--out", "clean"]
    peak = int(subprocess.check_output(command, stderr=subprocess.DEVNULL).split()[-1])
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def baseline(count):
    return run(
        sys.executable, Path(__file__).with_name("baseline.py"), TEMPLATES / "fonts", count, "baseline.pdf"
    )


def against_baseline(count, measure, repeats=5):
    """The median ratio. Each run has a baseline beside it, so that a busy machine slows both."""
    return median(measure() / baseline(count) for _ in range(repeats))


def row(work, ratio, unit, target, at_least=False):
    met = ratio >= target if at_least else ratio <= target
    print(
        f"| {work} | {ratio:.{2 if ratio < 20 else 0}f} {unit} | {target} | {'yes' if met else '**no**'} |",
        flush=True,
    )


def seconds_each(work, items):
    start = time.perf_counter()
    for item in items:
        work(item)
    return (time.perf_counter() - start) / len(items)


def counting():
    dice = random.Random(1)
    for name, setups in (("ribbon", oracles.RIBBON_SETUPS), ("signal", oracles.SIGNAL_SETUPS)):
        classic, *variants = (
            [oracles.random_card(setup, dice, 0.05)[0] for _ in range(100)] for setup in setups
        )
        for card in (card for cards in (classic, *variants) for card in cards):
            if card.solve().number != cp_sat.count(card):
                sys.exit(f"CP-SAT counts differently: {card}")
        ratios = [
            seconds_each(cp_sat.count, classic) / seconds_each(lambda card: card.solve(), classic * 20)
            for _ in range(5)
        ]
        row(
            f"counting a classic {name} card",
            median(ratios),
            "× as fast as CP-SAT",
            50,
            at_least=True,
        )


def ribbon_pack(count):
    cards = random.Random(2).sample(oracles.unique_ribbons(), count)
    lines = (
        f"  - {{code: R{number}, fragments: [{', '.join(card.fragments)}]}}\n"
        for number, card in enumerate(cards)
    )
    Path(f"{count}.yaml").write_text("game: ribbon-remnants\nchallenges:\n" + "".join(lines))
    return f"{count}.yaml"


def edited(command):
    """Two ways to time a command over its own earlier output: as it is, and with a new title on one card."""
    pack = shutil.copytree(CONTENT, Path(command, "content")) / "ribbon-remnants.yaml"
    text = pack.read_text("utf-8")

    def again():
        return run(*REVEL, command, pack.parent, "--out", f"{command}/output")

    def change_a_card():
        pack.write_text(text.replace("Loose ends", f"Title {time.monotonic_ns() % 10**6}"), "utf-8")
        return again()

    again()
    return again, change_a_card


def reworded(phrase):
    """A way to time `validate` with one shared phrase overridden, by other words each time."""
    shutil.copytree(CONTENT, "reworded/content", dirs_exist_ok=True)
    Path("reworded/templates").mkdir(exist_ok=True)

    def validate():
        Path("reworded/templates/words.yaml").write_text(phrase % next(NUMBERS), "utf-8")
        return run(*REVEL, "validate", "reworded/content")

    return validate


def validating():
    for work, measure, target in (
        ("shipped packs", lambda: run(*REVEL, "validate"), 0.75),
        ("one phrase overridden", reworded("players: 2–%d players"), 2),
        ("the same, with letters beyond English", reworded("players: Für 2–%d Leute"), 2),
        ("a phrase that needs the pages laid out", reworded('players: "{{ 2 }}–%d players"'), 10),
    ):
        row(f"`validate`, {work}", against_baseline(90, measure, 9 if target < 10 else 3), "× B(90)", target)


def building():
    row("`build`, clean", against_baseline(90, lambda: clean("build")), "× B(90)", 4)
    again, change_a_card = edited("build")
    row("`build`, nothing changed", against_baseline(90, again, 9), "× B(90)", 1)
    row("`build`, one card changed", against_baseline(90, change_a_card), "× B(90)", 3)
    puzzles = ribbon_pack(100)
    book = against_baseline(90, lambda: clean("build", puzzles, "--only", "book,book-cover"), 3)
    row("`book` of 100 puzzles, and its cover", book, "× B(90)", 10)
    run(*REVEL, "generate", "sudoku", "--ramp", "--count", 200, "--seed", 1, "--into", "sudoku.yaml")
    book = partial(clean, "build", "sudoku.yaml", "--only", "book,book-cover", "--per-page", 4)
    row("`book` of 200 Sudoku, four a page, and its cover", against_baseline(90, book, 3), "× B(90)", 20)


def scaling():
    few, many = ribbon_pack(90), ribbon_pack(900)

    def build(pack, role):
        return "build", pack, "--only", role, "--paper", "a4"

    cards = build(many, "cards")
    row("`build --only cards`, 900 cards", against_baseline(900, lambda: clean(*cards), 3), "× B(900)", 5)
    row("the same, peak memory", megabytes(*cards), "MB", 200)
    for role in DEFAULT_ROLES:
        row(f"`{role}`, 900 cards", clean(*build(many, role)) / clean(*build(few, role)), "× 90 cards", 12)


def releasing():
    row("`release`, clean", against_baseline(90, lambda: clean("release"), 3), "× B(90)", 20)
    again, change_a_card = edited("release")
    row("`release`, nothing changed", against_baseline(90, again), "× B(90)", 3)
    row("`release`, one card changed", against_baseline(90, change_a_card, 3), "× B(90)", 12)


def large():
    row("`release` of 270 cards, the largest process", megabytes("release", ribbon_pack(270)), "MB", 400)


def largest():
    row("`release` of 900 cards, the largest process", megabytes("release", ribbon_pack(900)), "MB", 600)


def watching():
    shutil.copytree(CONTENT, "project/content")
    pack = Path("project/content/ribbon-remnants.yaml")
    text = pack.read_text("utf-8")
    command = [*REVEL, "watch", "project/content", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        address = re.search(r"http\S+", server.stdout.readline())[0]

        def page_until(*wanted):
            version = 0
            while True:
                page = fetch(f"{address}?after={version}").read().decode()
                if all(each in page for each in wanted):
                    return page
                version = re.search(r'data-version="(\d+)"', page)[1]

        def save(image, *wanted):
            page_until('data-drawing="false"')
            time.sleep(0.3)
            title, start = f"Title {time.monotonic_ns()}", time.perf_counter()
            pack.write_text(text.replace("Loose ends", title), "utf-8")
            fetch(address + re.findall(r'src="/(pages/[^"]+)', page_until(title, *wanted))[image]).read()
            seconds = time.perf_counter() - start
            page_until('data-drawing="false"')
            return seconds

        try:
            row("save to the changed card's picture", against_baseline(90, lambda: save(0)), "× B(90)", 1.5)
            whole = against_baseline(90, lambda: save(1, 'data-drawing="false"'))
            row("save to the whole kit, and its first picture", whole, "× B(90)", 1.5)
        finally:
            server.terminate()


def generating():
    for game in GAMES:
        for grade in GRADES:
            seeds = iter(range(5))

            def measure(game=game, grade=grade, seeds=seeds):
                return run(
                    *REVEL, "generate", game, "--count", 8, "--difficulty", grade, "--seed", next(seeds)
                )

            row(f"`generate {game}`, 8 {grade}", against_baseline(90, measure), "× B(90)", 10)


def main():
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)  # as pip does when it installs
    parts = {
        part.__name__: part
        for part in (counting, validating, building, scaling, releasing, large, watching, generating)
    }
    parts["grids"] = partial(grids.grids, row)
    usual, parts["largest"] = list(parts), largest
    parts |= {
        name: partial(grids.people, row, Path(name).resolve()) for name in sys.argv if name.endswith(".csv")
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = str(Path("cache").resolve())
        small, big = (median(baseline(count) for _ in range(5)) for count in (90, 900))
        print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores.")
        print(f"B(90) = {small:.2f} s, B(900) = {big:.2f} s.\n")
        print("| work | measured | target | met |\n|---|---|---|---|")
        for name in sys.argv[1:] or usual:
            parts[name]()


if __name__ == "__main__":
    main()
