"""Every word that players read comes from here: Jinja templates, and phrases from `words.yaml`.

All output is markup with `<b>` and `<i>`. Values are escaped on the way in, so a pack's text is data.
"""

import re
import traceback
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from types import CodeType

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from generator.inputs import fields
from generator.inputs.files import read_text
from generator.inputs.project import Project
from generator.inputs.style.markup import parse, plain, with_entities
from generator.inputs.tree import Node, read_tree
from generator.problems import Log, Place, Problem, Refusal

# Every environment here has the same settings, so they can share compiled phrases.
_CODE: dict[str, CodeType] = {}


class Wording:
    def __init__(self, project: Project, game: str, facts: Mapping[str, object]) -> None:
        self._project, self._game = project, game
        self._phrases, self.warnings = _read_phrases(project, game)
        self._jinja = SandboxedEnvironment(
            loader=_Templates(project),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            optimized=False,
        )
        self._jinja.filters.update(
            word=self._number_word, listed=self._listed, span=self._span, signed=signed
        )
        self._jinja.globals.update(facts, say=self.say, series=project.series)
        self._compiled: dict[str, Template] = {}
        self._said: dict[object, Markup] = {}

    def say(self, key: str, /, **values: object) -> Markup:
        """A phrase, as markup."""
        if not all(type(value) in (str, int) for value in values.values()):
            return self._say(key, values)
        if (asked := (key, *values.items())) not in self._said:
            self._said[asked] = self._say(key, values)
        return self._said[asked]

    def _say(self, key: str, values: Mapping[str, object]) -> Markup:
        node = self._phrase(key)
        try:
            said = _text(node)
            if "{" in said:
                said = self._template(said).render(values)
        except Refusal:
            raise
        except Exception as error:  # a template can raise anything
            raise _mistake(error, node.place) from error
        said = with_entities(re.sub("[ \n]+", " ", said).strip(" "))
        if "<" in said or "&" in said:
            parse(f"<p>{said}</p>", [node.place])
        return Markup(said)

    def _phrase(self, key: str) -> Node:
        if key in self._phrases:
            return self._phrases[key]
        file = self._project.templates[-1] / self._game / "words.yaml"
        remedy = f"Add `{key}:` and its words, or mend the `say` that asks for it."
        raise Refusal(Problem("schema", f'there is no phrase "{key}"', remedy, Place(str(file))))

    def _template(self, source: str) -> Template:
        if source not in self._compiled:
            if source not in _CODE:
                _CODE[source] = self._jinja.compile(source)
            self._compiled[source] = Template.from_code(self._jinja, _CODE[source], self._jinja.globals)
        return self._compiled[source]

    def plain(self, key: str, /, **values: object) -> str:
        """A phrase, as plain text."""
        return plain(self.say(key, **values))

    def place(self, key: str) -> Place:
        return self._phrase(key).place

    def render(self, name: str, /, **values: object) -> Markup:
        try:
            return Markup(self._jinja.get_template(name).render(values))
        except Refusal:
            raise
        except Exception as error:
            raise _mistake(error, self._place_of(error, name)) from error

    def file(self, name: str) -> Path:
        if not (found := self._project.layers(name)):
            place = Place(str(self._project.templates[-1] / name))
            raise Refusal(Problem("io", "this template is missing", "Write it.", place))
        return found[-1]

    def _place_of(self, error: Exception, name: str) -> Place:
        """Jinja rewrites tracebacks so that their frames name the template's own lines."""
        frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        ours = [frame for frame in frames if any(map(Path(frame[0]).is_relative_to, self._project.templates))]
        file, line = ours[-1] if ours else (str(self.file(name)), 1)
        lines = read_text(Path(file)).split("\n")
        return Place(file, line, 1, lines[min(line or 1, len(lines)) - 1])

    def _number_word(self, number: int) -> Markup:
        words = self.say("numbers").split()
        return Markup(words[number]) if number < len(words) else escape(number)

    def _listed(self, items: Iterable[object], last: str = "and") -> Markup:
        *rest, final = map(escape, items)
        return self.say(f"list_{last}", first=Markup(", ").join(rest), last=final) if rest else final

    def _span(self, pages: range) -> Markup:
        return self.say("page_span", first=pages[0], last=pages[-1])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


def _mistake(error: Exception, place: Place) -> Refusal:
    kind = "syntax" if isinstance(error, TemplateSyntaxError) else "schema"
    what = getattr(error, "message", None) or error
    remedy = "Compare it with the default, which `revel init --templates` copies out."
    return Refusal(Problem(kind, f"the template fails: {type(error).__name__}: {what}", remedy, place))


def _read_phrases(project: Project, game: str) -> tuple[dict[str, Node], list[Problem]]:
    """Each phrase; and a warning for each of the project's that nothing prints any more."""
    log, installed = Log(), project.templates[0]
    phrases: dict[str, Node] = {}
    successors: dict[str, str] = {}
    # A retired phrase keeps its words, since a project's own templates may still say it.
    for file in (*installed.glob("retired*.yaml"), *installed.glob(f"{game}/retired*.yaml")):
        for key, (_, value) in fields.entries(_phrase_file(file, file.stat().st_mtime_ns), "it", log).items():
            given = fields.mapping(value, "a retired phrase", log, ("successor", "text"))
            phrases[key], successors[key] = given["text"], fields.text(given["successor"], "a phrase's name")
    own: dict[str, Node] = {}
    for file in project.layers("words.yaml", f"{game}/words.yaml", f"{game}/steps.yaml"):
        tree = _phrase_file(file, file.stat().st_mtime_ns)
        if file.is_relative_to(installed):
            phrases |= {key: value for key, (_, value) in fields.entries(tree, "the wording", log).items()}
        else:
            own |= fields.mapping(tree, "the wording", log, optional=list(phrases))
    if log:
        raise Refusal(*log)
    return phrases | own, [
        Problem(
            "retired",
            f'the phrase "{key}" is no longer printed',
            f'Its successor is "{successors[key]}".',
            node.place,
            severity="warning",
        )
        for key, node in own.items()
        if key in successors
    ]


@lru_cache(maxsize=16)
def _phrase_file(file: Path, modified: int) -> Node:
    return read_tree(file)


@lru_cache(maxsize=1024)
def _text(node: Node) -> str:
    return fields.text(node, "a phrase")


class _Templates(BaseLoader):
    """Finds the project's file before the installed one, and decodes it as a pack would be."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        inside = not Path(template).is_absolute() and ".." not in Path(template).parts
        if not (inside and (found := self._project.layers(template))):
            raise TemplateNotFound(template)
        return read_text(found[-1]), str(found[-1]), None
