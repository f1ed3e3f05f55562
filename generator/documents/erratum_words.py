"""The wording and colours of an erratum, which is made from an output folder with no project at hand.

A build therefore notes them in the manifest, as the project says them.
"""

from dataclasses import replace

from markupsafe import Markup

from generator.documents.job import Job
from generator.inputs.style.theme import Theme
from generator.inputs.style.wording import Wording
from generator.proof.cards import KitSpec

Voice = dict[str, dict[str, str]]  # "words", "series" and "inks", each by name

_OWN = (
    "lead",
    "nothing",
    "list",
    "added",
    "removed",
    "card",
    "answer",
    "hints",
    "hint",
    "folding",
    "end",
    "end_text",
)
_PHRASES = (
    *("language", "title", "series_volume", "what_erratum", "document_title", "footer", "ruler"),
    *(f"erratum_{name}" for name in _OWN),
    *(f"guide_step_{number}" for number in range(1, 6)),
)
_SERIES = ("name", "volume", "publisher", "copyright", "url")
_INKS = ("accent", "solid", "tint", "wash")
_STAND_INS = {
    "page": 98761,
    "pages": 98762,
    "number": 98763,
}  # for the only values that are not known until then


def voice_of(job: Job) -> Voice:
    words, series = job.pen.words, job.spec.project.series
    return {
        "words": {key: str(words.say(key, what=job.what("erratum"), **_STAND_INS)) for key in _PHRASES},
        "series": {name: str(getattr(series, name)) for name in _SERIES},
        "inks": {name: bytes(job.pen.theme.inks[name]).hex() for name in _INKS},
    }


class NotedWording(Wording):
    """Says what was noted; and anything else, as the project at hand does."""

    def __init__(self, spec: KitSpec, noted: dict[str, str]) -> None:
        super().__init__(spec.project, spec.game.name, {"setup": spec.setup})
        self._noted = noted

    def say(self, key: str, /, **values: object) -> Markup:
        if key not in self._noted:
            return super().say(key, **values)
        said = self._noted[key]
        for name, stand_in in _STAND_INS.items():
            said = said.replace(str(stand_in), str(values.get(name)))
        return Markup(said)


def in_inks(theme: Theme, noted: dict[str, str]) -> Theme:
    inks = {name: (rgb[0], rgb[1], rgb[2]) for name, text in noted.items() for rgb in [bytes.fromhex(text)]}
    return replace(theme, inks=theme.inks | inks)
