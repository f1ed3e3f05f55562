"""The phrases of one game: the installed ones, and the project's own over them. Loads no Jinja."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.caches import cached
from generator.inputs import fields
from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.tree import Items, Node, read_tree
from generator.problems import Log, Problem, Refusal, quoted, warning

JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_COMMA = "[,，、]"
_NAME = re.compile(r"""([~+]\s*)?\\?['"]+([\w-]+)\\?['"]+(\s*[~+])?""")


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
    said, shared = _said(project), _entries(installed / "words.yaml", log)
    for file in project.layers("words.yaml", f"{game}/words.yaml"):
        for key, (name, value) in _entries(file, log).items():
            known = key in defaults or key in retired
            if isinstance(value, Items) and key != "numbers":
                log.attempt(fields.text, value, "a phrase")
            if not project.owns(file):
                defaults[key] = value
            elif not known and not said.fullmatch(key):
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
        if key in successors and not said.fullmatch(key)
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


def _said(project: Project) -> re.Pattern[str]:
    """The keys that the project's own templates name, whole or as `'start_' ~ x` or `x ~ '_end'`."""
    own = _names(project.own_texts())
    # With the defaults' own beginnings, any slip after one would pass for a new phrase.
    if any(".*" in name for name in own):
        installed = _names(file for file in project.texts() if not project.owns(file))
        own -= {name for name in installed if ".*" in name}
    return re.compile("|".join(sorted(own)))


def _names(files: Iterable[Path]) -> set[str]:
    return {name for file in files for name in _names_in(file)}


@cached(64)
def _names_in(file: Path) -> set[str]:
    code = " ".join(JINJA.findall(re.sub(r"(?m)^\s*#.*", "", read_text(file))))
    return {
        f"{'.*' if before else ''}{fields.plain_name(name)}{'.*' if after else ''}"
        for before, name, after in _NAME.findall(code)
        if name.strip("_-")
    }


def _entries(file: Path, log: Log) -> dict[str, tuple[Node, Node]]:
    return fields.entries(_tree(file), "the wording", log)


_tree = cached(16)(read_tree)
