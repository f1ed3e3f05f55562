"""Turns kits into finished files, in memory."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from msgspec import structs

from generator.documents.drawers import DRAWERS
from generator.documents.erratum_words import erratum_style
from generator.documents.job import Asset, Job
from generator.documents.roles import ROLES, CoveredSheets, Sheets
from generator.drawing.layout.marks import Document
from generator.drawing.layout.pen import Pen
from generator.formats import OutputSpec
from generator.inputs import limits
from generator.inputs.style.theme import read_theme
from generator.inputs.style.wording import Wording
from generator.problems import Log, Problem, Refusal, with_new
from generator.proof.cards import KitSpec
from generator.proof.explain import Deck, Kit
from generator.publish.blame import blamed
from generator.publish.digests import digests_of, labelled
from generator.publish.manifest import Entry, Included
from generator.publish.naming import stem_of


class File(NamedTuple):
    entry: Entry
    data: bytes


class Renderer:
    """It reads each kit's wording and themes once, so a new one is needed when they change."""

    def __init__(self) -> None:
        self._words: dict[KitSpec, Wording] = {}
        self._pens: dict[tuple[KitSpec, str], Pen] = {}

    def words(self, spec: KitSpec) -> Wording:
        if spec not in self._words:
            self._words[spec] = spec.wording()
        return self._words[spec]

    def job(self, deck: Deck, output: OutputSpec) -> Job:
        spec = deck.spec
        if (key := (spec, output.edition)) not in self._pens:
            theme = read_theme(spec.project, spec.game.name, output.edition)
            self._pens[key] = Pen(theme, self.words(spec), theme.sizes["scale"])
        return Job(deck, output, self._pens[key])

    def lay_out(self, kits: Sequence[Kit], output: OutputSpec, log: Log) -> None:
        """Logs all that drawing would find."""
        log.attempt(list, self._pages(kits, output, log, layout_only=True))

    def files(self, kits: Sequence[Kit], output: OutputSpec, log: Log, reprint: str = "") -> Iterator[File]:
        """`kits` is one, unless the role holds them all. `log` gains the warnings."""
        job, made = self.job(kits[0].deck, output), self._pages(kits, output, log)
        for number, (each, following) in enumerate(pairwise(chain(made, [None])), 1):
            if isinstance(each, Document):
                data, pages = job.pdf(each)
                volume = number if following or number > 1 else None
                asset = Asset(".pdf", data, pages=pages, boxes=each.pages)
                yield File(_entry(job, kits, reprint, asset, volume), data)
            elif each:
                yield File(_entry(job, kits, reprint, each), each.data)

    def _pages(
        self, kits: Sequence[Kit], output: OutputSpec, log: Log, layout_only: bool = False
    ) -> Iterator[Document | Asset]:
        role, warnings = ROLES[output.role], Log()
        jobs = [replace(self.job(kit.deck, output), log=warnings, layout_only=layout_only) for kit in kits]
        _check_size(jobs[0])
        answers = [kit.explained if role.needs_answers else () for kit in kits]
        try:
            made = DRAWERS[output.role](list(zip(jobs, answers, strict=True)))
            for each in [made] if isinstance(made, Document) else made:
                warnings.extend(each.warnings if isinstance(each, Document) else ())
                yield each
        except Refusal as refusal:
            raise Refusal(*(blamed(problem, jobs) for problem in refusal.problems)) from None
        file = stem_of(None if role.all_kits else jobs[0].spec.name, output).partition("/")[2]
        for warning in with_new([], warnings):
            log.append(replace(blamed(warning, jobs), evidence=(f"as in {file}",) if warning.culprit else ()))


def _check_size(job: Job) -> None:
    role = ROLES[job.output.role]
    if role.sized and not isinstance(role, Sheets) and max(job.card_mm) > limits.CARD_SIDE:
        summary = "a card of {:g} × {:g} mm is too large for a press file or an image".format(*job.card_mm)
        raise Refusal(Problem("limit", summary, f"Keep each side to {limits.CARD_SIDE} mm or less."))


def _entry(job: Job, kits: Sequence[Kit], reprint: str, asset: Asset, volume: int | None = None) -> Entry:
    spec, output, role = job.spec, job.output, ROLES[job.output.role]
    entry = Entry(
        path=stem_of(None if role.all_kits else spec.name, output, reprint, volume) + asset.ending,
        game=spec.game.name,
        role=output.role,
        paper=output.paper,
        edition=output.edition,
        spoilers=role.spoilers if asset.spoilers is None else asset.spoilers,
        pages=asset.pages,
        kit=spec.name,
        setup=spec.setup.as_pack(),
        definition=spec.game.definition,
        finales=tuple(sheet.seal for sheet in job.deck.finales),
        version=str(spec.project.series.version),
        fingerprint="",
        card_size=job.card_mm if role.sized else None,
        trim=output.trim,
        stock=output.stock,
        flip=output.flip,
        offset=output.offset if any(output.offset) else None,
        reprint=bool(reprint),
        volume=volume,
        code=asset.code,
        side=asset.side,
        digests=digests_of(labelled(asset.boxes)) if asset.boxes and not role.all_kits else None,
        voice=erratum_style(job) if isinstance(role, CoveredSheets) and "answer" in role.shows else None,
    )
    if not role.all_kits:
        return entry
    specs = (kit.deck.spec for kit in kits)
    included = tuple(
        Included(each.name, each.game.name, each.setup.as_pack(), each.game.definition) for each in specs
    )
    return structs.replace(entry, game=None, kit=None, setup={}, definition=None, kits=included)
