"""Turns a game's own objects into plain facts, so that a phrase sees only the names that are offered."""

from collections.abc import Mapping
from typing import Any

Offered = Mapping[type, str]  # for each class, the attributes that phrases may use, parted by spaces
_PLAIN = (int, str, float, type(None))


def plain_facts(facts: Mapping[str, Any], offered: Offered) -> dict[str, Any]:
    """Only dicts, lists, strings, numbers and None. A set becomes a sorted list."""
    made: dict[int, tuple[object, object]] = {}  # it holds each object too, so that no id is used twice

    def plain(value: Any) -> Any:
        if isinstance(value, _PLAIN):
            return value
        if names := offered.get(type(value)):
            if id(value) not in made:  # a step refers to earlier ones many times over
                made[id(value)] = value, {name: plain(getattr(value, name)) for name in names.split()}
            return made[id(value)][1]
        if type(value) in (list, tuple, set, frozenset):
            return list(map(plain, sorted(value) if isinstance(value, set | frozenset) else value))
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        raise TypeError(f"the game's facts.py offers no names for a {type(value).__name__}")

    return {key: plain(value) for key, value in facts.items()}
