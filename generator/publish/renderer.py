"""Turns one kit into finished files, in memory."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import structs

from generator import __version__
from generator.documents.job import Job
from generator.documents.roles import ROLES, Asset
from generator.drawing.layout.marks import Document
from generator.drawing.layout.pen import Pen
from generator.formats import CARD_SIZES, EDITIONS, OutputSpec
from generator.inputs import limits
from generator.inputs.project import Project
from generator.inputs.style.theme import read_theme
from generator.problems import Log, Place, Problem, Refusal
from generator.proof.cards import digest
from generator.proof.explain import Kit, wording_for
from generator.publish.blame import blamed
from generator.publish.manifest import Entry, sha256


class File(NamedTuple):
    entry: Entry
    data: bytes


class KitRenderer:
    def __init__(self, whole: Kit, codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kit = whole.only(codes) if codes else whole
        self.spec = whole.deck.spec
        self.words = wording_for(self.spec)
        self.warnings: dict[str, Problem] = {}  # about the text that it has set so far, by summary
        self._errors: dict[Problem, Problem] = {}  # as raised, and as blamed
        self._whole = whole
        self._reprint = _reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
        self._pens: dict[str, Pen] = {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change what the kit's files say, and not with another kit."""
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
        return digest(__version__, _templates(project, self.spec.game.name), series, self.spec.title, cards)

    def job(self, output: OutputSpec) -> Job:
        if output.edition not in self._pens:
            theme = read_theme(self.spec.project, self.spec.game.name, output.edition)
            self._pens[output.edition] = Pen(theme, self.words, theme.sizes["scale"])
        return Job(self.kit.deck, output, self._pens[output.edition])

    def files(self, output: OutputSpec) -> Iterator[File]:
        job, made = self.job(output), self.drawn(output)
        for number, each in enumerate(made, 1):
            if isinstance(each, Asset):
                entry = self._entry(job, each.ending, 1 if each.code else None)
                yield File(structs.replace(entry, code=each.code, side=each.side), each.data)
            else:
                data, pages = job.pdf(each)
                yield File(self._entry(job, ".pdf", pages, number if len(made) > 1 else None), data)

    def drawn(self, output: OutputSpec) -> list[Document | Asset]:
        """The pages, with every error and warning put at the designer's line."""

        @cache
        def trial(project: Project) -> list[Problem]:
            deck = replace(self.kit.deck, spec=replace(self.spec, project=project))
            log, other = Log(), KitRenderer(replace(self.kit, deck=deck))
            log.attempt(other._draw, output)
            return log + other.job(output).pen.log

        noted = self.job(output).pen.log
        try:
            made = self._draw(output)
        except Refusal as refusal:
            for problem in refusal.problems:
                if problem not in self._errors:
                    self._errors[problem] = blamed(problem, self.kit, output.edition, trial)
            found = Refusal(*map(self._errors.__getitem__, refusal.problems))
            # The defaults fit, so a fault that names no cause comes from the project's templates.
            own = self.spec.project.templates[1:]
            raise found.at(Place(str(own[0]))) if own and not output.card_size else found from None
        for problem in noted:
            if problem.summary not in self.warnings:
                self.warnings[problem.summary] = blamed(problem, self.kit, output.edition, trial)
        noted.clear()
        return made

    def _draw(self, output: OutputSpec) -> list[Document | Asset]:
        job, role = self.job(output), ROLES[output.role]
        if role.sized and not role.on_paper and max(job.card_mm) > limits.CARD_SIDE:
            summary = "a card of {:g} × {:g} mm is too large for a press file or an image".format(
                *job.card_mm
            )
            raise Refusal(Problem("limit", summary, f"Keep each side to {limits.CARD_SIDE} mm or less."))
        return role.draw(job, self.kit.explained)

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


def _templates(project: Project, game: str) -> list[tuple[str, str]]:
    """The name and contents of each template that can bear on this game."""
    files = project.texts(game) + project.named_by(project.own_texts(game))
    for edition in EDITIONS:
        with suppress(Refusal):  # then nothing is drawn in that edition
            for font in read_theme(project, game, edition).fonts.values():
                files += [font.path, *font.licences()]
    return [(f"{file.parent.name}/{file.name}", sha256(file.read_bytes())) for file in dict.fromkeys(files)]


def _reprint_name(codes: list[str]) -> str:
    return f"reprint-{'+'.join(codes) if len(codes) < 4 else digest(codes)[:6]}"
