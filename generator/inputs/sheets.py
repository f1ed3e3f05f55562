"""Reads a CSV file as spreadsheets save it: rows of cells by column, each with its place."""

import csv
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.inputs import limits
from generator.inputs.fields import plain_name
from generator.inputs.files import garbled, is_unicode, read_text
from generator.inputs.sheet_text import FAILED_FORMULA, LOST_LETTERS, unguarded
from generator.inputs.source import Source
from generator.inputs.tree import Node, Scalar
from generator.problems import Log, Place, Problem, Refusal, listed, quoted

Row = dict[str, Scalar]  # by column. A row that ends early lacks the rest

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


class Sheet(NamedTuple):
    rows: list[Row]  # those that hold anything
    columns: list[str]  # the known ones that it has
    unknown: list[Scalar]  # the head of each other column that holds anything


def read_sheet(path: Path, key: str, known: Collection[str], log: Log) -> Sheet:
    """Of the `known` columns, the sheet must have `key`, and every row is given a cell for that."""
    source = _source(path, key, log)
    header, *records = _records(source, *_find_header(source, key, known))
    names = [plain_name(cell.text) for cell in header]
    records = [cells for cells in records if [plain_name(cell.text) for cell in cells] != names]
    if not records:
        raise header[0].refuse("there is no row below the header", f"Add a row for each {key}.")
    if len(records) > limits.CHALLENGES:
        summary = f"a sheet holds at most {limits.CHALLENGES:,} rows"
        raise records[limits.CHALLENGES][0].refuse(summary, "Split it.", "limit")
    sheet, lossy = Sheet([], [], []), not is_unicode(path)
    for at, (name, cell) in enumerate(zip(names, header, strict=True)):
        if name in sheet.columns:
            log.append(cell.problem(f"the column {quoted(name)} is given twice", "Keep one."))
        elif name in known:
            sheet.columns.append(name)
        elif any(cells[at].text for cells in records if at < len(cells)):
            sheet.unknown.append(cell)
    for cells in records:
        if extra := next((cell for cell in cells[len(names) :] if cell.text), None):
            summary = f"the row has {len(cells)} cells, but the header has {len(names)}"
            log.append(
                extra.problem(summary, "Put quotes around any cell that holds the delimiter.", "syntax")
            )
        row = {name: cell for name, cell in zip(names, cells, strict=False) if name in known}
        log.extend(_spoilt(row, lossy))
        row = {name: replace(cell, text=unguarded(cell.text)) for name, cell in row.items()}
        sheet.rows.append({key: replace(cells[0], text="")} | row)
    return sheet


def _source(path: Path, key: str, log: Log) -> Source:
    if path.suffix.lower() in WORKBOOKS:
        remedy = "Save the sheet as CSV UTF-8, and use that."
        raise Refusal(Problem("syntax", "this is a workbook, not a CSV file", remedy, Place(str(path))))
    text = read_text(path, log)
    if problem := garbled(text, str(path)):
        raise Refusal(replace(problem, severity="error"))
    source = Source(str(path), text.split("\n"), text)
    if not text.strip():
        raise Node(source, 0, 0).refuse("the file is empty", f'Start it with a header that names "{key}".')
    return source


def _find_header(source: Source, key: str, known: Collection[str]) -> tuple[int, str]:
    """Its line, and the delimiter. Whatever is above it is a title."""
    found = []
    for at, line in enumerate(source.typed):
        for delimiter in DELIMITERS.values():
            names = {plain_name(name.strip().strip('"')) for name in line.split(delimiter)}
            if key in names and len(names.intersection(known)) > 1:
                return at, delimiter
            if key in names:
                found.append((at, delimiter))
    if found:  # a header of one cell fits every delimiter, and then a comma is likelier part of a cell
        return [each for each in found if each[0] == found[0][0]][-1]
    summary = f'no line is a header: none names the column "{key}"'
    remedy = f"Name the columns in the first line, and part them with commas: {listed(known)}."
    if len(known) == 1:
        remedy = f'Put "{key}" at the top of the column that has them. Only that one is read.'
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


def _spoilt(row: Row, lossy: bool) -> Iterator[Problem]:
    """`lossy` if the file may have been saved in a code page, which puts ? for each letter that it lacks."""
    for name, cell in row.items():
        if FAILED_FORMULA.fullmatch(cell.text):
            summary = f"the {name} is {cell.text}: the spreadsheet took it for a formula"
            yield cell.problem(summary, "Type it again, with an apostrophe in front.")
        elif lossy and LOST_LETTERS.search(cell.text) and not cell.text.startswith("'"):
            summary = f"the {name} is {quoted(cell.text)}: letters seem to have been saved as question marks"
            remedy = "Save the sheet as CSV UTF-8. If the marks are meant, start the cell with an apostrophe."
            yield cell.problem(summary, remedy, "encoding")
