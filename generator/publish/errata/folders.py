"""An output folder, and what its manifest says of each card."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import structs
from pypdf import PdfReader

from generator.documents.roles import ROLES, Worksheets
from generator.games.registry import GAMES
from generator.problems import Log, Place, Problem, Progress, Refusal, quoted
from generator.publish.digests import digests_of
from generator.publish.errata import older
from generator.publish.manifest import NAME, REBUILD, Digests, Entry, built_manifest, listed_file
from generator.publish.preflight.printed import Part, PdfText, read_html


@dataclass
class Folder:
    path: Path
    entries: dict[str, Entry]  # by path
    progress: Progress
    _read: dict[str, list[Part]] = field(default_factory=dict)

    @property
    def games(self) -> set[str]:
        """Those with cards to compare."""
        return {each.game for each in self.entries.values() if each.game and (each.code or has_cards(each))}

    def of_kit(self, kit: str | None) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kit == kit]

    def named_as(self, new: "Folder") -> "Folder":
        """With each kit also under the name that its game and setup have there. An entry keeps its `path`."""
        mine, theirs = (
            {each.kit: each for each in folder.entries.values() if each.kit} for folder in (self, new)
        )
        entries = dict(self.entries)
        for name, now in theirs.items():
            alike = (kit for kit, each in mine.items() if (each.game, each.setup) == (now.game, now.setup))
            for entry in self.of_kit(was) if name not in mine and (was := next(alike, "")) else ():
                if was not in theirs:
                    entries.pop(entry.path, None)
                path = name + entry.path.removeprefix(was).replace(f"/{was}-", f"/{name}-")
                entries[path] = structs.replace(entry, kit=name)
        return replace(self, entries=entries)

    def digests(self, entry: Entry) -> Digests:
        """As the build noted them; or, in an older folder, from the ink."""
        if entry.digests is not None or not has_cards(entry):
            return entry.digests or {}
        pages = self.pages(entry)
        rows = [row for page in pages for row in older.index_rows(page) if entry.role == "hints"]
        return digests_of([*older.labelled(pages), *rows])

    def pages(self, entry: Entry) -> list[Part]:
        if entry.path not in self._read:
            with self.opened(entry) as file:
                if file.suffix == ".html":
                    pages = [read_html(file.read_text("utf-8"))]
                else:
                    pages = list(map(PdfText().page, PdfReader(file).pages))
                self._read[entry.path] = list(map(older.relabelled, pages))
        return self._read[entry.path]

    @contextmanager
    def opened(self, entry: Entry) -> Iterator[Path]:
        file = self.path / entry.path
        paths = [each.path for each in self.entries.values()]
        self.progress(f"reading {file}", paths.index(entry.path), len(paths))
        try:
            yield file
        except Exception as error:  # a damaged file can fail anywhere inside its library
            summary = f"the file cannot be read ({type(error).__name__})"
            raise Refusal(Problem("unreadable", summary, REBUILD, Place(str(file)))) from error


def has_cards(entry: Entry) -> bool:
    """Whether it has the faces, answers or hints of one kit as text, under their codes."""
    if isinstance(role := ROLES[entry.role], Worksheets):
        return False
    return bool(entry.kit and (role.shows or role.needs == "first")) and entry.path.endswith(
        (".pdf", ".html")
    )


def read_folder(path: Path, progress: Progress) -> Folder:
    manifest, place = built_manifest(path), Place(str(path / NAME))
    log = Log(Problem("manifest", fault, REBUILD, place) for fault in manifest.faults)
    for entry in manifest.files:
        if (
            entry.role not in ROLES
            or not (entry.game in (*GAMES, None) or entry.definition)
            or not entry.version
        ):
            summary = f"{quoted(entry.path)} has no known game, role or version"
            log.append(Problem("manifest", summary, REBUILD, place))
        else:
            listed_file(path, entry, log)
    if log:
        raise Refusal(*log)
    return Folder(path, {entry.path: entry for entry in manifest.files}, progress)
