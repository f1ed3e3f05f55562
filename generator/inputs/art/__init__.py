"""A publisher's pictures, as a theme or a card names them. The decoders load only if there is one."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.caches import cached
from generator.inputs import fields, limits
from generator.inputs.project import Project, files_in
from generator.inputs.tree import Node, Pairs
from generator.problems import Log, Place, Problem, Refusal, io_refusal, quoted, warning

if TYPE_CHECKING:
    from generator.inputs.art.content import Content

# For each use, across and down: about its largest room in millimetres, and the most pixels worth keeping,
# which are 300 dpi or more on the largest page that has it. A back fills its room, and the others fit in it.
_USES: dict[str, tuple[tuple[int, int] | None, tuple[int, int]]] = {
    "logo": ((45, 14), (1600, 1200)),
    "cover": ((130, 100), (3600, 3600)),
    "back": ((95, 133), (2400, 2400)),
    "book_cover": (None, (5400, 4500)),  # a book judges its cover, since only it knows the size
    "ornament": ((50, 50), (1400, 1400)),
    "symbol": ((16, 16), (800, 800)),
    "picture": ((32, 24), (900, 600)),
}
ART_KEYS = (*(use for use in _USES if use not in ("symbol", "picture")), "symbols")
_LEAST_DPI = 150
# Words in a file's name that say nothing of what it shows.
_FILING = {"copy", "draft", "dsc", "final", "image", "img", "pxl", "scan", "screenshot", "untitled"}


@dataclass(frozen=True)
class PictureName:
    file: str
    spoken: str
    place: Place = field(compare=False, repr=False)

    def as_pack(self) -> str | dict[str, str]:
        return {"file": self.file, "spoken": self.spoken} if self.spoken else self.file


@dataclass(frozen=True)
class ArtFile:
    """`place` is where it is named."""

    path: Path
    use: str
    spoken: str
    place: Place = field(compare=False, repr=False)
    digest: str = ""  # of its bytes when it was read, so that a card with a new picture is another card

    @property
    def content(self) -> "Content":
        with self.blamed():
            return _content(self.path, self.use)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """What goes wrong inside is said of this file, at the line that names it."""
        try:
            yield
        except MemoryError:
            remedy = "Save a copy with fewer pixels, or close other programs."
            raise Refusal(self._located(Problem("limit", "needs more memory than is free", remedy))) from None
        except OSError as error:
            raise io_refusal(self.path, "read this", error, "Check its permissions.") from error
        except Refusal as refusal:
            raise Refusal(*map(self._located, refusal.problems)) from None

    @property
    def most_pixels(self) -> tuple[int, int]:
        return _USES[self.use][1]

    @property
    def name(self) -> str:
        """What to call it: its `spoken`, unless that is a description; or its file's words. May be empty."""
        words = re.split(r"[\W_]+", unicodedata.normalize("NFC", self.path.stem))
        telling = [word for word in words if word.isalpha() and word.lower() not in _FILING]
        names = self.spoken, " ".join(telling)
        return next((name for name in names if 1 < len(name) <= limits.NAME and name[-1] not in ".!?"), "")

    def warnings(self) -> list[Problem]:
        found, (across, down) = list(self.content.warnings), self.content.size
        if not (room := _USES[self.use][0]):
            return list(map(self._located, found))
        densities = [pixels * 25.4 / mm for pixels, mm in zip((across, down), room, strict=True)]
        dpi = min(densities) if self.use == "back" else max(densities)
        if not self.content.drawing and dpi < _LEAST_DPI:
            use = "an ornament" if self.use == "ornament" else f"a {self.use}"
            summary = f"has {across:g} × {down:g} pixels, which is about {dpi:.0f} dpi as {use}"
            remedy = f"It will look blurred. Use {across * 300 / dpi:.0f} × {down * 300 / dpi:.0f}, or SVG."
            found.append(warning("resolution", summary, remedy))
        return list(map(self._located, found))

    def _located(self, problem: Problem) -> Problem:
        return replace(problem, summary=f"{self.path.name} {problem.summary}", place=self.place)


def art_entries(node: Node, log: Log) -> dict[str, Node]:
    """The theme's `art`, by name. A symbol's name is its letter."""
    given = fields.mapping(node, "`art`", log, optional=ART_KEYS)
    if "symbols" in given:
        for key, value in fields.entries(given.pop("symbols"), "`symbols`", log).values():
            letter = fields.letters(fields.text(key, "a symbol"))
            if len(letter) == 1 and letter.isalpha():
                given[letter] = value
            else:
                log.append(key.problem(f"{quoted(letter)} is not one letter", "Write, say, {L: cat.svg}."))
    return given


def read_name(node: Node) -> PictureName:
    """From a file's name, or from `{file: …, spoken: …}`."""
    log, given = Log(), {"file": node}
    if isinstance(node, Pairs):
        given = fields.mapping(node, "a picture", log, ("file",), ("spoken",))
    if log:
        raise Refusal(*log)
    spoken = fields.text(given["spoken"], "a spoken form") if "spoken" in given else ""
    return PictureName(fields.text(given["file"], "a picture's file"), spoken, given["file"].place)


def read_art(key: str, node: Node, project: Project) -> ArtFile:
    return find_art(read_name(node), key if key in _USES else "symbol", project)


def find_art(name: PictureName, use: str, project: Project) -> ArtFile:
    if name.file not in (there := _files(project.templates)):
        remedy = (
            f"{fields.did_you_mean(name.file, there)}Put the file in templates/art/, and give just its name."
        )
        raise Refusal(Problem("io", f"there is no picture {quoted(name.file)}", remedy, name.place))
    picture = ArtFile(there[name.file], use, name.spoken, name.place)
    return replace(picture, digest=picture.content.digest)  # so a damaged file is refused now


@cached(8)
def _files(templates: tuple[Path, ...]) -> dict[str, Path]:
    folders = [folder / "art" for folder in templates]
    return {file.relative_to(folder).as_posix(): file for folder in folders for file in files_in(folder)}


@cached(2 * limits.CHALLENGES)  # every edition shares it
def _content(path: Path, use: str) -> "Content":
    content = _decoded(path, use)
    if use == "picture" and not content.drawing:  # every card may have one, so its pixels are not kept
        return replace(content, draw=lambda size: _decoded(path, use).draw(size))
    return content


def _decoded(path: Path, use: str) -> "Content":
    from generator.inputs.art.decoding import decode

    if path.stat().st_size > limits.PICTURE_BYTES:
        summary = f"is over the limit of {limits.PICTURE_BYTES >> 20} MB"
        raise Refusal(Problem("limit", summary, "Save a smaller copy."))
    return decode(path.read_bytes(), _USES[use][1])
