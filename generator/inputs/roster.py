"""Reads a class list."""

import re
from pathlib import Path

from generator.inputs import fields
from generator.inputs.sheets import read_sheet
from generator.inputs.traced import written_at
from generator.problems import Log, Refusal, passes, quoted, warning


def read_roster(path: Path, log: Log) -> tuple[str, ...]:
    """The column `name`, in order. Two pupils may share one. `log` gains the warnings."""
    names, sheet = [], read_sheet(path, "name", ["name"], log)
    for head in (
        each for each in sheet.unknown if re.search("(sur|last|family).?name", each.text, re.IGNORECASE)
    ):
        remedy = "To print whole names, join the two in the column `name`."
        log.append(warning("ignored", f"the column {quoted(head.text)} is not printed", remedy, head.place))
    for cell in (cells := [row["name"] for row in sheet.rows]):
        if name := fields.text(cell, "a name"):
            names.append(written_at(name, cell.place, 30))
        else:
            summary = "this row has no name, so it gets no sheet"
            log.append(warning("ignored", summary, "Fill the name in, or delete the row.", cell.place))
    if not names:
        log.append(cells[0].problem("no row has a name", "Write each pupil's name in the column `name`."))
    if not passes(log):
        raise Refusal(*log)
    return tuple(names)
