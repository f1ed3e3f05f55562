"""The pages that differ between two folders, and so must be printed again."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PdfReader

from generator.proof.cards import digest
from generator.publish.errata.changes import Change
from generator.publish.errata.folders import Folder
from generator.publish.manifest import Entry, sha256
from generator.publish.preflight.printed import Part

# Glyphs, fonts and forms are numbered in order of use, so an edit on one page renumbers those of the next.
_TEXT = re.compile(rb"^BT \S+ \S+ Td (.*?)(/\S+) (\S+) Tf.*$", re.MULTILINE)
_FORM = re.compile(rb"(/\S+) Do\b")
_UNSEEN = re.compile(rb"^(?:.* (?:BDC|BMC|DP)|EMC)\n", re.MULTILINE)  # labels and tags


class _Appearance(NamedTuple):
    """Of one page."""

    fixed: str  # a digest of all that cannot hold the version
    loose: list[str]  # the text that can

    def matches(self, other: "_Appearance", version: str, other_version: str) -> bool:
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


def pages_to_reprint(old: Folder, new: Folder, changes: list[Change]) -> Iterator[tuple[str, list[int]]]:
    changed, lone = {(each.game, each.code): each.to_print for each in changes}, new.games - old.games

    def pages(entry: Entry, before: Entry | None) -> list[int]:
        if not before:
            return list(range(1, (entry.pages or 0) + 1))
        if entry.path.endswith(".pdf"):
            was = _appearances(old, before)
            return [
                at + 1
                for at, page in enumerate(_appearances(new, entry))
                if at >= len(was) or not was[at].matches(page, before.version, entry.version)
            ]
        # In a picture the version cannot be told from the rest, so under a new one only its card counts.
        to_print = changed.get((entry.game or "", entry.code or ""), ())
        shows_change = ("answer" if entry.spoilers else "card") in to_print
        return [1] if entry.pages and (before.version == entry.version or shows_change) else []

    for path, entry in new.entries.items():
        before = old.entries.get(path)
        differs = entry.game not in lone and (not before or before.sha256 != entry.sha256)
        if differs and (found := pages(entry, before)):
            yield path, found


def _appearances(folder: Folder, entry: Entry) -> list[_Appearance]:
    parts, forms, found = folder.pages(entry), dict[object, bytes](), []
    with folder.opened(entry) as file:
        for part, page in zip(parts, PdfReader(file).pages, strict=True):
            runs = sorted(_runs(part), key=lambda run: run[0])
            drawn = _drawing(page["/Contents"], page["/Resources"], forms).decode()
            fixed = digest(drawn, list(map(float, page.mediabox)), [text for _, text, own in runs if own])
            found.append(_Appearance(fixed, [text for _, text, own in runs if not own]))
    return found


def _runs(part: Part, of_card: bool = False) -> Iterator[tuple[float, str, bool]]:
    """Each baseline and text, and whether it belongs to a card rather than to the edition."""
    of_card = (of_card or part.label in ("card", "seal", "answer", "hint")) and part.label != "foot"
    yield from ((baseline, text, of_card) for baseline, text in part.runs)
    for inner in part.parts:
        yield from _runs(inner, of_card)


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

    return sha256(_FORM.sub(form, _TEXT.sub(style, _UNSEEN.sub(b"", stream.get_data())))).encode()
