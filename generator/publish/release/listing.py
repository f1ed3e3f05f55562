"""The words for a shop's page, to paste. They describe the players' archive."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.documents.job import Job
from generator.games.reasoning import GRADES
from generator.proof.explain import SITTING
from generator.publish.manifest import Entry

_LONGEST_TITLE = 140


def listing(job: Job, entries: Sequence[Entry], needs_trial: bool) -> bytes:
    """No line is wrapped, since a shop would keep the breaks."""
    say, series = job.pen.words.plain, job.spec.project.series
    graded = Counter(card.grade for card in job.deck.cards if not card.practice)
    roles, count = {entry.role for entry in entries}, graded.total()
    facts = {
        "pack": job.pack_title,
        "count": count,
        "cards": min(count, SITTING) or 1,
        "grades": {grade: graded[grade] for grade in GRADES if graded[grade]},
        "practice": bool(job.deck.example),
        "finale": bool(job.deck.finales),
        "trial": needs_trial,
        "hints": "hints" in roles,
        "web": "web" in roles,
        "papers": list(dict.fromkeys(say(f"paper_{each.paper}") for each in entries if each.paper)),
        "editions": list(dict.fromkeys(each.edition for each in entries if each.edition != "standard")),
    }

    def said(*keys: str) -> list[str]:
        return [text for key in keys if (text := say(f"listing_{key}", **facts))]

    included = said("cards", "rules", "pieces", "answers", "finale", "web", "editions", "papers")
    sections = {
        "title": [_shortened(say("listing_name", **facts))],
        "description": ["\n\n".join(said("pitch", "play", "download"))],
        "included": [f"- {line}" for line in included],
        "pages": [f"- {line}" for line in _page_counts(job, entries)],
        "players": said("facts", "estimates"),
    }
    parts = ["\n".join([say(f"listing_{name}"), *lines]) for name, lines in sections.items()]
    parts.append("\n".join(filter(None, (series.publisher, series.copyright, series.url))))
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def _shortened(title: str) -> str:
    if len(title) <= _LONGEST_TITLE:
        return title
    start = title[: _LONGEST_TITLE - 1]
    return (start.rpartition(" ")[0] if " " in start[-30:] else start).rstrip(" ,:") + "…"


def _page_counts(job: Job, entries: Sequence[Entry]) -> Iterator[str]:
    """A line for each file, or set of volumes, of the standard edition; and one for each other edition."""
    say = job.pen.words.plain
    rows: dict[str, Counter[str]] = {}
    for entry in entries:
        if entry.paper:
            key = f"what_{entry.role}" if entry.edition == "standard" else f"listing_{entry.edition}"
            rows.setdefault(key.replace("-", "_"), Counter())[say(f"paper_{entry.paper}")] += entry.pages or 0
    for key in sorted(rows, key=lambda key: not key.startswith("what_")):
        yield say("listing_page_count", what=say(key), pages=dict(rows[key]))
