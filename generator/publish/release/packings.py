"""Which archives a kit has, and what each is packed from."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, get_args

from generator.documents.roles import ROLES, Archive
from generator.proof.cards import digest
from generator.proof.explain import Deck, Kit
from generator.publish.manifest import Entry, Packed, sha256
from generator.publish.naming import as_name, volume_name
from generator.publish.output import Stage
from generator.publish.preflight.findings import Findings, Thumbnail


class Packing(NamedTuple):
    """One archive of one kit, or its contact sheet."""

    packed: Packed  # as yet without its checksum
    deck: Deck
    archive: Archive | None
    entries: list[Entry]
    files: dict[str, Path]  # where each entry's is
    thumbnails: dict[str, list[Thumbnail]]  # for the contact sheet

    @property
    def doing(self) -> str:
        return f"packing {self.packed.kit}: {self.archive or 'contact sheet'}"

    @property
    def weight(self) -> int:
        return len(self.deck.cards) + 10


def packings(
    kit: Kit, look: str, stage: Stage, unshipped: Collection[str], findings: Mapping[str, Findings]
) -> Iterator[Packing]:
    spec, own = kit.deck.spec, [entry for entry in stage.manifest.files if entry.kit == kit.deck.spec.name]
    volume = volume_name(spec.project.series.volume)
    stem = "-".join(filter(None, (spec.name, volume, as_name(spec.project.series.version))))
    for archive in (*get_args(Archive), None):
        chosen = (each for each in own if archive == _archive_of(each) and each.path not in unshipped)
        if entries := list(chosen) if archive else own:
            thumbnails = {} if archive else {entry.path: findings[entry.path].thumbnails for entry in entries}
            sums = [entry.sha256 for entry in entries if archive]
            sums += [sha256(jpeg) for some in thumbnails.values() for _, _, jpeg in some]
            inputs = digest(look, [entry.path for entry in entries], sums)[:24]
            path = f"{stem}-{archive}.zip" if archive else f"{stem}-contact-sheet.pdf"
            packed = Packed(path=path, kit=spec.name, volume=volume, inputs=inputs)
            files = {entry.path: stage.home(entry.path) / entry.path for entry in entries}
            yield Packing(packed, kit.deck, archive, entries, files, thumbnails)


def _archive_of(entry: Entry) -> Archive | None:
    return shipping.archive if (shipping := ROLES[entry.role].shipping) else None


def checksums(files: Iterable[tuple[str, str]]) -> bytes:
    """As `sha256sum --check` reads them."""
    return "".join(f"{digest}  {name}\n" for name, digest in files).encode()
