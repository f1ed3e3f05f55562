"""The note in the print shop's archive: each part of one game, and how to make it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.boxed import loose_sheets
from generator.documents.job import Job
from generator.documents.pictures.pieces import tokens
from generator.documents.press_pieces import press_parts
from generator.documents.roles import ROLES, CardImages
from generator.formats import PAPERS, Size
from generator.inputs.style.theme import MM
from generator.proof.explain import SITTING
from generator.publish.manifest import Entry
from generator.publish.release.notes import as_text, file_name, place_of

_ORDER = ("cards", "board", "tokens", "rules", "sheets", "spare", "finale", "answers", "hints")
_TWO_SIDED = ("cards", "rules")  # and a booklet, whose entry says so
_BLACK = ("sheets", "hints")  # colour adds little to these


class _Source(NamedTuple):
    """A part's pages in one file."""

    entry: Entry
    pages: range
    size: Size  # finished, in millimetres


def shop_note(job: Job, entries: Sequence[Entry]) -> bytes:
    series, words = job.spec.project.series, job.pen.words
    parts: dict[str, list[_Source]] = {name: [] for name in _ORDER}
    for entry in entries:
        for name, source in _sources(job, entry):
            parts[name].append(source)
    made = [(name, sources) for name, sources in parts.items() if sources]
    images = {
        words.plain("readme_shop_size", file=entry.path.split("/")[1], **_sides(entry.card_size)): None
        for entry in entries
        if isinstance(ROLES[entry.role], CardImages) and entry.card_size
    }
    return as_text(
        f"{series.name}: {words.plain('full_title')} {series.version}",
        job.pack_title,
        words.plain("parts_lead", folder=file_name(job, "spoilers_folder")),
        *(_part(job, number, *each) for number, each in enumerate(made, 1)),
        words.plain("parts_packing"),
        words.plain("readme_shop"),
        "\n".join(images),
        series.credits,
        series.publisher,
        series.copyright,
        series.url,
    )


def _sources(job: Job, entry: Entry) -> Iterator[tuple[str, _Source]]:
    shipping, paper = ROLES[entry.role].shipping, PAPERS[entry.paper or "a4"]
    if not shipping or not (name := shipping.part):
        return
    job = replace(job, output=job.output._replace(paper=entry.paper, card_size=entry.card_size))
    counts, sizes = {name: entry.pages or 0}, {"cards": job.card_mm, "answers": (paper[1] / 2, paper[0])}
    if name == "pieces":
        counts = {part: len(pages) for part, pages in press_parts(job).items()}
        for _, token in tokens(job)[:1]:
            sizes["tokens"] = token.width / MM, token.height / MM
    elif name == "rules":
        after = {part: len(pages) for part, pages in loose_sheets(job).items()}
        counts = {name: counts[name] - sum(after.values()), **after}
    first = 1
    for part, count in counts.items():
        if count:
            yield part, _Source(entry, range(first, first + count), sizes.get(part, paper))
        first += count


def _part(job: Job, number: int, name: str, sources: Sequence[_Source]) -> str:
    say, first = job.pen.words.plain, sources[0]
    challenges = sum(not card.practice for card in job.deck.cards)
    facts = {"count": len(job.deck.cards), "pages": len(first.pages)}
    sizes = {each.entry.paper or "": say("parts_mm", **_sides(each.size)) for each in sources}
    sides = 2 if name in _TWO_SIDED or first.entry.flip else 1
    lines = [
        *(
            say("parts_file", file=place_of(job, each.entry), pages=each.pages)
            for each in sorted(sources, key=lambda each: each.entry.paper or "")
        ),
        say("parts_copies", part=name, copies=-(-max(challenges, 1) // SITTING) if name == "sheets" else 1),
        say("parts_size", sizes=sizes),
        say("parts_printing", sides=sides, colour=name not in _BLACK, flip=first.entry.flip or ""),
        say("parts_stock", stock=say(f"parts_{name}_stock")),
        say("parts_finishing", finishing=say(f"parts_{name}_finishing", **facts)),
    ]
    return "\n   ".join([f"{number}. {say(f'parts_{name}', **facts)}", *lines])


def _sides(size: Size) -> dict[str, str]:
    return {"width": f"{round(size[0], 2):g}", "height": f"{round(size[1], 2):g}"}
