"""What an archive says about itself, and where it keeps each file."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

from generator.documents.companions import read_me
from generator.documents.job import Job
from generator.documents.roles import ESSENTIAL_ROLES, ROLES
from generator.publish.manifest import Entry
from generator.publish.naming import as_name


def file_name(job: Job, key: str) -> str:
    return as_name(job.pen.words.plain(key))


def place_of(job: Job, entry: Entry) -> str:
    """Its path in an archive."""
    spoilers = file_name(job, "spoilers_folder") if entry.spoilers else None
    return "/".join(filter(None, (spoilers, entry.paper, entry.path.partition("/")[2])))


def players_note(job: Job, entries: Sequence[Entry]) -> bytes:
    listing = {key: _named(some, partial(place_of, job)) for key, some in _listing(entries).items()}
    return job.pdf(read_me(job, listing, file_name(job, "spoilers_folder")))[0]


def _listing(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The read-me's rows, essentials first. Each names its A4 files."""
    rows: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.role not in ESSENTIAL_ROLES):
        row = shipping.readme if (shipping := ROLES[entry.role].shipping) else None
        if entry.edition != "standard":
            row = "editions" if not entry.spoilers else None
        if row and entry.paper != "letter":
            rows.setdefault(row, []).append(entry)
    return rows


def _named(entries: Sequence[Entry], place: Callable[[Entry], str]) -> list[str]:
    """A set of volumes has one line, such as `kit-booklet-vol1…3-a4.pdf`."""
    last = {entry.role: entry.volume for entry in entries}
    firsts = (entry for entry in entries if entry.volume in (None, 1))
    return [place(entry).replace("-vol1-", f"-vol1…{last[entry.role]}-") for entry in firsts]


def as_text(*paragraphs: str) -> bytes:
    def wrapped(text: str) -> str:
        """An indented line runs on further in."""
        return "\n".join(
            textwrap.fill(
                line.lstrip(),
                78,
                initial_indent=line.removesuffix(line.lstrip()),
                subsequent_indent=" " * 6 * line.startswith(" "),
                break_long_words=False,
                break_on_hyphens=False,
            )
            for line in text.split("\n")
        )

    return ("\n\n".join(map(wrapped, filter(None, paragraphs))) + "\n").encode()
