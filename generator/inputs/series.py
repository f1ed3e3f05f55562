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
    "credits": _lines,
    "licence": _lines,
    "playtested": _statement,
    "play_url": _address,
}
