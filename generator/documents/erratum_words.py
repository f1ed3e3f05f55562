"""The wording and colours of an erratum, which is made from an output folder with no project at hand.

A build therefore notes them in the manifest, as the project says them.
"""

from contextlib import suppress
from dataclasses import replace

from markupsafe import Markup

from generator.documents.answers.hints import LEVELS
from generator.documents.job import Job
from generator.inputs.style.theme import Theme
from generator.inputs.style.wording import Wording
from generator.problems import Refusal
from generator.proof.cards import KitSpec

ErratumStyle = dict[str, dict[str, str]]  # "words", "series", "inks" and "sizes", each by name

_OWN = ("lead", "nothing", "list", "added", "removed", "card", "answer", "hint_slips", "folding", "end")
_PHRASES = (
    *("language", "title", "series_volume", "what_erratum", "document_title", "ruler", "guide_too_far"),
    *(f"erratum_{name}" for name in (*_OWN, "end_text", "finale")),
    *(f"guide_step_{number}" for number in range(1, 6)),
)
_SERIES = ("name", "volume", "publisher", "copyright", "url")
_INKS = ("accent", "solid", "tint", "wash", "screen")
_SIZES = ("scale", "smallest")  # a slip's folds follow from them


def erratum_style(job: Job) -> ErratumStyle:
    say, theme, what = job.pen.words.say, job.pen.theme, job.what("erratum")
    words = {key: say(key, what=what) for key in _PHRASES}
    words |= {f"hints_column{level}": say("hints_column", number=level) for level in range(1, LEVELS + 1)}
    with suppress(Refusal):  # a footer that calculates with its numbers cannot leave blanks for them
        words["footer"] = say("footer", what=what, page="{page}", pages="{pages}")
    return {
        "words": {key: str(said) for key, said in words.items()},
        "series": {name: str(getattr(job.spec.project.series, name)) for name in _SERIES},
        "inks": {name: bytes(theme.inks[name]).hex() for name in _INKS},
        "sizes": {name: str(theme.sizes[name]) for name in _SIZES},
    }


class NotedWording(Wording):
    """Says what was noted; and anything else, as the project at hand does."""

    def __init__(self, spec: KitSpec, noted: dict[str, str]) -> None:
        super().__init__(spec.project, spec.game.name, {"setup": spec.setup})
        self._noted = noted

    def say(self, key: str, /, **values: object) -> Markup:
        if (said := self._noted.get(f"{key}{values.get('number', '')}")) is None:
            return super().say(key, **values)
        for name, value in values.items():
            said = said.replace(f"{{{name}}}", Markup.escape(value))
        return Markup(said)


def noted_theme(theme: Theme, noted: ErratumStyle) -> Theme:
    colours = {name: bytes.fromhex(text) for name, text in noted.get("inks", {}).items()}
    inks = {name: (rgb[0], rgb[1], rgb[2]) for name, rgb in colours.items()}
    sizes = {name: float(text) for name, text in noted.get("sizes", {}).items()}
    if not all(0 < size < 100 for size in sizes.values()):
        raise ValueError("no theme has such sizes")
    return replace(theme, inks=theme.inks | inks, sizes=theme.sizes | sizes)
