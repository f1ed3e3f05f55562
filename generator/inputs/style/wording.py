"""Every word that players read comes from here: Jinja templates, and phrases from `words.yaml`.

All output is markup with `<b>` and `<i>`. Values are escaped on the way in, so a pack's text is data.
"""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    compiler,
)
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from generator import caches
from generator.inputs import fields
from generator.inputs.files import place_in, read_text
from generator.inputs.project import Project
from generator.inputs.style import phrases
from generator.inputs.style.facts import Offered, plain_facts
from generator.inputs.style.filters import filters_for
from generator.inputs.style.markup import parse, plain, with_entities
from generator.inputs.traced import traced_markup
from generator.inputs.tree import Node
from generator.problems import Log, Origin, Place, Problem, Refusal

_USED: ContextVar[list[Origin]] = ContextVar("used")  # by the template that is being rendered
_BLOCK = re.compile(r"<(?:p|li|h2|h3|figure)\b")
T = TypeVar("T")


class _Bytecode(BytecodeCache):
    """To compile the templates takes longer than to use them."""

    # How they are compiled follows from this file, and from Jinja's compiler.
    _compiler = crc32(Path(__file__).read_bytes() + Path(compiler.__file__).read_bytes())

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(caches.read(f"jinja-{self._compiler}-{bucket.key}"))

    def dump_bytecode(self, bucket: Bucket) -> None:
        caches.write(f"jinja-{self._compiler}-{bucket.key}", bucket.bytecode_to_string())


_KEPT = _Bytecode()


class Wording:
    def __init__(
        self, project: Project, game: str, facts: Mapping[str, object], offered: Offered | None = None
    ) -> None:
        self._project, self._game, self._offered = project, game, offered or {}
        self._read = phrases.read_phrases(project, game)
        self._phrases = self._read.retired | self._read.defaults | self._read.own
        self._jinja = SandboxedEnvironment(
            loader=_Templates(project),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            optimized=False,
            finalize=_noting,
            extensions=[_BlockLines],
            bytecode_cache=_KEPT,
        )
        self._jinja.filters.update(filters_for(self.say), signed=signed)
        self._jinja.globals.update(facts, say=self.say, series=project.series)
        self._compiled: dict[str, Template] = {}
        self._said: dict[object, Markup] = {}

    def say(self, key: str, /, **values: object) -> Markup:
        """A phrase, as markup."""
        if not all(type(value) in (str, int) for value in values.values()):
            return _noting(self._say(key, values))
        if (asked := (key, *values.items())) not in self._said:
            self._said[asked] = self._say(key, values)
        return _noting(self._said[asked])

    def tell(self, key: str, facts: Mapping[str, object]) -> Markup:
        """A phrase about reasoning. It is handed plain facts, and never the reasoner's objects."""
        return self.say(key, **plain_facts(facts, self._offered))

    def _say(self, key: str, values: Mapping[str, object]) -> Markup:
        node = self._phrase(key)
        try:
            said, origins = phrases.text(node), tuple[Origin, ...]()
            if "{" in said:
                said, origins = _rendered(self._template(said), values)
        except Refusal as refusal:
            raise _asked_at(refusal, node.place) from None
        except Exception as error:  # a template can raise anything
            raise _mistake(error, node.place) from error
        said = with_entities(re.sub("[ \n]+", " ", said).strip(" "))
        if "<" in said or "&" in said:
            may_hold_a_list = key.startswith("step_") or key == "slip_key"
            parse(f"<p>{said}</p>" if may_hold_a_list else f"<span>{said}</span>", [node.place])
        if self._project.owns(node.source.file):
            usual = phrases.text(self._read.defaults.get(key, node))
            origins += (Origin(plain(said), node.place, len(phrases.text(node)) / max(len(usual), 12)),)
        return traced_markup(said, origins)

    def _phrase(self, key: str) -> Node:
        if node := self._phrases.get(key) or self._phrases.get(fields.plain_name(key)):
            return node
        file = self._project.templates[-1] / self._game / "words.yaml"
        remedy = f"Add `{key}:` and its words, or mend the `say` that asks for it."
        raise Refusal(Problem("schema", f'there is no phrase "{key}"', remedy, Place(str(file))))

    def _template(self, source: str) -> Template:
        if source not in self._compiled:
            if not (kept := _KEPT.get_bucket(self._jinja, source, None, source)).code:
                kept.code = self._jinja.compile(source)
                _KEPT.set_bucket(kept)
            self._compiled[source] = Template.from_code(self._jinja, kept.code, self._jinja.globals)
        return self._compiled[source]

    def plain(self, key: str, /, **values: object) -> str:
        """A phrase, as plain text."""
        return plain(self.say(key, **values))

    def is_own(self, key: str) -> bool:
        return key in self._read.own

    def render(self, name: str, /, **values: object) -> Markup:
        try:
            return traced_markup(*_rendered(self._jinja.get_template(name), values))
        except Refusal as refusal:
            raise _asked_at(refusal, self._place_of(refusal, name)) from None
        except Exception as error:
            raise _mistake(error, self._place_of(error, name)) from error

    def mistakes(self) -> Log:
        """What is wrong with the project's own phrases and templates, before any of them is used."""
        log = Log()
        for node in self._read.own.values():
            try:
                self._template(log.attempt(phrases.text, node) or "")
            except TemplateSyntaxError as error:
                log.extend(_mistake(error, node.place).problems)
        for file in self._project.own_texts(self._game):
            name = file.relative_to(self._project.templates[-1]).as_posix()
            try:
                if file.suffix == ".html":
                    log.attempt(self._jinja.get_template, name)
            except TemplateSyntaxError as error:
                log.extend(_mistake(error, self._place_of(error, name)).problems)
        return log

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
        return place_in(Path(file), line or 1)


def _rendered(template: Template, values: Mapping[str, object]) -> tuple[str, tuple[Origin, ...]]:
    """With the origins of all that went into it."""
    token = _USED.set(used := list[Origin]())
    try:
        return template.render(values), tuple(dict.fromkeys(used))
    finally:
        _USED.reset(token)


def _noting(value: T) -> T:
    if isinstance(value, str) and (used := _USED.get(None)) is not None:
        used += getattr(value, "origins", ())
    return value


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


def _mistake(error: Exception, place: Place) -> Refusal:
    kind = "syntax" if isinstance(error, TemplateSyntaxError) else "schema"
    what = getattr(error, "message", None) or error
    remedy = "Compare it with the default, which `revel init --templates` copies out."
    return Refusal(Problem(kind, f"the template fails: {type(error).__name__}: {what}", remedy, place))


def _asked_at(refusal: Refusal, place: Place) -> Refusal:
    """A phrase that is missing has no line, but the `say` that asks for it has."""
    return Refusal(*(p if p.place and p.place.line else replace(p, place=place) for p in refusal.problems))


class _Templates(BaseLoader):
    """Finds the project's file before the installed one, and decodes it as a pack would be."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        inside = not Path(template).is_absolute() and ".." not in Path(template).parts
        if not (inside and (found := self._project.layers(template))):
            raise TemplateNotFound(template)
        return read_text(found[-1]), str(found[-1]), None


class _BlockLines(Extension):
    """Has each block of the rules say where it stands, as `at="line:template"`."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data" and (stream.name or "").endswith("rules.html"):
                lines = enumerate(token.value.split("\n"), token.lineno)
                marked = (_BLOCK.sub(rf'\g<0> at="{number}:{stream.name}"', line) for number, line in lines)
                token = token._replace(value="\n".join(marked))
            yield token
