"""`revel untranslated`: the phrases that a project still prints as they were shipped."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.inputs.files import read_text
from generator.inputs.project import Project, grid_games
from generator.inputs.style import phrases, syntax
from generator.inputs.style.headroom import shown
from generator.proof.prove import prove


def untranslated(paths: Sequence[Path]) -> str:
    """As YAML to paste, under the name of the file that each part belongs in."""
    files: dict[str, dict[str, str]] = {}
    for spec, _ in prove(paths).require_all():
        for name, left in _left(spec.project, spec.game.name):
            files.setdefault(name, {}).update(left)
    lines = []
    for name, left in files.items():
        lines += [f"# templates/{name}"]
        lines += [f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in left.items()]
    return "".join(f"{line}\n" for line in lines)


def _left(project: Project, game: str) -> Iterator[tuple[str, dict[str, str]]]:
    read = phrases.read_phrases(project, game)
    for key, node in read.defaults.items():
        text = phrases.text(node)
        if phrases.text(read.own.get(key, node)) == text and _has_words(text):
            yield Path(node.source.file).relative_to(project.templates[0]).as_posix(), {key: text}
    for name in ("rules.html", f"{game}/rules.html")[game in grid_games(project.templates) :]:
        if len(set(map(read_text, project.layers(name)))) == 1:
            yield f"{name}: all of it", {}


def _has_words(phrase: str) -> bool:
    return any(character.isalpha() for text in syntax.words(phrase) for character in shown(text))
