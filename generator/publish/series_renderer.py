"""Turns all the kits together into one file, such as a book."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from generator.documents.roles import ROLES
from generator.formats import OutputSpec
from generator.problems import Refusal
from generator.proof.cards import digest
from generator.publish.manifest import Entry, Included
from generator.publish.naming import stem_of
from generator.publish.renderer import File, KitRenderer


class SeriesRenderer:
    def __init__(self, parts: Sequence[KitRenderer]) -> None:
        self._parts = [part for part in parts if part.kit.explained]
        self.fingerprint = digest({part.spec.name: part.fingerprint for part in self._parts})

    def files(self, output: OutputSpec) -> Iterator[File]:
        try:
            kits = [(part.job(output), part.kit.explained) for part in self._parts]
            for job, _ in kits:
                job.pen.log.clear()
            made = list(ROLES[output.role].draw_all(kits))
        except Refusal as refusal:
            if any(problem.kind in ("glyph", "overflow") for problem in refusal.problems):
                for part in self._parts:  # alone, the kit at fault finds the designer's line
                    part.drawn(output)
            raise
        for part in self._parts:
            part.note_warnings(output)
        yield from self._parts[0].finished(output, made, self._entry)

    def _entry(self, output: OutputSpec, volume: int | None) -> Entry:
        entry = self._parts[0].entry(output, volume)
        specs = [part.spec for part in self._parts]
        return structs.replace(
            entry,
            path=stem_of(None, output, volume=volume),
            game=None,
            kit=None,
            setup={},
            kits=tuple(Included(spec.name, spec.game.name, spec.setup.as_pack()) for spec in specs),
            fingerprint=self.fingerprint,
        )
