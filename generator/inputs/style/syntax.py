"""What a template or a phrase holds, read from Jinja's syntax tree without running it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.caches import cached
from generator.inputs.fields import plain_name
from generator.inputs.files import read_text
from generator.inputs.project import Project, files_in
from generator.inputs.tree import Pairs, Scalar, read_tree
from generator.problems import Log

ANY = "\0"  # in a name, a part that is only known once the template runs
_INCLUDES = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)
_JINJA = Environment()


@cached(2048)
def tree(source: str) -> nodes.Template | None:
    """None if it is broken, which is reported when it is compiled."""
    try:
        return _JINJA.parse(source)
    except TemplateSyntaxError:
        return None


def strings(source: str) -> set[str]:
    """Each text that its expressions spell out or put together. A broken template might spell any."""
    if not (parsed := tree(source)):
        return {ANY}
    found = parsed.find_all((nodes.Const, nodes.Concat, nodes.Add))
    return {text for node in found for text in _spellings(node, {}) if text.strip(f"{ANY}_- ")}


def reads(source: str, name: str, attribute: str) -> bool:
    """Whether it has `name.attribute` or `name["attribute"]`."""
    owner = nodes.Name(name, "load")
    wanted = nodes.Getattr(owner, attribute, "load"), nodes.Getitem(owner, nodes.Const(attribute), "load")
    parsed = tree(source)
    return not parsed or any(node in wanted for node in parsed.find_all((nodes.Getattr, nodes.Getitem)))


def words(source: str) -> list[str]:
    """Its text, and what stands in quotes other than a phrase's key."""
    parsed = tree(source) or nodes.Template([])
    keys = (
        call.args[0]
        for call in parsed.find_all(nodes.Call)
        if call.args and call.node == nodes.Name("say", "load")
    )
    silent = {id(node) for key in keys for node in (key, *key.find_all(nodes.Const))}
    quoted = [node.value for node in parsed.find_all(nodes.Const) if id(node) not in silent]
    texts = [node.data for node in parsed.find_all(nodes.TemplateData)]
    return texts + [text for text in quoted if isinstance(text, str)]


def pattern(names: set[str]) -> re.Pattern[str]:
    """Matches whatever one of these names could turn out to be."""
    return re.compile("|".join(".*".join(map(re.escape, name.split(ANY))) for name in sorted(names)))


def sources(file: Path) -> list[str]:
    """The Jinja in a file: each phrase of a wording, or else all of it."""
    if file.suffix != ".yaml":
        return [Log().attempt(read_text, file) or ""]
    read = Log().attempt(read_tree, file)
    values = (value for _, value in read.pairs()) if isinstance(read, Pairs) else ()
    return [value.text for value in values if isinstance(value, Scalar) and "{" in value.text]


def included(project: Project, game: str) -> list[Path]:
    """The project's files that its own templates for a game may include, at any depth."""
    folder, found = project.templates[-1], list[Path]()
    files = {file.relative_to(folder).as_posix(): file for file in files_in(folder)}
    run = list(filter(_is_run, project.own_texts(game)))
    for file in run:
        names = {name for source in sources(file) for name in _names_included(source, game)}
        # Jinja may be given a name that no listing shows, such as a hidden file's.
        named = [folder / name for name in sorted(names) if _is_file(folder / name)]
        named += [files[name] for name in filter(pattern(names).fullmatch, files)]
        found += named
        run += [other for other in dict.fromkeys(named) if other not in run]
    return found


def keys_said(project: Project) -> re.Pattern[str]:
    """Matches each key that the project's own templates may say, in any game."""

    def keys(files: Iterable[Path]) -> set[str]:
        texts = {text for file in files for source in sources(file) for text in strings(source)}
        return {ANY.join(map(plain_name, text.split(ANY))) for text in texts}

    pieces = (file for game in project.games() for file in included(project, game))
    own = keys({*filter(_is_run, project.own_texts()), *pieces})
    # With the defaults' own beginnings, any slip after one would pass for a new phrase.
    if computed := {key for key in own if ANY in key}:
        own -= computed & keys(file for file in project.texts() if _is_run(file) and not project.owns(file))
    return pattern(own)


def _is_file(path: Path) -> bool:
    with suppress(OSError):  # such as a name that is too long
        return path.is_file()
    return False


def _is_run(file: Path) -> bool:
    return file.suffix == ".html" or file.name == "words.yaml"


def _names_included(source: str, game: str) -> Iterator[str]:
    if "{%" in source and (parsed := tree(source)):
        for node in parsed.find_all(_INCLUDES):
            assert isinstance(node, _INCLUDES)
            yield from _spellings(node.template, {"game": game})


def _spellings(node: nodes.Node | None, known: Mapping[str, str]) -> set[str]:
    """The texts that an expression can give."""
    match node:
        case nodes.Const(value=str(text)):
            return {text}
        case nodes.Name(name=name) if name in known:
            return {known[name]}
        case nodes.CondExpr():
            return _spellings(node.expr1, known) | _spellings(node.expr2, known)
        case nodes.Concat() | nodes.Add():
            texts = {""}
            for part in node.iter_child_nodes():
                texts = {start + end for start in texts for end in _spellings(part, known)}
                texts = texts if len(texts) < 100 else {ANY}
            return {re.sub(f"{ANY}+", ANY, text) for text in texts}
    return {ANY}
