"""Finds inks that are printed on one another, and are too alike to read."""

from collections.abc import Iterator

from generator.inputs.project import Project
from generator.inputs.style.colours import contrast
from generator.inputs.style.theme import Theme
from generator.problems import Problem, warning

_SHEET = "the white of the sheet"
_GROUNDS = ("paper", "tint", _SHEET)
# An ink, the grounds it lies on, and the least ratio: WCAG's, for body text and for bold or large text.
_PRINTED = (
    ("text", _GROUNDS, 4.5),
    ("soft", _GROUNDS, 4.5),
    ("accent", _GROUNDS, 3),
    ("on_solid", ("solid",), 3),
    ("screen", (_SHEET,), 3),
)


def poor_contrasts(theme: Theme, project: Project) -> Iterator[Problem]:
    """One warning for each of the project's own inks that is at fault."""
    colours, blamed = theme.inks | {_SHEET: (255, 255, 255)}, set()
    for ink, grounds, least in _PRINTED:
        for ground in grounds:
            ratio = contrast(colours[ink], colours[ground])
            # Of two own inks, a colour is likelier to be the designer's choice than a grey.
            names = sorted((ink, ground), key=lambda name: len(set(colours[name])) == 1)
            places = filter(None, (theme.places.get(("inks", name)) for name in names))
            place = next((each for each in places if project.owns(each.file)), None)
            if ratio < least and place and place not in blamed:
                blamed.add(place)
                summary = f"{ink} on {ground} is hard to read: its contrast is {ratio:.1f} to 1"
                remedy = f"Make one of the two darker or lighter, for {least:g} to 1 or more."
                yield warning("contrast", summary, remedy, place)
