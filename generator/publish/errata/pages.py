"""A printed page, reduced to what decides whether it must be printed again."""

import io
import re
from typing import Any, NamedTuple

from pypdf import PdfReader

from generator.proof.cards import digest
from generator.publish.manifest import sha256
from generator.publish.preflight.printed import Part, PdfText

# Glyphs, fonts and forms are numbered in order of use, so an edit on one page renumbers those of the next.
_TEXT = re.compile(rb"^BT \S+ \S+ Td (.*?)(/\S+) (\S+) Tf.*$", re.MULTILINE)
_FORM = re.compile(rb"(/\S+) Do\b")
_FOOT = 2  # a card ends with two runs: its game and version, and the word before its seal


class Look(NamedTuple):
    fixed: str  # a digest of all that cannot hold the version
    loose: list[str]  # the text that can

    def matches(self, other: "Look", version: str, other_version: str) -> bool:
        def same(mine: str, theirs: str) -> bool:
            either = f"(?:{re.escape(version)}|{re.escape(other_version)})"
            pattern = either.join(map(re.escape, mine.split(version)))
            # A number by itself, as in the hints' index, is not the version even if it is spelled alike.
            return mine == theirs or (mine != version and bool(re.fullmatch(pattern, theirs)))

        return (
            self.fixed == other.fixed
            and len(self.loose) == len(other.loose)
            and all(map(same, self.loose, other.loose))
        )


def read_pages(data: bytes) -> list[tuple[Part, Look]]:
    reader, text, pages = PdfReader(io.BytesIO(data)), PdfText(), []
    forms: dict[object, bytes] = {}
    for page in reader.pages:
        whole = text.page(page)
        drawn = _drawing(page["/Contents"], page["/Resources"], forms)
        loose = [run for part in whole.walk() for _, run in part.runs[len(_own_runs(part)) :]]
        fixed = digest(drawn.decode(), list(map(float, page.mediabox)), said(whole))
        pages.append((whole, Look(fixed, loose)))
    return pages


def said(part: Part) -> str:
    """The text of a card, an answer or a hint, however it is broken into lines."""
    return "".join("".join(run for each in part.walk() for _, run in _own_runs(each)).split())


def _own_runs(part: Part) -> list[tuple[float, str]]:
    """Those that belong to a card, an answer or a hint, and not to the edition."""
    if part.label == "card":
        return part.runs[:-_FOOT]
    return [] if part.label in ("", "reminder") else part.runs


def _drawing(stream: Any, resources: Any, forms: dict[object, bytes]) -> bytes:
    """A digest of the shapes and pictures, and of each text's colour, font and size."""

    def style(match: re.Match[bytes]) -> bytes:
        font = resources["/Font"][match[2].decode()].get("/BaseFont", "").rpartition("+")[2]
        return b" ".join((match[1], font.encode(), match[3]))

    def form(match: re.Match[bytes]) -> bytes:
        used = resources["/XObject"][match[1].decode()]
        if (key := used.indirect_reference) not in forms:
            forms[key] = sha256(used.get_data()).encode()
            if used["/Subtype"] == "/Form":
                forms[key] = _drawing(used, used.get("/Resources", resources), forms)
        return forms[key]

    return sha256(_FORM.sub(form, _TEXT.sub(style, stream.get_data()))).encode()
