"""A short lesson on a technique: its idea, and one of the solver's steps that uses it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from generator.documents.book.pages import BookFrame, Chapter, Leaf, Line
from generator.documents.rules import small_clues
from generator.documents.samples import explained, made_up
from generator.documents.steps import step_boxes
from generator.drawing.layout.arrange import beside, centred, ends, stack
from generator.drawing.layout.flow import Band, flow
from generator.drawing.layout.marks import Box
from generator.games.game import Wish
from generator.games.reasoning import GRADES, Step
from generator.proof.explain import Explained

_LOOKED_AT = 12  # new puzzles with a technique, for one that comes to it at once


def first_needs(chapter: Chapter) -> dict[str, int]:
    """The first puzzle that needs each technique, simplest technique first."""
    puzzles, reasoner = chapter.puzzles, chapter.job.spec.game.reasoner
    firsts = {step.technique: at for at in reversed(puzzles) for step in puzzles[at].reasoning.steps}
    return {name: firsts[name] for name in (reasoner.TECHNIQUE_GRADES if reasoner else ()) if name in firsts}


def lesson_leaves(
    chapter: Chapter, frame: BookFrame, needs: Mapping[str, int], page: Sequence[int], known: set[str]
) -> list[Leaf]:
    """What the puzzles of a `page` need, after any simpler lesson of their grade. They are then `known`."""
    pen, grade = chapter.job.pen, chapter.puzzles[page[-1]].card.grade
    pages = list[list[tuple[str, int, Explained | None]]]()
    near = [
        (name, number)
        for name, number in needs.items()
        if name not in known
        and (chapter.puzzles[number].card.grade == grade or number <= page[-1] + len(page))
    ]
    due = max((at for at, (_, number) in enumerate(near, 1) if number <= page[-1]), default=0)

    def bands(some: Sequence[tuple[str, int, Explained | None]], alone: bool = False) -> list[Band]:
        return [Band(_lesson(chapter, *each, frame.width, alone), pen.mm(8), whole=True) for each in some]

    for at, (technique, number) in enumerate(near if due else ()):
        lesson = (technique, number, _showing(chapter, technique))
        if pages and len(flow(bands([*pages[-1], lesson]), frame.height)) == 1:
            pages[-1].append(lesson)  # even early, since there is room
        elif at < due:
            pages.append([lesson])
        else:
            break
        known.add(technique)
    leaves = []
    for some in pages:
        names = [pen.words.plain(f"technique_{technique}") for technique, _, _ in some]
        bodies = min(
            flow(bands(some, len(some) == 1), frame.height, 2), flow(bands(some), frame.height, 2), key=len
        )
        leaves += frame.leaves(bodies, chapter.name, Line(pen.words.plain("book_lessons", names=names)))
    return leaves


def _lesson(
    chapter: Chapter, technique: str, number: int, shown: Explained | None, width: float, alone: bool
) -> list[Box]:
    """One that has a page to itself has a larger picture, with its words below."""
    job, pen = chapter.job, chapter.job.pen
    name, first = (
        pen.label(f"technique_{technique}", "heading", width),
        pen.label("book_lesson", "caption", width, number=number),
    )
    head = stack([ends(name, first, width, 1), pen.rule(width, "accent", 0.9)], pen.mm(2.2)).but(keep=True)
    boxes = [head, pen.para(f"teach_{technique}", "body", width).but(space=pen.mm(3))]
    if not shown:
        return boxes
    puzzle, reasoning, gap = shown.card.puzzle, shown.reasoning, pen.mm(4.4)
    wish = min(width * (0.8 if alone else 0.56), pen.mm(100))
    told = job.art.lesson(pen, puzzle, _so_far(shown)[-1], width, wish)
    picture = told[0] if told else small_clues(job, puzzle, wish * (0.8 if alone else 0.72))
    rest = width - picture.width - gap
    measure = rest if rest > pen.mm(44) and not alone else width
    if told:
        words = [
            pen.prose(told[1], "slip", measure),
            pen.para("book_lesson_key", "note", measure).but(space=pen.mm(3.4)),
        ]
    else:
        so_far = replace(reasoning, steps=_so_far(shown))
        words = step_boxes(job, replace(shown, reasoning=so_far), "slip", measure, pen.mm(60), brief=True)
    if measure == rest and stack(words).height < picture.height * 2:
        return [*boxes, beside([picture, stack(words)], gap, 0).but(space=pen.mm(3.6))]
    if measure == rest:
        return _lesson(chapter, technique, number, shown, width, True)
    return [*boxes, centred(picture, width).but(space=pen.mm(5)), words[0].but(space=pen.mm(5)), *words[1:]]


def _showing(chapter: Chapter, technique: str) -> Explained | None:
    """One of the book's puzzles in disguise, or a new one. Its key is its first step with the technique."""
    game, deck = chapter.job.spec.game, chapter.job.deck
    if game.disguised:
        # The last one, of those that come to it soonest, is furthest from the lesson.
        soonest = sorted(_needing(chapter.kit[::-1], technique), key=_burden)
        return next(
            _needing((explained(deck, game.disguised(each.card.puzzle)) for each in soonest), technique), None
        )
    # A new puzzle's step may still be one that a puzzle of the book turns on.
    secrets = [step.claim for each in chapter.kit for step in each.reasoning.steps]
    some = islice(_needing(made_up(deck, Wish(technique=technique)), technique), _LOOKED_AT)
    return min(
        some,
        key=lambda each: (any(step.claim in secrets for step in _so_far(each)), _burden(each)),
        default=None,
    )


def _so_far(each: Explained) -> tuple[Step, ...]:
    return each.reasoning.steps[: (each.reasoning.key or 0) + 1]


def _burden(each: Explained) -> tuple[int, int]:
    """Of reading as far as its key."""
    steps = _so_far(each)
    return max(GRADES.index(step.grade) for step in steps), len(steps)


def _needing(cards: Iterable[Explained], technique: str) -> Iterator[Explained]:
    for each in cards:
        if technique in (path := [step.technique for step in each.reasoning.steps]):
            yield replace(each, reasoning=replace(each.reasoning, key=path.index(technique)))
