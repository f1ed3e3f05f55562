"""How many puzzles share a page in each chapter."""

from collections.abc import Sequence

from generator.documents.book.pages import Chapter, frame_for
from generator.documents.pencil.puzzles import Slots, fits, too_many
from generator.formats import DEFAULT_TRIM, PER_PAGE, TRIMS, Size, size_name

_AMPLE = 1.4  # times the least room to write


def slots_for(chapters: Sequence[Chapter], gutter: float, asked: int | None) -> list[Slots]:
    """So many as are `asked` for; or else as have ample room. A refusal says what suits every chapter."""
    own = chapters[0].job.output.trim or DEFAULT_TRIM
    counts, found = [asked] if asked else PER_PAGE[::-1], []

    def all_fit(count: int, trim: Size) -> bool:
        return all(_fitting(each, gutter, trim, count, 1) for each in chapters)

    for chapter in chapters:
        tries = (_fitting(chapter, gutter, own, count, 1 if asked else _AMPLE) for count in counts)
        if not (slots := next(filter(None, tries), None)):
            trim = next((f"`--trim {name}`" for name, size in TRIMS.items() if all_fit(counts[-1], size)), "")
            fewer = [count for count in PER_PAGE if all_fit(count, own)]
            refusal = too_many(chapter.job, counts[-1], size_name(own, TRIMS), fewer, trim)
            raise refusal.at(next(iter(chapter.puzzles.values())).card.place)
        found.append(slots)
    return found


def _fitting(chapter: Chapter, gutter: float, trim: Size, count: int, room: float) -> Slots | None:
    """The margins give way only for the least room. One a page need only be legible."""
    job, cards = chapter.job, [each.card for each in chapter.puzzles.values()]
    frame, room = frame_for(job, "", gutter, trim), room * (count > 1)
    foot = job.pen.words.say("book_foot", hints=[888] * 3, answer=888)
    tries = [Slots(count, frame.width, frame.height), Slots(count, frame.tight.width, frame.height, True)]
    return next((each for each in tries[: 1 + (room <= 1)] if fits(job, cards, each, room, foot)), None)
