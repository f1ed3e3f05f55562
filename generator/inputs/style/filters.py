"""The filters whose result depends on the language, and so on the wording's own phrases."""

import re
from collections.abc import Callable, Iterable

from jinja2 import pass_context
from markupsafe import Markup, escape, soft_str

from generator.inputs.style.phrases import number_words


def filters_for(say: Callable[..., Markup]) -> dict[str, Callable[..., str]]:
    def word(number: int) -> Markup:
        words = number_words(str(say("numbers")))
        return Markup(words[number]) if 0 <= number < len(words) else escape(number)

    def listed(items: Iterable[object], last: str = "and") -> Markup:
        *rest, final = map(escape, items)
        return say(f"list_{last}", first=Markup(", ").join(rest), last=final) if rest else final

    def span(pages: range) -> Markup:
        return say("page_span", first=pages[0], last=pages[-1])

    def keeping_dots(text: object, letters: str, cased: str) -> str:
        """In Turkish and its neighbours, i and ı are two letters, and a capital keeps the difference."""
        if re.match(r"(?i)(tr|az|crh|gag)(?![a-z])", say("language")):
            return soft_str(text).translate(str.maketrans(letters, cased))
        return soft_str(text)

    def upper(text: object) -> str:
        return keeping_dots(text, "i", "İ").upper()

    def lower(text: object) -> str:
        return keeping_dots(text, "Iİ", "ıi").lower()

    def capitalize(text: object) -> str:
        whole = soft_str(text)
        return keeping_dots(whole[:1], "i", "İ").capitalize() + lower(whole[1:])

    filters: list[Callable[..., str]] = [word, listed, span, upper, lower, capitalize]
    return {each.__name__: _late(each) for each in filters}


def _late(work: Callable[..., str]) -> Callable[..., str]:
    """Or Jinja would work out `3 | word` as it compiles, and other wordings would share the result."""
    return pass_context(lambda _, *args, **kwargs: work(*args, **kwargs))
