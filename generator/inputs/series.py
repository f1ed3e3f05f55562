"""`series.yaml`: the publisher's name for the games, and what else prints on their covers."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from generator.inputs import fields
from generator.inputs.traced import written_at
from generator.inputs.tree import Items, Node, Pairs, Scalar, read_tree
from generator.problems import Log, Place, Refusal

REQUIRED = ("name", "version")
OPTIONAL = (
    "volume",
    "subtitle",
    "author",
    "isbn",
    "introduction",
    "publisher",
    "copyright",
    "url",
    "credits",
    "licence",
    "playtested",
    "play_url",
    "press_profile",
)


@dataclass(frozen=True)
class Series:
    name: str
    version: str
    volume: str = ""
    subtitle: str = ""  # this and the next three are the book's
    author: str = ""
    isbn: str = ""
    introduction: str = ""  # a paragraph a line
    publisher: str = ""
    copyright: str = ""
    url: str = ""
    credits: str = ""  # this and the licence may have several lines
    licence: str = ""
    playtested: str = ""
    play_url: str = ""
    press_profile: str = ""  # a file, relative to the project
    places: dict[str, Place] = field(default_factory=dict, compare=False, repr=False)


def read_series(path: Path, warnings: Log) -> Series:
    log, tree = Log(), read_tree(path, warnings)
    warnings.extend(fields.cut_short(tree))
    given = fields.mapping(tree, "the series", log, REQUIRED, (*OPTIONAL, "license"))
    if "license" in given and given.setdefault("licence", node := given.pop("license")) is not node:
        log.append(node.problem("the licence is given twice, in both spellings", "Keep one."))
    values = {
        key: log.attempt(_READERS.get(key, fields.text), node, key) or "" for key, node in given.items()
    }
    if log:
        raise Refusal(*log)
    places = {key: node.place for key, node in given.items()}
    return Series(**{key: written_at(text, places[key], 30) for key, text in values.items()}, places=places)


def _version(node: Node, what: str) -> str:
    if not re.fullmatch(r"\w[\w .+-]{0,23}", version := fields.text(node, what)):
        remedy = "Use up to 24 letters, digits, dots or hyphens, such as 1.2."
        raise node.refuse("the version cannot be part of a file name", remedy)
    return version


def _lines(node: Node, what: str) -> str:
    """From text, a list, or pairs such as `Art: a name`."""
    if isinstance(node, Pairs):
        return "\n".join(
            f"{fields.text(key, what)}: {fields.text(value, what)}" for key, value in node.pairs()
        )
    if isinstance(node, Items):
        return "\n".join(_lines(item, what) for item in node.items)
    assert isinstance(node, Scalar)
    return "\n".join(filter(None, (fields.text(line, what) for line in node.text.split("\n"))))


def _paragraphs(node: Node, what: str) -> str:
    """A line that stops in the middle of a sentence runs on, as typed text that was wrapped does."""
    if not isinstance(node, Scalar):
        return _lines(node, what)
    parted = r"\n\s*\n" if re.search(r"\S\s*\n\s*\n\s*\S", node.text) else r"(?<=[.!?:…”’\"')。])[ \t]*\n"
    return "\n".join(filter(None, (fields.text(part, what) for part in re.split(parted, node.text))))


def _isbn(node: Node, what: str) -> str:
    """As it was typed, if its last digit agrees with the others."""
    typed = re.sub(r"(?i)^isbn(?:-1[03]\b)?:? *", "", fields.text(node, what))
    signs = re.sub(r"[\s‐-―-]", "", typed).upper()
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", signs):
        raise node.refuse("this is no ISBN", "Give its 13 digits, which start with 978 or 979.")
    weights, base = ([1, 3] * 7, 10) if len(signs) == 13 else (list(range(10, 0, -1)), 11)
    if sum("0123456789X".index(sign) * weight for sign, weight in zip(signs, weights, strict=False)) % base:
        raise node.refuse(
            "the ISBN's last digit does not agree with the others", "One is mistyped: copy it again."
        )
    return typed


def _statement(node: Node, what: str) -> str:
    if (text := fields.text(node, what)).lower() in ("true", "yes", "false", "no"):
        remedy = "Write the sentence that the rules should print, or leave it out."
        raise node.refuse("`playtested` is your own statement, not a yes or no", remedy)
    return text


def _address(node: Node, what: str) -> str:
    address = fields.text(node, what)
    with suppress(ValueError):
        if re.fullmatch(r"https?://[^\s/?#]+[^\s?#]{0,200}", address, re.IGNORECASE) and in_ascii(address):
            return address
    remedy = (
        "Give the address of the folder that has the browser editions, such as https://example.org/play/."
    )
    raise node.refuse("this is no web address that a QR code can lead to", remedy)


def in_ascii(address: str) -> str:
    """As a QR code must hold it: a reader has to guess at any other letter. Raises ValueError."""
    import idna

    scheme, _, place, *path = address.split("/")
    host, *port = place.split(":")
    place = ":".join([host if host.isascii() else idna.encode(host, uts46=True).decode(), *port])
    return quote("/".join([scheme, "", place, *path]), safe="%/:@!$&'()*+,;=[]")


_READERS = {
    "version": _version,
    "isbn": _isbn,
    "introduction": _paragraphs,
    "credits": _lines,
    "licence": _lines,
    "playtested": _statement,
    "play_url": _address,
}
