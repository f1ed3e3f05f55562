"""The phrases of one game: the installed ones, and the project's own over them."""

import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from generator.caches import cached
from generator.inputs import fields
from generator.inputs.project import Project
from generator.inputs.tree import Items, Node, read_tree
from generator.problems import Log, Problem, Refusal, quoted, warning

_COMMA = "[,，、]"


class Phrases(NamedTuple):
    defaults: dict[str, Node]  # those that are printed
    retired: dict[str, Node]  # they keep their words, since a project's own templates may still say them
    own: dict[str, Node]
    warnings: list[Problem]


def read_phrases(project: Project, game: str) -> Phrases:
    log, installed = Log(), project.templates[0]
    retired, successors = {}, {}
    for file in (*installed.glob("retired.yaml"), *installed.glob(f"{game}/retired.yaml")):
        for key, (_, value) in _entries(file, log).items():
            given = fields.mapping(value, "a retired phrase", log, ("successor", "text"))
            retired[key], successors[key] = given["text"], fields.text(given["successor"], "a phrase's name")
    defaults: dict[str, Node] = {}
    own: dict[str, Node] = {}
    said = cache(partial(_keys_said, project))  # only asked about a key that is not printed
    shared = _entries(installed / "words.yaml", log)
    for file in project.layers("words.yaml", f"{game}/words.yaml"):
        for key, (name, value) in _entries(file, log).items():
            known = key in defaults or key in retired
            if isinstance(value, Items) and key != "numbers":
                log.attempt(fields.text, value, "a phrase")
            if not project.owns(file):
                defaults[key] = value
            elif not known and not said().fullmatch(key):
                remedy = (
                    f"{fields.did_you_mean(key, defaults)}A phrase of your own needs a `say` that uses it."
                )
                log.append(name.problem(f"unknown key {quoted(fields.text(name, 'a key'))}", remedy))
            # A mere copy of a shared default must not undo what the game's own file makes of it.
            elif file.parent in project.templates and key in shared and text(value) == text(shared[key][1]):
                continue
            elif not fields.is_blank(value):
                own[key] = value
    if log:
        raise Refusal(*log)
    warnings = [
        warning(
            "retired",
            f'the phrase "{key}" is no longer printed',
            f'Its successor is "{successors[key]}".',
            node.place,
        )
        for key, node in own.items()
        if key in successors and not said().fullmatch(key)
    ]
    return Phrases(defaults, retired, own, [*warnings, *_doubtful_numbers(own, defaults)])


@cached(1024)
def text(node: Node) -> str:
    """A list is one phrase with commas, which is how `numbers` may be written."""
    parts = node.items if isinstance(node, Items) else [node]
    return ", ".join(fields.text(part, "a phrase") for part in parts)


def number_words(numbers: str) -> list[str]:
    """Parted by commas; or if there are none, by spaces; or else by no-break spaces."""
    parts = (re.split(separator, numbers) for separator in (_COMMA, " ", r"\s"))
    return [word.strip() for word in next((words for words in parts if len(words) > 1), [numbers])]


def _doubtful_numbers(own: dict[str, Node], defaults: dict[str, Node]) -> Iterator[Problem]:
    if "numbers" in own and not re.search(_COMMA, text(own["numbers"])):
        words, last = number_words(text(own["numbers"])), len(number_words(text(defaults["numbers"]))) - 1
        if len(words) > last + 1:
            summary = f"each word counts as one number, so {last} prints as {quoted(words[last])}"
            yield warning("schema", summary, "Put commas between the numbers.", own["numbers"].place)


def _keys_said(project: Project) -> re.Pattern[str]:
    from generator.inputs.style import syntax  # on demand: it loads Jinja

    return syntax.keys_said(project)


def _entries(file: Path, log: Log) -> dict[str, tuple[Node, Node]]:
    return fields.entries(_tree(file), "the wording", log)


_tree = cached(16)(read_tree)
