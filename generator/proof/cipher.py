"""Hides a finale's message in a pack's answers.

A *run* is a few symbols, read at some positions of one answer. The table has a letter for every run that
could be written, so it rules none out; and all letters are in it about equally often, so it hints at none.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from string import ascii_uppercase
from typing import NamedTuple

from generator.games.dice import Dice
from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.problems import Problem, Refusal, counted
from generator.proof.cards import Proven, seal_for
from generator.proof.finale import Finale, FinaleTexts, Read, Sheet

_RUNS = 25  # or more make a table, if the answers allow
_MOST_RUNS = 125
_TRIES, _DRAWS = 40, 120  # of the whole message, and of positions for each letter
_NEIGHBOURS = 4  # in Unicode, on each side of a letter outside A to Z: they are its decoys


class _Source(NamedTuple):
    code: str
    answer: str
    shown: str  # a row that the card itself shows, which players might read instead
    positions: list[int]  # those that they have to work out


def hidden(texts: FinaleTexts, game: AnyGame, setup: Setup, cards: Sequence[Proven]) -> Finale:
    """The same message in the same answers always gives the same sheet."""
    letters, place = texts.message.replace(" ", ""), texts.places["message"]
    if not cards or len(letters) < len(cards):
        summary = f"the message has {counted(len(letters), 'letter')} for {counted(len(cards), 'challenge')}"
        remedy = f"Each challenge gives a letter: use {len(cards)} or more, or move cards to another pack."
        raise Refusal(Problem("finale", summary, remedy if cards else "Add challenges to the pack.", place))
    turns = _turns(texts.message, [_source(game, each) for each in cards])
    symbols = (
        game.alphabet(setup) if game.alphabet else sorted({sign for each in cards for sign in each.answer})
    )
    dice, lengths = Dice(f"{texts.message} {[each.card.code for each in cards]}"), range(1, 7)
    best = next(length for length in lengths if len(symbols) ** length >= _RUNS)
    # A smaller table has fewer decoys, and a larger one is slower to use.
    for length in (
        each for each in (best, best - 1, best + 1) if len({*letters}) < len(symbols) ** each <= _MOST_RUNS
    ):
        for found in filter(None, (_attempt(letters, turns, length, dice) for _ in range(_TRIES))):
            reads, table, barred = found
            runs = ["".join(run) for run in product(symbols, repeat=length)]
            _add_decoys(table, barred, runs, letters, dice)
            waiting = iter(reads)
            words = tuple(tuple(islice(waiting, len(word))) for word in texts.message.split())
            entries = tuple((run, table[run]) for run in runs)
            sheet = Sheet(texts.story, words, entries, seal_for([words, entries]))
            return Finale(sheet, texts.message, texts.ending, texts.hint, place)
    summary = f"no table was found that spells {len({*letters})} different letters from these answers"
    remedy = "Use a message with fewer different letters, or add challenges, or give them more to work out."
    raise Refusal(Problem("finale", summary, remedy, place))


def _source(game: AnyGame, card: Proven) -> _Source:
    shown = game.shown_row(card.card.puzzle) if game.shown_row else "." * len(card.answer)
    unknown = [at for at, sign in enumerate(shown, 1) if sign == "."]
    return _Source(card.card.code, card.answer, shown, unknown or list(range(1, len(shown) + 1)))


def _turns(message: str, sources: Sequence[_Source]) -> list[_Source]:
    """The card for each letter, in order. The last word is kept for the last card, if it can be."""
    *words, last = message.split()
    count, others = len("".join(words)), sources[:-1]
    if not 0 < len(others) <= count:
        count, others, last = count + len(last), sources, ""
    return [others[at * len(others) // count] for at in range(count)] + [sources[-1]] * len(last)


def _attempt(
    letters: str, turns: Sequence[_Source], length: int, dice: Dice
) -> tuple[list[Read], dict[str, str], set[tuple[str, str]]] | None:
    """The reads; their runs, with their letters; and the letters that some other runs must not have."""
    reads, table, barred = [], dict[str, str](), set[tuple[str, str]]()
    for letter, source in zip(letters, turns, strict=True):
        fitting = (
            (read, run, wrong)
            for read in _draws(source, length, dice)
            if (run := read.of(source.answer)) != (wrong := read.of(source.shown))
            and table.get(run, letter) == letter != table.get(wrong)
            and (run, letter) not in barred
            and read not in reads
        )
        first = next(fitting, None)
        if first is None:
            return None
        # A letter keeps to one run if it can, or the table would show which letters are common.
        again = (each for each in chain([first], fitting) if each[1] in table)
        read, run, wrong = next(again, first) if letter in table.values() else first
        reads.append(read)
        table[run] = letter
        barred.add((wrong, letter))
    return reads, table, barred


def _draws(source: _Source, length: int, dice: Dice) -> Iterator[Read]:
    for _ in range(_DRAWS if len(source.positions) >= length else 0):
        yield Read(source.code, tuple(sorted(dice.shuffled(source.positions)[:length])))


def _add_decoys(
    table: dict[str, str], barred: set[tuple[str, str]], runs: Sequence[str], letters: str, dice: Dice
) -> None:
    near = (
        chr(ord(each) + step)
        for each in letters
        if not each.isascii()
        for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1)
    )
    alphabet = {*letters, *(each for each in near if each.isalpha() and each == each.upper())}
    alphabet.update(ascii_uppercase if any(map(str.isascii, letters)) else "")
    counts = Counter(table.values())
    for run in dice.shuffled(run for run in runs if run not in table):
        table[run] = min(
            dice.shuffled(sorted(alphabet)), key=lambda each: ((run, each) in barred, counts[each])
        )
        counts[table[run]] += 1
