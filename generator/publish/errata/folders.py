"""An output folder, read back: its pages, and what they say of each card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Literal

from generator.documents.roles import ROLES, CoveredSheets, Sheets
from generator.games.registry import GAMES
from generator.problems import Log, Place, Problem, Progress, Refusal, quoted
from generator.publish.errata.pages import Look, read_pages, said
from generator.publish.manifest import NAME, REBUILD, Entry, built_manifest, listed_file
from generator.publish.preflight.printed import Part, read_html

Piece = Literal["card", "answer", "hints"]
PIECES: tuple[Piece, ...] = ("card", "answer", "hints")


@dataclass
class PrintedCard:
    kit: str
    seal: str = ""
    # Each piece's text, by the role and edition that print it.
    texts: dict[Piece, dict[tuple[str, str], str]] = field(default_factory=lambda: defaultdict(dict))
    hints: Sequence[int] = ()  # their numbers, gentlest first


@dataclass
class Folder:
    path: Path
    entries: dict[str, Entry]  # by path
    looks: dict[str, list[Look]] = field(default_factory=dict)  # of each PDF
    cards: dict[tuple[str, str], PrintedCard] = field(default_factory=dict)  # by game and code

    @cached_property
    def games(self) -> set[str]:
        """Those with cards to compare."""
        return {game for game, _ in self.cards}


def read_folder(path: Path, progress: Progress) -> Folder:
    manifest, place = built_manifest(path), Place(str(path / NAME))
    log = Log(Problem("manifest", fault, REBUILD, place) for fault in manifest.faults)
    folder = Folder(path, {entry.path: entry for entry in manifest.files})
    # Whole files come first, so that a card is known by them rather than by a reprint.
    for number, entry in enumerate(sorted(manifest.files, key=lambda entry: entry.reprint)):
        progress(f"reading {path / entry.path}", number, len(manifest.files))
        if entry.role not in ROLES or entry.game not in (*GAMES, None) or not entry.version:
            summary = f"{quoted(entry.path)} has no known game, role or version"
            log.append(Problem("manifest", summary, REBUILD, place))
        elif (file := listed_file(path, entry, log)) and not log:
            try:
                _read(folder, entry, file.read_bytes())
            except Exception as error:  # a damaged file can fail anywhere inside its library
                summary = f"the file cannot be read ({type(error).__name__})"
                log.append(Problem("unreadable", summary, REBUILD, Place(str(path / entry.path))))
    if log:
        raise Refusal(*log)
    return folder


def _read(folder: Folder, entry: Entry, data: bytes) -> None:
    pages = [read_html(data.decode())] if entry.path.endswith(".html") else []
    if entry.path.endswith(".pdf"):
        read = read_pages(data)
        pages, folder.looks[entry.path] = [page for page, _ in read], [look for _, look in read]
    if not entry.game or not entry.kit:
        return
    game, kit = entry.game, entry.kit

    def card(code: str) -> PrintedCard:
        return folder.cards.setdefault((game, code), PrintedCard(kit))

    if entry.code:
        card(entry.code)
    for piece in PIECES[:2]:
        texts: dict[str, list[str]] = defaultdict(list)  # a long answer has several parts
        for part in (part for page in pages for part in page.find(piece)):
            for code in part.texts("code")[:1]:
                texts[code].append(said(part))
                card(code).seal = card(code).seal or "".join(part.texts("seal")[:1])
        for code, parts in texts.items():
            card(code).texts[piece].setdefault((entry.role, entry.edition), "".join(parts))
    if holds(entry, "hints"):
        hints = {hint_number(part): part for page in pages for part in page.find("hint")}
        for code, numbers in _index(pages):
            text = "\n".join(said(hints[number]).removeprefix(str(number)) for number in numbers)
            card(code).texts["hints"].setdefault((entry.role, entry.edition), text)
            card(code).hints = card(code).hints or numbers


def holds(entry: Entry, piece: Piece) -> bool:
    """Whether the file has every such piece loose, on one side of the paper."""
    role = ROLES[entry.role]
    if piece == "card":
        return isinstance(role, Sheets) and role.shows == ("card",) and not role.flip
    return isinstance(role, CoveredSheets) and ("answer" in role.shows) == (piece == "answer")


def hint_number(hint: Part) -> int:
    return int(hint.runs[0][1])


def _index(pages: Sequence[Part]) -> Iterator[tuple[str, list[int]]]:
    """The lines that hold a code and three numbers."""
    for page in pages:
        for _, line in groupby(page.runs, key=lambda run: run[0]):
            code, *numbers = (text for _, text in line)
            if len(numbers) == 3 and all(map(str.isdecimal, numbers)):
                yield code, list(map(int, numbers))
