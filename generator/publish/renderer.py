"""Turns one kit into finished files, in memory."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from generator import __version__
from generator.documents.job import Job
from generator.documents.roles import ROLES, Asset
from generator.drawing.layout.pen import Pen
from generator.formats import CARD_SIZES, OutputSpec
from generator.inputs.style.theme import read_theme
from generator.problems import Place, Refusal
from generator.proof.cards import digest
from generator.proof.explain import Kit, wording_for
from generator.publish.manifest import Entry


class File(NamedTuple):
    entry: Entry
    data: bytes


class KitRenderer:
    def __init__(self, whole: Kit, codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kit = whole.only(codes) if codes else whole
        self.spec = whole.deck.spec
        self.words = wording_for(self.spec)
        self._whole = whole
        self._reprint = _reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
        self._pens: dict[str, Pen] = {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change what the kit's files say."""
        project = self.spec.project
        cards = [
            (
                card.code,
                card.title,
                card.practice,
                card.grade,
                card.story,
                card.puzzle.as_pack(),
                each.ending,
                each.own_hints,
            )
            for each in self._whole.explained
            for card in [each.card]
        ]
        series = {key: value for key, value in asdict(project.series).items() if key != "places"}
        return digest(__version__, project.fingerprint(), series, self.spec.title, cards)

    def job(self, output: OutputSpec) -> Job:
        if output.edition not in self._pens:
            theme = read_theme(self.spec.project, self.spec.game.name, output.edition)
            self._pens[output.edition] = Pen(theme, self.words, theme.sizes["scale"])
        return Job(self.kit.deck, output, self._pens[output.edition])

    def files(self, output: OutputSpec) -> Iterator[File]:
        try:
            yield from self._files(output)
        except Refusal as refusal:
            # The defaults fit, so a fault that names no cause comes from the project's templates.
            own = self.spec.project.templates[1:]
            raise refusal.at(Place(str(own[0]))) if own and not output.card_size else refusal from None

    def _files(self, output: OutputSpec) -> Iterator[File]:
        job = self.job(output)
        made = ROLES[output.role].draw(job, self.kit.explained)
        for number, each in enumerate(made, 1):
            if isinstance(each, Asset):
                entry = self._entry(job, each.ending, 1 if each.code else None)
                yield File(replace(entry, code=each.code, side=each.side), each.data)
            else:
                data, pages = job.pdf(each)
                yield File(self._entry(job, ".pdf", pages, number if len(made) > 1 else None), data)

    def _entry(self, job: Job, ending: str, pages: int | None, volume: int | None = None) -> Entry:
        output, name, role = job.output, self.spec.name, ROLES[job.output.role]
        size = None
        if output.card_size:
            named = (key for key, known in CARD_SIZES.items() if known == output.card_size)
            size = next(named, "{:g}x{:g}".format(*output.card_size))
        edition = output.edition if output.edition != "standard" else None
        parts = (
            name,
            output.role,
            self._reprint,
            f"vol{volume}" if volume else None,
            size,
            edition,
            output.paper,
        )
        return Entry(
            path=f"{name}/{'-'.join(filter(None, parts))}{ending}",
            game=self.spec.game.name,
            role=output.role,
            paper=output.paper,
            edition=output.edition,
            spoilers=role.spoilers,
            pages=pages,
            kit=name,
            setup=self.spec.setup.as_pack(),
            version=self.spec.project.series.version,
            fingerprint=self.fingerprint,
            card_size=job.card_mm if role.sized else None,
            flip=output.flip,
            offset=output.offset if any(output.offset) else None,
            reprint=bool(self._reprint),
            volume=volume,
        )


def _reprint_name(codes: list[str]) -> str:
    return f"reprint-{'+'.join(codes) if len(codes) < 4 else digest(codes)[:6]}"
