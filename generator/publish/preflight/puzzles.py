"""Holds the solution of each printed card against the printed guide, and each file against the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.documents.roles import ROLES
from generator.problems import Log, Problem, listed
from generator.publish.preflight.files import BuiltFile
from generator.publish.preflight.shown import Sealed, Shown


@dataclass
class KitCheck:
    shown: Sequence[Shown]
    log: Log
    cards: dict[str, tuple[Sealed, BuiltFile]] = field(default_factory=dict)
    matched: set[str] = field(default_factory=set)
    answers: set[str] = field(default_factory=set)  # every row that is, or claims to be, a challenge's answer

    def run(self) -> Iterator[Problem]:
        """Logs what is wrong, and yields what could not be checked."""
        practice = {code for each in self.shown for code in each.practice}
        for each in self.shown:
            for card in each.solved:
                first, file = self.cards.setdefault(card.code, (card, each.file))
                if first.seal != card.seal:
                    summary = f"the card differs from the one in {file.path.name}"
                    self.log.append(each.file.problem("misprint", summary, card.code))
        self.answers |= {card.row for card, _ in self.cards.values() if card.code not in practice}
        guided: dict[str, BuiltFile] = {}
        for each in self.shown:
            for answer in each.answers:
                guided.setdefault(answer.code, each.file)
                if answer.code in self.cards:
                    self._match(answer, each.file)
                    self.answers.update(() if answer.code in practice else [answer.row])
        self._all_there("card")
        self._all_there("answer")
        # The practice card's answer is in the rules, so it needs no guide.
        if alone := [code for code in self.cards if code not in guided and code not in practice]:
            summary = f"could not check {_some(alone)} against a guide: none here gives an answer"
            yield self.cards[alone[0]][1].problem(
                "unchecked", summary, None, "Build `answers` into this folder too."
            )
        if alone := [code for code in guided if code not in self.cards]:
            summary = f"could not check the answer to {_some(alone)}: no sound card here has that code"
            yield guided[alone[0]].problem("unchecked", summary, None, "Build `kit` into this folder too.")

    def _match(self, answer: Sealed, file: BuiltFile) -> None:
        card, _ = self.cards[answer.code]
        if answer.row != card.row:
            summary = "the guide's answer is not the printed card's solution"
            self.log.append(file.problem("wrong-answer", summary, card.code))
        elif answer.seal != card.seal:
            self.log.append(file.problem("misprint", "the answer's seal is not its card's", card.code))
        else:
            self.matched.add(card.code)

    def _all_there(self, label: str) -> None:
        """Each file, or set of volumes, shows every card that any other does. Reprints are partial."""
        whole = [each for each in self.shown if not each.file.entry.reprint]
        every = {code for each in whole for code in each.codes}
        sets: dict[Any, list[Shown]] = defaultdict(list)
        for each in whole:
            if label in ROLES[(entry := each.file.entry).role].shows:
                sets[entry.role, entry.paper, entry.edition, entry.card_size, entry.trim].append(each)
        for volumes in sets.values():
            codes = {code for each in volumes for code in each.complete[label]}
            if (lacking := sorted(every - codes)) or not codes:
                summary = f"it shows no {label} for {_some(lacking or ['any code'])}"
                self.log.append(volumes[0].file.problem("misprint", summary))


def _some(codes: Sequence[str]) -> str:
    return listed(codes if len(codes) <= 10 else [*codes[:9], f"{len(codes) - 9} more"])
