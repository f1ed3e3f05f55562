"""Turns one kit into finished files, in memory."""

import io
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from msgspec import structs
from pypdf import PdfReader

from generator.documents.erratum_words import voice_of
from generator.documents.job import Job
from generator.documents.roles import ROLES, Asset
from generator.drawing.layout.marks import Document
from generator.drawing.layout.pen import Pen
from generator.formats import OutputSpec
from generator.inputs import limits
from generator.inputs.project import Project
from generator.inputs.style.theme import read_theme
from generator.problems import Log, Place, Problem, Refusal
from generator.proof.explain import Kit
from generator.publish import fingerprints
from generator.publish.blame import Trial, blamed
from generator.publish.manifest import Entry
from generator.publish.naming import reprint_name, stem_of


class File(NamedTuple):
    entry: Entry
    data: bytes


class KitRenderer:
    def __init__(self, whole: Kit, codes: set[str] | None = None) -> None:
        """With `codes`, it reprints just those cards, in files of their own."""
        self.kit = whole.only(codes) if codes else whole
        self.spec = whole.deck.spec
        self.words = self.spec.wording()
        self.warnings: dict[str, Problem] = {}  # about the text that it has set so far, by summary
        self.latest: list[str] = []  # the summaries of those that the last output gave
        self._errors: dict[Problem, Problem] = {}  # as raised, and as blamed
        self._whole = whole
        self._reprint = reprint_name([card.code for card in self.kit.deck.cards]) if codes else ""
        self._pens: dict[str, Pen] = {}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that could change what the kit's files say, and not with another kit."""
        return fingerprints.of_kit(self._whole, fingerprints.of_look(self.spec))

    def of(self, part: Kit) -> "KitRenderer":
        """The same renderer, with some of its cards."""
        other = copy(self)
        other.kit, other.fingerprint = part, self.fingerprint
        return other

    def job(self, output: OutputSpec) -> Job:
        if output.edition not in self._pens:
            theme = read_theme(self.spec.project, self.spec.game.name, output.edition)
            self._pens[output.edition] = Pen(theme, self.words, theme.sizes["scale"])
        return Job(self.kit.deck, output, self._pens[output.edition])

    def files(self, output: OutputSpec) -> Iterator[File]:
        return self.finished(output, self._drawing(output), self.entry)

    def finished(
        self,
        output: OutputSpec,
        made: Iterable[Document | Asset],
        entry_for: Callable[[OutputSpec, int | None], Entry],
    ) -> Iterator[File]:
        for number, (each, following) in enumerate(pairwise(chain(made, [None])), 1):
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
            elif each:
                entry = entry_for(output, number if following or number > 1 else None)
                data, pages = self.job(output).pdf(each)
                yield File(structs.replace(entry, path=f"{entry.path}.pdf", pages=pages), data)

    def drawn(self, output: OutputSpec) -> list[Document | Asset]:
        """The pages, with every error and warning put at the designer's line."""
        return list(self._drawing(output))

    def _drawing(self, output: OutputSpec) -> Iterator[Document | Asset]:
        self.job(output).pen.log.clear()  # a fault in the theme has its own line
        try:
            yield from self._draw(output)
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

    def note_warnings(self, output: OutputSpec) -> None:
        noted, trial = self.job(output).pen.log, self._trial(output)
        file = stem_of(None if ROLES[output.role].all_kits else self.spec.name, output)
        where = f"as in {file.partition('/')[2]}"
        self.latest = list(dict.fromkeys(problem.summary for problem in noted))
        for problem in noted:
            if problem.summary not in self.warnings:
                found = blamed(problem, self.kit, output.edition, trial)
                self.warnings[problem.summary] = replace(found, evidence=(where,)) if found.culprit else found

    def _trial(self, output: OutputSpec) -> Trial:
        @cache
        def trial(project: Project) -> list[Problem]:
            deck = replace(self.kit.deck, spec=replace(self.spec, project=project))
            log, other = Log(), KitRenderer(replace(self.kit, deck=deck))
            log.attempt(lambda: list(other._draw(output)))
            return log + other.job(output).pen.log

        return trial

    def _draw(self, output: OutputSpec) -> Iterator[Document | Asset]:
        job, role = self.job(output), ROLES[output.role]
        if role.sized and not role.on_paper and max(job.card_mm) > limits.CARD_SIDE:
            summary = "a card of {:g} × {:g} mm is too large for a press file or an image".format(
                *job.card_mm
            )
            raise Refusal(Problem("limit", summary, f"Keep each side to {limits.CARD_SIDE} mm or less."))
        cards = self.kit.explained
        for each in role.draw_all([(job, cards)]) if role.all_kits else role.draw(job, cards):
            job.pen.log.extend(each.warnings if isinstance(each, Document) else ())
            yield each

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
            voice=voice_of(self.job(output)) if role.safe_ends and role.shows else None,
        )


def _pages(asset: Asset) -> int | None:
    if asset.ending.endswith(".pdf"):
        return len(PdfReader(io.BytesIO(asset.data)).pages)
    return 1 if asset.code or asset.ending.endswith((".png", ".jpg", ".svg")) else None
