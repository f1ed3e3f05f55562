"""Gathers what an erratum needs from the new folder: cards, slips and hints, and its words and colours."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from pypdf import PdfReader

from generator.documents.answers.slips import TAB
from generator.documents.erratum import Correction, erratum
from generator.documents.erratum_words import NotedWording, noted_theme
from generator.documents.job import Job
from generator.drawing.layout.marks import Box
from generator.drawing.layout.pen import Pen
from generator.formats import EDITIONS, PAPERS, OutputSpec
from generator.games.registry import game_of
from generator.inputs.finding import root_above
from generator.inputs.project import project_root, read_project
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Problem, Refusal
from generator.proof.cards import KitSpec
from generator.proof.explain import Deck
from generator.publish.errata import older
from generator.publish.errata.changes import Change
from generator.publish.errata.copying import copies
from generator.publish.errata.folders import Folder
from generator.publish.manifest import NAME, REBUILD, Entry
from generator.publish.preflight.printed import Part, PdfText

SUBJECT = "revel diff --errata"  # by which an earlier erratum is known
_SOURCES = {"card": ("kit", "cards"), "answer": ("answers",), "hints": ("hints",)}  # the roles to copy from


def assemble(
    old: Folder, new: Folder, changes: Sequence[Change], paper: str | None, edition: str | None
) -> bytes:
    def job(kit: str, title: str = "") -> Job:
        return _job(new if new.of_kit(kit) else old, kit, output, title)

    output, names = _output(new, paper, edition), list(dict.fromkeys(each.kit for each in changes))
    kits = [
        (job(kit), _corrections(new, output, [one for one in changes if one.kit == kit])) for kit in names
    ]
    titles = " · ".join(dict.fromkeys(own.pen.words.say("title") for own, _ in kits))
    lead = job(names[0] if names else _any_kit(new), titles)
    return lead.pdf(replace(erratum(lead, kits), subject=SUBJECT))[0]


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
    entry = max(folder.of_kit(kit), key=lambda entry: (bool(entry.voice), entry.edition == output.edition))
    noted, game = entry.voice or {}, game_of(entry.game or "", entry.definition)
    project = read_project(root_above(folder.path) or project_root(Path()))
    theme, place = read_theme(project, game.name, output.edition), Place(str(folder.path / NAME))
    try:
        series = replace(project.series, version=entry.version, **noted.get("series", {}))  # type: ignore[arg-type]
        theme = noted_theme(theme, noted if entry.edition == output.edition else {})
        spec = KitSpec(game, game.read_setup(entry.setup), replace(project, series=series), "")
    except Refusal as refusal:
        raise refusal.at(place) from None
    except (TypeError, ValueError, IndexError):
        raise Refusal(Problem("manifest", "an entry's `voice` makes no sense", REBUILD, place)) from None
    phrases = {key: older.with_blanks(said) for key, said in noted.get("words", {}).items()}
    words = NotedWording(spec, phrases | ({"title": title} if title else {}))
    return Job(Deck(spec, (), None), output, Pen(theme, words, theme.sizes["scale"]))


def _corrections(new: Folder, output: OutputSpec, changes: Sequence[Change]) -> list[Correction]:
    """Of one kit."""
    found: dict[tuple[str, str], list[Box]] = {}
    hints, tab = dict[str, list[str]](), TAB
    for printable in _SOURCES:
        if not (codes := {each.code for each in changes if printable in each.to_print}):
            continue
        entry, text = _source(new, changes[0].kit, printable, output), PdfText()
        if printable == "answer" and older.is_first_version(entry):
            tab = older.FIRST_TAB
        with new.opened(entry) as file:
            if printable == "hints":
                hints = _hints(new, entry, codes)
                continue
            for page in PdfReader(file).pages:
                for code, box in copies(page, printable, codes, text):
                    found.setdefault((printable, code), []).append(box)
    return [
        Correction(
            code,
            to_print if change == "changed" else (change, *to_print[2:]),
            found.get(("card", code), [])[-1:],
            found.get(("answer", code), []),
            hints.get(code, []),
            tab,
        )
        for _, code, _, change, to_print in changes
    ]


def _hints(new: Folder, entry: Entry, codes: set[str]) -> dict[str, list[str]]:
    """By code, gentlest first. They are read as text, since a slip is narrower than their page."""
    hints = {part.text_of("number"): part for page in new.pages(entry) for part in page.find("hint")}
    noted = new.digests(entry)["hints"]
    return {code: [_unwrapped(hints[number]) for number in noted[code].split()[1:]] for code in codes}


def _unwrapped(part: Part) -> str:
    """A hyphen may stand only because its line ended there, so that break is kept."""
    lines = ("".join(text for _, text in line) for _, line in groupby(part.runs, key=lambda run: run[0]))
    return "".join(f"{line}\n" if line.endswith("-") else line for line in lines)


def _source(new: Folder, kit: str, printable: str, output: OutputSpec) -> Entry:
    roles, wanted = _SOURCES[printable], (output.paper, output.edition)
    found = [each for each in new.of_kit(kit) if each.role in roles and (each.paper, each.edition) == wanted]
    if not found:
        summary = (
            f"the erratum needs `{roles[0]}` of {kit} ({output.paper}, {output.edition}), which is not here"
        )
        remedy = "Build it into this folder too, or choose another --paper or --edition."
        raise Refusal(Problem("missing-file", summary, remedy, Place(str(new.path))))
    # The shortest name has no card size in it.
    return min(found, key=lambda entry: (entry.reprint, len(entry.path)))
