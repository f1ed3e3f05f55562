"""What goes into reading one file, and what comes of it: little enough to send, and to keep."""

from pathlib import Path
from typing import NamedTuple

from generator.problems import Place, Problem
from generator.publish.manifest import REBUILD, Entry

Thumbnail = tuple[int, int, bytes]  # width, height and JPEG
Likeness = tuple[int, int, bytes]  # of a card's face: width, height, and grey levels, compressed


class Reading(NamedTuple):
    """One file to be read, with all else that bears on what is found in it."""

    folder: Path
    entry: Entry
    book: tuple[int, str | None] | None  # for a cover, if its book is there: its pages and its paper
    has_images: bool  # for a press file: they are to be compared with its faces
    thumbnail: int  # pixels on the longer side of a picture of each page; 0 for none

    @property
    def doing(self) -> str:
        return f"preflight: {self.entry.path}"

    @property
    def weight(self) -> int:
        return self.entry.pages or 1


class Fault(NamedTuple):
    """Of the file that is being read."""

    kind: str
    summary: str
    code: str | None = None
    remedy: str = REBUILD

    def of(self, entry: Entry) -> Problem:
        return Problem(self.kind, self.summary, self.remedy, Place(entry.path), self.code)


class Sealed(NamedTuple):
    code: str
    row: str
    seal: str


class Exposed(NamedTuple):
    """What a player could see on one page; or, with no page, dig out of the file."""

    page: int | None
    labelled: bool  # as an answer or a hint
    rows: set[str]


class Cipher(NamedTuple):
    """A finale's sheet."""

    reads: list[tuple[str, list[int]]]
    table: dict[str, str]


class Shown(NamedTuple):
    """What one file shows of one kit."""

    kit: str  # its game and setup
    solved: list[Sealed]  # from the ink of its cards
    answers: list[Sealed]
    codes: set[str]
    complete: dict[str, set[str]]  # the codes that have a whole "card", and a whole "answer"
    practice: set[str]
    clues: set[str]  # those that could pass for an answer
    exposed: list[Exposed]
    faces: dict[tuple[str, str], Likeness]  # by code and side, in a press file or its images
    ciphers: dict[str, Cipher]  # by seal
    messages: dict[str, str]
    sheets: list[
        tuple[str, list[tuple[str, str]]]
    ]  # each worksheet's name, and its puzzles' numbers and codes


class Findings(NamedTuple):
    problems: list[Problem]
    shown: list[Shown]
    thumbnails: list[Thumbnail]
