"""Solves each printed card again, and holds it against the printed guide."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.documents.roles import ROLES
from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.problems import Log, Problem, listed
from generator.proof.cards import seal_of
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.printed import Part


class Solved(NamedTuple):
    answer: str
    seal: str
    read: BuiltFile


@dataclass
class KitCheck:
    game: AnyGame
    setup: Setup
    reads: Sequence[BuiltFile]
    log: Log
    cards: dict[str, Solved] = field(default_factory=dict)
    practice: set[str] = field(default_factory=set)
    matched: set[str] = field(default_factory=set)
    answers: set[str] = field(default_factory=set)  # every row that is, or claims to be, a challenge's answer
    clues: set[str] = field(default_factory=set)  # every text on a card

    def run(self) -> Iterator[Problem]:
        """Logs what is wrong, and yields what could not be checked."""
        for read in self.reads:
            for part in read.find("card"):
                self._card(read, part)
        self.answers |= {solved.answer for code, solved in self.cards.items() if code not in self.practice}
        guided: dict[str, BuiltFile] = {}
        for read in self.reads:
            for part in read.find("answer") if "answer" in ROLES[read.entry.role].shows else ():
                if part.find("row"):
                    guided.setdefault(self._answer(read, part), read)
        self._all_there("card", "code")
        self._all_there("answer", "row")
        # The practice card's answer is in the rules, so it needs no guide.
        if alone := [code for code in self.cards if code not in guided and code not in self.practice]:
            summary = f"could not check {_some(alone)} against a guide: none here gives an answer"
            yield self.cards[alone[0]].read.problem(
                "unchecked", summary, None, "Build `answers` into this folder too."
            )
        if alone := [code for code in guided if code not in self.cards]:
            summary = f"could not check the answer to {_some(alone)}: no sound card here has that code"
            yield guided[alone[0]].problem("unchecked", summary, None, "Build `kit` into this folder too.")

    def _card(self, read: BuiltFile, part: Part) -> None:
        code, printed = _one(part, "code"), defaultdict[str, list[list[str]]](list)
        for inner in part.walk():
            printed[inner.label].append([text for _, text in inner.runs] or _over(inner.dots, part))
            if (
                any(reads.text != inner.text for reads in inner.parts if reads.label == "reads")
                and inner.label != "card"
            ):
                self.log.append(
                    read.problem("misprint", f"{inner.text} is drawn, but is read aloud differently", code)
                )
        self.clues.update(inner.text for inner in part.walk() if inner is not part)
        if part.find("practice"):
            self.practice.add(code)
        try:
            puzzle = self.game.reader.read_back(printed, self.setup)
        except ValueError as error:
            self.log.append(read.problem("misprint", f"the printed card cannot be read back: {error}", code))
            return
        found, seal = puzzle.solve(), seal_of(puzzle)
        if found.number != 1:
            kind = "ambiguous" if found.number else "unsolvable"
            self.log.append(read.problem(kind, f"as printed, the card has {found.number} solutions", code))
        elif seal != _one(part, "seal"):
            self.log.append(
                read.problem(
                    "misprint", "the printed clues are not those that the card's seal was made from", code
                )
            )
        elif (first := self.cards.setdefault(code, Solved(found.rows[0], seal, read))).seal != seal:
            self.log.append(
                read.problem("misprint", f"the card differs from the one in {first.read.path.name}", code)
            )

    def _answer(self, read: BuiltFile, part: Part) -> str:
        code, row = _one(part, "code"), "".join(part.texts("row"))
        if code not in self.practice and code in self.cards:
            self.answers.add(row)
        if solved := self.cards.get(code):
            if row != solved.answer:
                self.log.append(
                    read.problem(
                        "wrong-answer", "the guide's answer is not the printed card's solution", code
                    )
                )
            elif _one(part, "seal") != solved.seal:
                self.log.append(read.problem("misprint", "the answer's seal is not its card's", code))
            else:
                self.matched.add(code)
        return code

    def _all_there(self, label: str, needs: str) -> None:
        """Each file, or set of volumes, shows every card that any other does. Reprints are partial."""
        whole = [read for read in self.reads if not read.entry.reprint]
        every = {_one(part, "code") for read in whole for part in read.find("card") + read.find("answer")}
        sets: dict[Any, list[BuiltFile]] = defaultdict(list)
        for read in whole:
            if label in ROLES[(entry := read.entry).role].shows:
                sets[entry.role, entry.paper, entry.edition, entry.card_size].append(read)
        for reads in sets.values():
            shown = {_one(part, "code") for read in reads for part in read.find(label) if part.find(needs)}
            if (lacking := sorted(every - shown)) or not shown:
                self.log.append(
                    reads[0].problem("misprint", f"it shows no {label} for {_some(lacking or ['any code'])}")
                )


def _over(dots: Sequence[float], card: Part) -> list[str]:
    """Marks with no text in them read as the position numbers that stand over them."""
    numbers = [each for row in card.find("numbers")[:1] for each in zip(row.lefts, row.runs, strict=True)]
    return [min(numbers, key=lambda each: abs(each[0] - dot))[1][1] for dot in dots if numbers]


def _one(part: Part, label: str) -> str:
    return next(iter(part.texts(label)), "")


def _some(codes: Sequence[str]) -> str:
    return listed(codes if len(codes) <= 10 else [*codes[:9], f"{len(codes) - 9} more"])
