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
    on_sale: list[Entry]  # for the shop's listing: what the players' archive has
    needs_trial: bool  # some card does, so the listing must not promise otherwise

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
    on_sale = [each for each in own if _is_in("players", each)]
    # The notes count pages and cards, which can change while an archive's own files do not.
    trial = not all(each.reasoning.complete for each in kit.explained)
    cards = [(card.grade, card.practice) for card in kit.deck.cards]
    counts = [(each.path, each.pages) for each in on_sale], cards, len(kit.deck.finales), trial
    for archive in (*get_args(Archive), None):
        chosen = (each for each in own if _is_in(archive, each) and each.path not in unshipped)
        if entries := list(chosen) if archive else own:
            thumbnails = {} if archive else {entry.path: findings[entry.path].thumbnails for entry in entries}
            sums = [entry.sha256 for entry in entries if archive]
            sums += [sha256(jpeg) for some in thumbnails.values() for _, _, jpeg in some]
            inputs = digest(look, [entry.path for entry in entries], sums, counts)[:24]
            path = f"{stem}-{archive}.zip" if archive else f"{stem}-contact-sheet.pdf"
            packed = Packed(path=path, kit=spec.name, volume=volume, inputs=inputs)
            files = {entry.path: stage.home(entry.path) / entry.path for entry in entries}
            yield Packing(packed, kit.deck, archive, entries, files, thumbnails, on_sale, trial)


def _is_in(archive: Archive | None, entry: Entry) -> bool:
    if not (shipping := ROLES[entry.role].shipping):
        return False
    is_a_part = bool(shipping.part) and entry.edition == "standard"
    return archive == shipping.archive or (archive == "print-shop" and is_a_part)


def checksums(files: Iterable[tuple[str, str]]) -> bytes:
    """As `sha256sum --check` reads them."""
    return "".join(f"{digest}  {name}\n" for name, digest in files).encode()
