"""Finds answers in the designer's text that players see first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from generator.inputs.fields import letters
from generator.problems import Place, Problem, Refusal, warning
from generator.proof.cards import KitSpec, Proven
from generator.proof.finale import FinaleTexts
from generator.proof.packs import Draft, Pack

_ENDING = "the ending"
_BETWEEN = r"[\W_]+"  # words


def spoilers(draft: Draft, answer: str) -> Iterator[Problem]:
    """The card's texts that hold its own answer, even inside words."""
    for name, text, place in _texts(draft):
        if _holds(text, answer):
            yield _spoiler(f"{name} holds the answer, {answer}", place, draft.code)


def kit_spoilers(packs: Sequence[Pack], spec: KitSpec, proven: Sequence[Proven]) -> list[Problem]:
    """Texts whose whole words spell any answer, in signs or in their names. The practice card's is public."""
    own = {each.card.code: letters(each.answer) for each in proven}
    secret = {letters(each.answer): each.card.code for each in reversed(proven) if not each.card.practice}
    if not secret:
        return []
    texts = [("", "the pack's title", pack.title, pack.places["title"]) for pack in packs if pack.title]
    texts += [(draft.code, *each) for pack in packs for draft in pack.drafts for each in _texts(draft)]
    texts += [
        (draft.code, _ENDING, draft.texts.ending, draft.places["ending"])
        for pack in packs
        for draft in pack.drafts
        if draft.texts.ending
    ]
    texts += [
        ("", f"the finale's {key}", getattr(pack.finale, key), place)
        for pack in packs
        for key, place in (pack.finale.places.items() if pack.finale else ())
        if key in ("story", "hint")
    ]
    speller, found = _Speller(list(secret), _names(spec) if texts else {}), []
    for code, name, text, place in texts:
        for row in speller.rows(text):
            # A card's ending may give its own answer; anywhere else, `spoilers` has reported that.
            if row in secret and not (row == own.get(code) and (name == _ENDING or _holds(text, row))):
                whose = code if row == own.get(code) else secret[row]
                found.append(_spoiler(f"{name} spells the answer of {whose}, {row}", place, code or None))
    return found


def finale_spoilers(pack: Pack, finale: FinaleTexts) -> Iterator[Problem]:
    """Texts that have the message as whole words. Away from its sheet, that may be by chance."""
    message = re.compile(rf"(?<![^\W_]){_BETWEEN.join(finale.message.split())}(?![^\W_])")
    texts = [("the pack's title", pack.title, pack.places.get("title"))]
    texts.append(("the finale's hint", finale.hint, finale.places.get("hint")))
    for draft in pack.drafts:
        texts += [*_texts(draft), (_ENDING, draft.texts.ending, draft.places.get("ending"))]
    if message.search(letters(finale.story)):
        yield Problem("spoiler", "the finale's story holds its message", "Reword it.", finale.places["story"])
    for name, text, place in texts:
        if message.search(letters(text)):
            yield warning(
                "spoiler", f"{name} holds the finale's message", "Reword it, or players may guess.", place
            )


class _Speller:
    """Reads each text once, however many answers there are."""

    def __init__(self, answers: Sequence[str], names: Mapping[str, str]) -> None:
        sign = f"[{re.escape(''.join(sorted(set(''.join(answers)))))}]"
        row = rf"{sign}(?:[\W_]*{sign}){{{len(answers[0]) - 1}}}"
        self._row = re.compile(rf"(?<![^\W_])(?=({row})(?![^\W_]))")
        self._names = names
        self._name = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))

    def rows(self, typed: str) -> list[str]:
        texts = [letters(typed)]
        if self._names:
            texts.append(self._name.sub(lambda match: self._names[match[0]], texts[0]))
        return list(dict.fromkeys(_run_together(row) for text in texts for row in self._row.findall(text)))


def _names(spec: KitSpec) -> dict[str, str]:
    """The sign that each name stands for, as the pack, a theme's picture or a translation calls it."""
    named = list(spec.setup.as_pack().get("names", {}).items())
    with suppress(Refusal):  # a mistake in the templates is reported where they are needed
        named += spec.pictured_setup().as_pack().get("names", {}).items()
        if spec.game.worded and spec.project.own_texts(spec.game.name):
            named += spec.game.worded(spec.pictured_setup(), spec.wording()).items()
    return {letters(name): sign for sign, name in named if name}


def _texts(draft: Draft) -> Iterator[tuple[str, str, Place]]:
    spoken = draft.texts.picture.spoken if draft.texts.picture else ""
    for key, text in (("title", draft.title), ("story", draft.texts.story), ("picture", spoken)):
        if text:
            yield f"the {key}", text, draft.places[key]
    for number, hint in enumerate(draft.texts.hints, 1):
        yield f"hint {number}", hint, draft.places.get(f"hint {number}", draft.place)


def _holds(text: str, answer: str) -> bool:
    return letters(answer) in _run_together(letters(text))


def _run_together(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _spoiler(summary: str, place: Place, code: str | None) -> Problem:
    return Problem(
        "spoiler", summary, "Reword it. An answer may stand only in its own card's `ending`.", place, code
    )
