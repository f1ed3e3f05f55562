"""Signal setups and cards, from a pack's nodes or from a printed card's text."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.games.game import Printed
from generator.games.puzzle import ROW_LENGTHS
from generator.games.signal.model import Puzzle, Setup
from generator.games.signal.solver import Check
from generator.inputs import fields
from generator.inputs.schema_parts import ROW, Schema, keys, number
from generator.inputs.tree import Items, Node, Pairs, Scalar
from generator.problems import Log, Refusal, counted, each, quoted

NUMBERS = {"length": ROW_LENGTHS, "max_digit": range(1, 10), "errors": range(1, 4), "checks": range(2, 11)}
# A sum that is too big for its positions is a clue to mend, which the solver reports; not a typing rule.
SUMS = range(1000)

SETUP_SCHEMA: Schema = {
    "length": number(NUMBERS["length"], "Digits in a row."),
    "max_digit": number(NUMBERS["max_digit"], "The highest digit."),
    "errors": number(NUMBERS["errors"], "Damaged positions."),
    "checks": number(NUMBERS["checks"], "Checks on a card."),
}
_CHECK: Schema = {
    "positions": ROW
    | {"items": number(range(1, ROW_LENGTHS[-1] + 1), "Counted from 1."), "uniqueItems": True},
    "sum": number(SUMS, "The total of the original digits there. With an `answer`, it may be left out."),
}
CLUE_SCHEMA: Schema = {
    "received": ROW | {"description": "The damaged row, such as 2 3 2 1 3 1 0 2."},
    "checks": {
        "type": ["array", "string"],
        "items": keys(_CHECK, "positions"),
        "description": "In printed order.",
    },
}


def read_setup(node: object) -> Setup:
    log = Log()
    given = fields.mapping(node, "the setup", log, optional=NUMBERS)
    numbers = {key: log.attempt(fields.number, given[key], key, NUMBERS[key], "limit") or 0 for key in given}
    if log:
        raise Refusal(*log)
    return Setup(**numbers)


def read_puzzle(given: Mapping[str, Node], setup: Setup, log: Log) -> Puzzle | None:
    received = checks = None
    if "received" in given:
        received = log.attempt(fields.row, given["received"], "the received row", setup.digits, setup.length)
    if "checks" in given:
        checks = log.attempt(_read_checks, given["checks"], setup, given.get("answer"))
    return Puzzle(setup, received, checks) if received and checks else None


def read_answer(node: Node | str, setup: Setup) -> str:
    return fields.row(node, "the answer", setup.digits, setup.length)


def read_back(printed: Printed, setup: Setup) -> Puzzle:
    received = "".join(digit for row in printed["received"] for digit in row)
    if len(received) != setup.length or not set(received) <= set(setup.digits):
        raise ValueError(f"its received row is not {setup.length} digits up to {setup.max_digit}")
    checks = tuple(
        Check(tuple(map(int, positions)), int("".join(total)))
        for positions, total in zip(printed["positions"], printed["sum"], strict=True)
    )
    inside = all(1 <= position <= setup.length for check in checks for position in check.positions)
    if len(checks) != setup.checks or not inside:
        raise ValueError(f"it does not show {setup.checks} checks on positions 1 to {setup.length}")
    return Puzzle(setup, received, checks)


def _read_checks(node: Node, setup: Setup, answer: Node | None) -> tuple[Check, ...]:
    log = Log()
    parts = _on_one_line(node, setup) if isinstance(node, Scalar) else fields.sequence(node, "checks")
    if len(parts) != setup.checks:
        summary = f"the card has {counted(len(parts), 'check')}, but needs {setup.checks}"
        log.append(node.problem(summary, "Add or remove checks, or change `checks` in the setup."))
    checks = log.attempt(each, _read_check, parts[: 2 * setup.checks], setup, answer)
    if log or not checks or len(checks) < len(parts):
        raise Refusal(*log)
    return tuple(checks)


def _on_one_line(node: Scalar, setup: Setup) -> list[Node]:
    """`1 2 4 = 5 | 2 3 = 1`, as a spreadsheet's cell has them."""
    checks: list[Node] = []
    for part in filter(str.strip, re.split(r"[|;\n]", node.text, maxsplit=1000)):
        typed, _, total = part.partition("=")
        positions: Node = replace(node, text=typed.strip(" []"))
        if setup.length >= 10:  # here, 12 is one position
            positions = Items(node.source, node.line, node.column, [positions])
        items = [
            replace(node, text="positions"),
            positions,
            replace(node, text="sum"),
            replace(node, text=total),
        ]
        checks.append(Pairs(node.source, node.line, node.column, items))
    return checks


def _read_check(node: Node, setup: Setup, answer: Node | None) -> Check:
    log = Log()
    given = fields.mapping(_rejoined(node), "a check", log, ("positions",), ("sum",))
    positions = (
        log.attempt(_read_positions, given["positions"], setup.length) if "positions" in given else None
    )
    total = log.attempt(fields.number, given["sum"], "the sum", SUMS) if "sum" in given else None
    if "sum" not in given and not answer:
        remedy = "Add its sum, or give the card an `answer` to work it out from."
        log.append(node.problem('a check has no "sum"', remedy))
    # A mistake in the answer is reported where the answer is read.
    elif total is None and answer and positions and (row := Log().attempt(read_answer, answer, setup)):
        total = Check(positions, 0).total(row)
    if log or positions is None or total is None:
        raise Refusal(*log)
    return Check(positions, total)


def _rejoined(node: Node) -> Node:
    """YAML reads `{positions: 1, 2, 4, sum: 3}` as keys 2 and 4. Hand them back to the value before."""
    if not isinstance(node, Pairs):
        return node
    items: list[Node] = []
    for key, value in node.pairs():
        stray = (
            isinstance(key, Scalar) and key.text.isdigit() and isinstance(value, Scalar) and not value.text
        )
        if stray and isinstance(key, Scalar) and items and isinstance(last := items[-1], Scalar):
            items[-1] = Scalar(last.source, last.line, last.column, f"{last.text}, {key.text}")
        else:
            items += [key, value]
    return Pairs(node.source, node.line, node.column, items)


def _read_positions(node: Node, length: int) -> tuple[int, ...]:
    typed = fields.pieces(node, "positions")
    as_list = "Write them as a list, such as [1, 2, 4, 6]."
    for part in node.items if isinstance(node, Items) else [node]:
        line = fields.text(part, "positions")
        # 1-2-4-6 can only be a list, but 1-4 and 1-3, 6 might be runs.
        for first, last in re.findall(
            rf"(?:^|[,;] ?)([0-9]{{1,2}}) ?[{fields.DASHES}] ?([0-9]{{1,2}})(?=$|[,;])", line
        ):
            if int(last) > int(first) + 1:
                summary = f'"{first}-{last}" may mean two positions, or all from {first} to {last}'
                raise part.refuse(summary, as_list)
    if isinstance(node, Scalar) and len(typed) == 1 and len(typed[0].lstrip("0")) > 1:
        if length < 10:
            typed = list(typed[0])
        elif typed[0] not in ("10", "11"):
            raise node.refuse(
                f"in a row of {length}, {quoted(typed[0])} can be read in several ways", as_list
            )
    if not typed:
        raise node.refuse("the check lists no position", as_list)
    positions: list[int] = []
    for piece in typed:
        if not re.fullmatch("[0-9]{1,9}", piece) or not 1 <= int(piece) <= length:
            raise node.refuse(f"there is no position {quoted(piece)}", f"Positions count from 1 to {length}.")
        if int(piece) in positions:
            raise node.refuse(f"position {piece} is listed twice", "List each position once.")
        positions.append(int(piece))
    return tuple(sorted(positions))
