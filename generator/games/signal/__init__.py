"""Signal Salvage, as the pipeline sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from generator.games.signal import reader
from generator.games.signal.model import Puzzle, Setup
from generator.packs import fields
from generator.packs.tree import Node
from generator.problems import Log

if TYPE_CHECKING:
    from generator.games.art_protocol import Art


class SignalSalvage:
    name = "signal-salvage"
    classic = Setup()
    clue_keys: tuple[str, ...] = ("received", "checks")

    def read_setup(self, node: Node) -> Setup:
        return reader.read_setup(node)

    def read_puzzle(self, given: Mapping[str, Node], setup: Setup, log: Log) -> Puzzle | None:
        received = "received" in given and log.attempt(
            fields.row, given["received"], "the received row", setup.digits, setup.length
        )
        checks = "checks" in given and log.attempt(reader.read_checks, given["checks"], setup)
        return Puzzle(setup, received, checks) if received and checks else None

    def read_answer(self, node: Node, setup: Setup) -> str:
        return fields.row(node, "the answer", setup.digits, setup.length)

    def art(self) -> "Art[Setup, Puzzle]":
        from generator.games.signal import art

        return art
