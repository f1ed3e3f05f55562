"""Writes an erratum whole or not at all, and only over an earlier one."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from pypdf import PdfReader

from generator.problems import Place, Problem, Refusal, io_refusal
from generator.publish.errata.assembly import SUBJECT


def save(file: Path, data: bytes) -> None:
    if os.path.lexists(file) and not _is_erratum(file):
        summary = "something that is not an earlier erratum is already here"
        raise Refusal(Problem("io", summary, "Move it, or give --errata another name.", Place(str(file))))
    draft = file.parent / f".revel-{secrets.token_hex(4)}.pdf"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(file)
    except OSError as error:
        remedy = "Check the folder's permissions and free space, or give --errata another name."
        raise io_refusal(file, "write the erratum", error, remedy) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _is_erratum(file: Path) -> bool:
    with suppress(Exception):  # a file of any other kind can fail anywhere inside the library
        return (
            file.is_file()
            and not file.is_symlink()
            and getattr(PdfReader(file).metadata, "subject", "") == SUBJECT
        )
    return False
