"""Text that knows which of the designer's lines it came from, so that a fault on a page can name one."""

from markupsafe import Markup

from generator.problems import Origin, Place


class _Text(str):
    origins: tuple[Origin, ...]


class _Markup(Markup):
    origins: tuple[Origin, ...]


def origins_of(*texts: object) -> tuple[Origin, ...]:
    return tuple(origin for text in texts for origin in getattr(text, "origins", ()))


def traced(text: str, origins: tuple[Origin, ...]) -> str:
    if origins:
        text = _Text(text)
        text.origins = origins
    return text


def traced_markup(markup: str, origins: tuple[Origin, ...]) -> Markup:
    said = _Markup(markup)
    said.origins = origins
    return said


def written_at(text: str, place: Place | None, usual: int) -> str:
    """`usual` is about how many characters such a text has."""
    return traced(text, (Origin(text, place, len(text) / usual),) if text and place else ())
