"""Ribbon Remnants, as the pipeline sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from generator.games.ribbon import reader
from generator.games.ribbon.model import Puzzle, Setup
from generator.packs import fields
from generator.packs.tree import Node
from generator.problems import Log

if TYPE_CHECKING:
    from generator.games.art_protocol import Art


class RibbonRemnants:
    name = "ribbon-remnants"
    classic = Setup()
    clue_keys: tuple[str, ...] = ("fragments",)

    def read_setup(self, node: Node) -> Setup:
        return reader.read_setup(node)

    def read_puzzle(self, given: Mapping[str, Node], setup: Setup, log: Log) -> Puzzle | None:
        fragments = "fragments" in given and log.attempt(reader.read_fragments, given["fragments"], setup)
        return Puzzle(setup, fragments) if fragments else None

    def read_answer(self, node: Node, setup: Setup) -> str:
        return fields.row(node, "the answer", setup.letters, setup.length)

    def art(self) -> "Art[Setup, Puzzle]":
        from generator.games.ribbon import art

        return art
