"""Puts an erratum together, from pieces cut out of the new folder's own files."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter

from generator.documents.erratum import Correction, erratum
from generator.documents.erratum_words import NotedWording, in_inks
from generator.documents.frame import Frame
from generator.documents.job import Job
from generator.drawing.layout.pen import Pen
from generator.formats import EDITIONS, PAPERS, OutputSpec
from generator.games.registry import GAMES
from generator.inputs.finding import root_above
from generator.inputs.project import project_root, read_project
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Problem, Refusal
from generator.proof.cards import KitSpec
from generator.proof.explain import Deck
from generator.publish.errata.changes import Change
from generator.publish.errata.cutting import lay_over
from generator.publish.errata.folders import PIECES, Folder, Piece, hint_number, holds
from generator.publish.manifest import NAME, REBUILD, Entry
from generator.publish.preflight.printed import Part, PdfText

MARK = {"/Subject": "revel diff --errata"}  # by which an earlier erratum is known
_ROLE_TO_BUILD = {"card": "kit", "answer": "answers", "hints": "hints"}


class _Sheet(NamedTuple):
    job: Job
    piece: Piece
    page: PageObject
    kept: dict[int, Part]  # by their place among the page's labelled parts

    def frame(self) -> Frame:
        size = float(self.page.mediabox.width), float(self.page.mediabox.height)
        return Frame(self.job, self.job.what("erratum"), size, ruler=self.piece != "hints")


def assemble(
    old: Folder, new: Folder, changes: Sequence[Change], paper: str | None, edition: str | None
) -> bytes:
    def home(kit: str) -> Folder:
        return new if any(entry.kit == kit for entry in new.entries.values()) else old

    output, cards = _output(new, paper, edition), old.cards | new.cards
    by_kit: dict[str, list[Change]] = {}
    for each in changes:
        by_kit.setdefault(cards[each.game, each.code].kit, []).append(each)
    jobs = {kit: _job(home(kit), kit, output) for kit in by_kit}
    sheets = [  # the cards, which are safe to see, come first
        sheet
        for piece in PIECES
        for kit in by_kit
        for sheet in _sheets(new, jobs[kit], kit, piece, by_kit[kit])
    ]
    kits = [
        (jobs[kit], [_correction(new, each, jobs[kit], sheets) for each in by_kit[kit]]) for kit in by_kit
    ]
    titles = " · ".join(dict.fromkeys(job.pen.words.say("title") for job, _ in kits))
    lead = next(iter(by_kit), None) or _any_kit(new)
    cover = _job(home(lead), lead, output, titles)
    blanks = [each.frame() for each in sheets]
    document, first = erratum(cover, kits, blanks, any(each.piece == "answer" for each in sheets))
    writer = PdfWriter(clone_from=io.BytesIO(cover.pdf(document)[0]))
    for number, sheet in enumerate(sheets, first):
        lay_over(writer.pages[number], sheet.page, sheet.kept, writer)
    writer.add_metadata(MARK)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _output(new: Folder, paper: str | None, edition: str | None) -> OutputSpec:
    """As asked; or else the first paper and edition that the folder has."""
    built = {(entry.paper, entry.edition) for entry in new.entries.values()}
    choices = [
        (size, look)
        for look in ([edition] if edition else EDITIONS)
        for size in ([paper] if paper else PAPERS)
    ]
    return OutputSpec("", *next((choice for choice in choices if choice in built), choices[0]))


def _any_kit(folder: Folder) -> str:
    for entry in folder.entries.values():
        if entry.kit:
            return entry.kit
    raise Refusal(
        Problem("missing-file", "there is no kit here", "Build `kit` too.", Place(str(folder.path)))
    )


def _job(folder: Folder, kit: str, output: OutputSpec, title: str = "") -> Job:
    """The words and colours are those that the build noted. The fonts are those of the project at hand."""
    entries = (entry for entry in folder.entries.values() if entry.kit == kit)
    entry = max(entries, key=lambda entry: (bool(entry.voice), entry.edition == output.edition))
    voice, game = entry.voice or {}, GAMES[entry.game or ""]
    project = read_project(root_above(folder.path) or project_root(Path()))
    theme, place = read_theme(project, game.name, output.edition), Place(str(folder.path / NAME))
    try:
        series = replace(project.series, version=entry.version, **voice.get("series", {}))  # type: ignore[arg-type]
        theme = in_inks(theme, voice.get("inks", {}) if entry.edition == output.edition else {})
        spec = KitSpec(game, game.read_setup(entry.setup), replace(project, series=series), "")
    except Refusal as refusal:
        raise refusal.at(place) from None
    except (TypeError, ValueError, IndexError):
        raise Refusal(Problem("manifest", "an entry's `voice` makes no sense", REBUILD, place)) from None
    words = NotedWording(spec, voice.get("words", {}) | ({"title": title} if title else {}))
    return Job(Deck(spec, (), None), output, Pen(theme, words, theme.sizes["scale"]))


def _correction(new: Folder, each: Change, job: Job, sheets: Sequence[_Sheet]) -> Correction:
    found_on = {
        hint_number(part): at
        for at, sheet in enumerate(sheets)
        if sheet.job is job and sheet.piece == "hints"
        for part in sheet.kept.values()
    }
    hints = new.cards[each.game, each.code].hints if "hints" in each.pieces else ()
    says = each.pieces if each.change == "changed" else (each.change, *each.pieces[2:])
    return Correction(each.code, says, [(number, found_on[number]) for number in hints])


def _sheets(new: Folder, job: Job, kit: str, piece: Piece, changes: Sequence[Change]) -> Iterator[_Sheet]:
    cards = {each.code: new.cards[each.game, each.code] for each in changes if piece in each.pieces}
    numbers = {number for card in cards.values() for number in card.hints}

    def is_wanted(part: Part) -> bool:
        if piece == "hints":
            return part.label == "hint" and hint_number(part) in numbers
        return part.label == piece and part.texts("code")[0] in cards

    if cards:
        text = PdfText()
        for page in PdfReader(new.path / _source(new, kit, piece, job.output).path).pages:
            if kept := {at: part for at, part in enumerate(text.page(page).parts) if is_wanted(part)}:
                yield _Sheet(job, piece, page, kept)


def _source(new: Folder, kit: str, piece: Piece, output: OutputSpec) -> Entry:
    wanted = (kit, output.paper, output.edition)
    found = [
        entry
        for entry in new.entries.values()
        if (entry.kit, entry.paper, entry.edition) == wanted and holds(entry, piece)
    ]
    if not found:
        role = _ROLE_TO_BUILD[piece]
        summary = f"the erratum needs `{role}` of {kit} ({output.paper}, {output.edition}), which is not here"
        remedy = "Build it into this folder too, or choose another --paper or --edition."
        raise Refusal(Problem("missing-file", summary, remedy, Place(str(new.path))))
    # The shortest name has no card size in it.
    return min(found, key=lambda entry: (entry.reprint, len(entry.path)))
