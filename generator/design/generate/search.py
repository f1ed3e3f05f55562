"""Keeps those of a game's candidates that are proven, fully explained, as wished for and new."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.games.dice import Dice
from generator.games.game import AnyGame, Maker, Wish
from generator.games.puzzle import Puzzle, Setup
from generator.games.reasoning import UNEXPLAINED, Reasoning
from generator.problems import Progress
from generator.proof.packs import Draft

# Counted in tries rather than seconds, so that a slow machine finds the same cards.
_FOR_A_NEW_ANSWER = 400
_FOR_A_NEW_PATH = 1000
_RECALLED = 50  # of the cards that exist, how many are reasoned through to learn their paths

SolvingPath = tuple[str, ...]  # the techniques of a card's steps, in order


class NewCard(NamedTuple):
    puzzle: Puzzle
    answer: str
    grade: str
    path: SolvingPath


class Found(NamedTuple):
    fresh: list[NewCard]
    spare: list[NewCard]  # good cards whose answer is taken: a last resort
    exhausted: bool  # there are no others


@dataclass
class Search:
    """It remembers every card that it is told of, and finds others."""

    game: AnyGame
    maker: Maker[Setup, Puzzle]
    setup: Setup
    progress: Progress
    wanted: int
    taken: list[NewCard] = field(default_factory=list)
    barred: set[str] = field(default_factory=set)  # answers that no new card may have
    _answers: set[str] = field(default_factory=set)
    _puzzles: set[Hashable] = field(default_factory=set)
    _paths: Counter[SolvingPath] = field(default_factory=Counter)

    def differ_from(self, drafts: Iterable[Draft], bar_answers: bool = False) -> None:
        sound = []
        for draft in drafts:
            if not draft.puzzle:
                continue
            self._puzzles.add(draft.puzzle.canonical())
            found = draft.puzzle.solve()
            answers = found.rows if found.number == 1 else [draft.answer] if draft.answer else []
            (self.barred if bar_answers else self._answers).update(answers)
            if found.number == 1:
                sound.append(draft.puzzle)
        recalled = sound[-_RECALLED:] if self.game.passed_over else []
        self._paths.update(_path(self.reason(puzzle)) for puzzle in recalled)

    def take(self, cards: Sequence[NewCard]) -> None:
        self.taken += cards
        self._puzzles.update(card.puzzle.canonical() for card in cards)
        self._answers.update(card.answer for card in cards)
        self._paths.update(card.path for card in cards)

    def reason(self, puzzle: Puzzle) -> Reasoning:
        return self.game.reasoner.reason(puzzle) if self.game.reasoner else UNEXPLAINED

    def find(self, wish: Wish, count: int, dice: Dice) -> Found:
        """Up to `count` cards of each sort, the most varied first."""
        fresh: list[NewCard] = []
        spare: dict[Hashable, NewCard] = {}
        seen, answers, paths = set(self._puzzles), set(self._answers), set()
        since_any = since_fresh = since_enough = 0
        for tries, puzzle in enumerate(self.maker.candidates(self.setup, wish, dice), 1):
            since_any, since_fresh = since_any + 1, since_fresh + 1
            since_enough += len(fresh) >= count
            # Twins share a key but not an answer, so a card refused for its answer is not marked as seen.
            if puzzle and (key := puzzle.canonical()) not in seen and (row := self._answer(puzzle, wish)):
                if not (card := self._graded(puzzle, row, wish)):
                    seen.add(key)
                elif wish.answer or row not in answers:
                    fresh.append(card)
                    seen.add(key)
                    answers.add(row)
                    paths |= {card.path} - self._paths.keys()
                    spare.pop(key, None)
                    since_any = since_fresh = 0
                elif key not in spare:
                    spare[key], since_any = card, 0
            if tries % 20 == 0:
                self.progress(
                    f"searching: {tries:,} tries", len(self.taken) + min(len(fresh), count), self.wanted
                )
            varied = len(paths) >= count or len(fresh) >= count + self.game.passed_over
            enough = len(fresh) < count <= len(fresh) + len(spare) and since_fresh > _FOR_A_NEW_ANSWER
            if varied or enough or since_enough > _FOR_A_NEW_PATH or since_any > self.game.patience:
                exhausted = False
                break
        else:
            exhausted = True
        return Found(self._varied(fresh)[:count], self._varied(spare.values())[:count], exhausted)

    def _answer(self, puzzle: Puzzle, wish: Wish) -> str | None:
        found = puzzle.solve()
        allowed = (
            found.number == 1 and wish.answer in (None, found.rows[0]) and found.rows[0] not in self.barred
        )
        return found.rows[0] if allowed else None

    def _graded(self, puzzle: Puzzle, answer: str, wish: Wish) -> NewCard | None:
        reasoning = self.reason(puzzle)
        path = _path(reasoning)
        if reasoning.complete and wish.grade in (None, reasoning.grade) and wish.technique in (None, *path):
            return NewCard(puzzle, answer, reasoning.grade, path)
        return None

    def _varied(self, cards: Iterable[NewCard]) -> list[NewCard]:
        """One card of each path before a second of any."""
        used, ranked = self._paths.copy(), []
        for card in cards:
            ranked.append((used[card.path], card))
            used[card.path] += 1
        return [card for _, card in sorted(ranked, key=lambda each: each[0])]


def _path(reasoning: Reasoning) -> SolvingPath:
    return tuple(step.technique for step in reasoning.steps)
