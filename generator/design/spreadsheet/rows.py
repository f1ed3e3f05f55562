"""The rows of a CSV file as spreadsheets save it, each cell with its place."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from generator.design.spreadsheet.cells import unguarded
from generator.inputs import limits
from generator.inputs.fields import nearest, plain_name
from generator.inputs.files import read_text
from generator.inputs.source import Source
from generator.inputs.tree import Node, Scalar
from generator.problems import Log, Place, Problem, Refusal, listed, quoted, warning

Row = dict[str, Scalar]  # by column

_DELIMITERS = ",;\t|"
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_FAILED_FORMULA = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)|Err:\d{3}")


def read_rows(path: Path, known: Collection[str], log: Log) -> list[Row]:
    """Every row that holds anything, with a cell for each column of the header that is `known`."""
    if path.suffix.lower() in _WORKBOOKS:
        remedy = "Save the sheet as CSV, in UTF-8, and import that."
        raise Refusal(Problem("syntax", "this is a workbook, not a CSV file", remedy, Place(str(path))))
    text = read_text(path, log)
    source = Source(str(path), text.split("\n"), text)
    if not text.strip():
        raise Node(source, 0, 0).refuse("the file is empty", "Start from what `revel export` writes.")
    header, *records = _records(source, *_find_header(source, known))
    names = [plain_name(cell.text) for cell in header]
    records = [cells for cells in records if [plain_name(cell.text) for cell in cells] != names]
    if not records:
        raise header[0].refuse("there is no card below the header", "Add a row for each card.")
    if len(records) > limits.CHALLENGES:
        summary = f"a pack holds at most {limits.CHALLENGES:,} challenges"
        raise records[limits.CHALLENGES][0].refuse(summary, "Split the sheet.", "limit")
    for at, (name, cell) in enumerate(zip(names, header, strict=True)):
        if name in known and name in names[:at]:
            log.append(cell.problem(f"the column {quoted(name)} is given twice", "Keep one."))
        elif name not in known and any(cells[at].text for cells in records if at < len(cells)):
            log.append(_unknown_column(cell, [each for each in known if each not in names]))
    for cells in records:
        log.extend(_misread(cells, names, known))
        cells += [Scalar(source, cells[0].line, 0, "")] * (len(names) - len(cells))
    return [
        {
            name: replace(cell, text=unguarded(cell.text))
            for name, cell in zip(names, cells, strict=False)
            if name in known
        }
        for cells in records
    ]


def _find_header(source: Source, known: Collection[str]) -> tuple[int, str]:
    """Its line, and the delimiter. Whatever is above it is a title."""
    for at, line in enumerate(source.typed):
        for delimiter in _DELIMITERS:
            names = {plain_name(name.strip('" ')) for name in line.split(delimiter)}
            if "code" in names and len(names.intersection(known)) > 1:
                return at, delimiter
    summary = 'no line is a header: none names the column "code" and another'
    remedy = f"Name the columns as `revel export` does, and part them with commas: {listed(known)}."
    raise Node(source, 0, 0).refuse(summary, remedy)


def _records(source: Source, first: int, delimiter: str) -> Iterator[list[Scalar]]:
    lines = (f"{line}\n" for line in source.typed[first:])
    reader, at = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), first
    try:
        for texts in reader:
            cells, column = [], 0
            for text in map(str.strip, texts):
                column = max(column, source.typed[at].find(text.partition("\n")[0], column))
                cells.append(Scalar(source, at, column, text, quoted=True))
            if "".join(cell.text for cell in cells) not in ("", "```"):  # the end of a Markdown block
                yield cells
            at = first + reader.line_num
    except csv.Error as error:
        remedy = 'Close each quoted cell just before its delimiter, and write a quote inside it as "".'
        raise Node(source, at, 0).refuse(f"this is not valid CSV: {error}", remedy, "syntax") from error


def _unknown_column(cell: Scalar, unused: Collection[str]) -> Problem:
    if meant := nearest(plain_name(cell.text), unused, cutoff=0.8):
        return cell.problem(f"unknown column {quoted(cell.text)}", f'Did you mean "{meant}"?')
    column = f"the column {quoted(cell.text)}" if cell.text else "a column without a name"
    remedy = 'To keep what it holds, move that to the column "notes".'
    return warning("ignored", f"{column} is not imported", remedy, cell.place)


def _misread(cells: list[Scalar], names: list[str], known: Collection[str]) -> Iterator[Problem]:
    if extra := next((cell for cell in cells[len(names) :] if cell.text), None):
        summary = f"the row has {len(cells)} cells, but the header has {len(names)}"
        yield extra.problem(summary, "Put quotes around any cell that holds the delimiter.", "syntax")
    for name, cell in zip(names, cells, strict=False):
        if name in known and _FAILED_FORMULA.fullmatch(cell.text):
            summary = f"the {name} is {cell.text}: the spreadsheet took it for a formula"
            yield cell.problem(summary, "Type it again, with an apostrophe in front.")
