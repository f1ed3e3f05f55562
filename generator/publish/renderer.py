"""Turns one kit into finished files, in memory."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import structs
from pypdf import PdfReader

from generator import __version__
from generator.documents.job import Job
from generator.documents.roles import ROLES, Asset
from generator.drawing.layout.marks import Document
from generator.drawing.layout.pen import Pen
from generator.formats import EDITIONS, OutputSpec
from generator.inputs import limits
from generator.inputs.project import Project
from generator.inputs.style.theme import read_theme
from generator.problems import Log, Place, Problem, Refusal
from generator.proof.cards import digest
from generator.proof.explain import Kit, wording_for
from generator.publish.blame import Trial, blamed
from generator.publish.manifest import Entry, sha256
from generator.publish.naming import reprint_name, stem_of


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
        self._reprint = reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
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
        return self.finished(output, self.drawn(output), self.entry)

    def finished(
        self,
        output: OutputSpec,
        made: list[Document | Asset],
        entry_for: Callable[[OutputSpec, int | None], Entry],
    ) -> Iterator[File]:
        for number, each in enumerate(made, 1):
            if isinstance(each, Asset):
                entry = entry_for(output, None)
                entry = structs.replace(
                    entry,
                    path=entry.path + each.ending,
                    spoilers=entry.spoilers if each.spoilers is None else each.spoilers,
                    pages=_pages(each),
                    code=each.code,
                    side=each.side,
                )
                yield File(entry, each.data)
            else:
                entry = entry_for(output, number if len(made) > 1 else None)
                data, pages = self.job(output).pdf(each)
                yield File(structs.replace(entry, path=f"{entry.path}.pdf", pages=pages), data)

    def drawn(self, output: OutputSpec) -> list[Document | Asset]:
        """The pages, with every error and warning put at the designer's line."""
        self.job(output)  # a fault in the theme has its own line
        try:
            made = self._draw(output)
        except Refusal as refusal:
            trial = self._trial(output)
            for problem in refusal.problems:
                if problem not in self._errors:
                    self._errors[problem] = blamed(problem, self.kit, output.edition, trial)
            found = Refusal(*map(self._errors.__getitem__, refusal.problems))
            # The defaults fit, so a fault that names no cause comes from the project's templates.
            own = self.spec.project.templates[1:]
            raise found.at(Place(str(own[0]))) if own and not output.card_size else found from None
        self.note_warnings(output)
        return made

    def note_warnings(self, output: OutputSpec) -> None:
        noted, trial = self.job(output).pen.log, self._trial(output)
        for problem in noted:
            if problem.summary not in self.warnings:
                self.warnings[problem.summary] = blamed(problem, self.kit, output.edition, trial)
        noted.clear()

    def _trial(self, output: OutputSpec) -> Trial:
        @cache
        def trial(project: Project) -> list[Problem]:
            deck = replace(self.kit.deck, spec=replace(self.spec, project=project))
            log, other = Log(), KitRenderer(replace(self.kit, deck=deck))
            log.attempt(other._draw, output)
            return log + other.job(output).pen.log

        return trial

    def _draw(self, output: OutputSpec) -> list[Document | Asset]:
        job, role = self.job(output), ROLES[output.role]
        if role.sized and not role.on_paper and max(job.card_mm) > limits.CARD_SIDE:
            summary = "a card of {:g} × {:g} mm is too large for a press file or an image".format(
                *job.card_mm
            )
            raise Refusal(Problem("limit", summary, f"Keep each side to {limits.CARD_SIDE} mm or less."))
        if role.all_kits:
            return role.draw_all([(job, self.kit.explained)])
        return role.draw(job, self.kit.explained)

    def entry(self, output: OutputSpec, volume: int | None) -> Entry:
        """As yet with no ending to its path, and no pages."""
        name, role = self.spec.name, ROLES[output.role]
        return Entry(
            path=stem_of(name, output, self._reprint, volume),
            game=self.spec.game.name,
            role=output.role,
            paper=output.paper,
            edition=output.edition,
            spoilers=role.spoilers,
            pages=None,
            kit=name,
            setup=self.spec.setup.as_pack(),
            version=self.spec.project.series.version,
            fingerprint=self.fingerprint,
            card_size=self.job(output).card_mm if role.sized else None,
            trim=output.trim,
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


def _pages(asset: Asset) -> int | None:
    if asset.ending.endswith(".pdf"):
        return len(PdfReader(io.BytesIO(asset.data)).pages)
    return 1 if asset.code or asset.ending.endswith((".png", ".jpg", ".svg")) else None
