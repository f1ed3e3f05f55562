"""Values, cards and whole packs as YAML text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from generator.games.game import AnyGame
from generator.games.puzzle import Setup

Written = Mapping[str, Any]  # a card as a pack writes it

# Narrower than YAML's own rule, so that nothing looks like a comment, a key or a quotation.
_PLAIN = re.compile(r"\w(?:[\w ,;.'!()/<=>+-]*[\w.!)])?")


@dataclass(frozen=True)
class Writer:
    encoding: str = "utf-8"

    def quoted(self, text: str) -> str:
        return f'"{"".join(map(self._escaped, text))}"'

    def _escaped(self, character: str) -> str:
        if character in '"\\':
            return f"\\{character}"
        if character.isprintable() and character.encode(self.encoding, "ignore"):
            return character
        return character.encode("unicode_escape").decode()

    def value(self, value: object, in_brackets: bool = False) -> str:
        """On one line, and quoted wherever any YAML reader could take it for something else."""
        if isinstance(value, dict):
            return f"{{{', '.join(self.pair(*pair) for pair in value.items())}}}"
        if isinstance(value, list):
            return f"[{', '.join(self.value(item, in_brackets=True) for item in value)}]"
        if not isinstance(value, str):
            return str(value).lower()
        quoted = self.quoted(value)
        is_plain = _PLAIN.fullmatch(value) and quoted[1:-1] == value and not (in_brackets and "," in value)
        return value if is_plain and not _looks_typed(value) else quoted

    def pair(self, key: str, value: object) -> str:
        return f"{self.value(key, in_brackets=True)}: {self.value(value, in_brackets=True)}"

    def entry(self, key: str, value: object) -> list[str]:
        """A key's lines. A list of anything but single words and numbers gets a line an item."""
        if isinstance(value, list) and not all(str(item).isalnum() for item in value):
            items = [self.value(item) for item in value]
            if all(isinstance(item, str) and " " not in item for item in value):  # a grid's rows line up
                items = [self.quoted(item) for item in value]
            return [f"{key}:", *(f"  - {item}" for item in items)]
        return [f"{key}: {self.value(value)}"]

    def cards(self, cards: Sequence[Written], comments: Mapping[str, str]) -> Iterator[str]:
        """The lines of a list of cards. `comments` are by code."""
        for card in cards:
            first, *rest = (line for pair in card.items() for line in self.entry(*pair))
            yield f"- {first}  # {comments[card['code']]}" if comments.get(card["code"]) else f"- {first}"
            yield from (f"  {line}" for line in rest)


def _looks_typed(text: str) -> bool:
    """As a number, a date, true or null."""
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return not tag.endswith(":str") or bool(re.fullmatch("[0-9]+(?:[eE][+-]?[0-9]+)?", text))


def pack_text(
    game: AnyGame,
    setup: Setup,
    cards: Sequence[Written],
    comments: Mapping[str, str],
    title: str = "",
    slug: str = "",
) -> str:
    writer = Writer()
    head = {
        "game": game.name,
        "title": title,
        "slug": slug,
        "setup": setup != game.classic and setup.as_pack(),
    }
    lines = [f"{key}: {writer.value(value)}" for key, value in head.items() if value]
    return "\n".join([*lines, "challenges:", *(f"  {line}" for line in writer.cards(cards, comments)), ""])
