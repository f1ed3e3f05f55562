"""What one tab shows. Its choices are all in its address, and a covered thing is not sent at all."""

import shlex
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from generator.design.watch.desk import Desk, Item, Snapshot
from generator.design.watch.shelf import Drawn, Sheaf
from generator.documents.roles import ROLES, outputs_for
from generator.formats import EDITIONS, PAPERS
from generator.games.reasoning import GRADES
from generator.inputs.finding import default_content
from generator.problems import Log, Problem, counted
from generator.proof.explain import hint_texts, step_texts
from generator.publish.series_renderer import SeriesRenderer


class Tile(NamedTuple):
    """A page of a file, or a picture."""

    name: str  # in the address, when it is enlarged
    file: Sheaf
    page: int
    source: str
    download: str


def view_of(desk: Desk, now: Snapshot, asked: Mapping[str, str]) -> dict[str, Any]:
    def link(**changes: str | None) -> str:
        return "?" + urlencode({key: value for key, value in {**asked, **changes}.items() if value})

    kits: dict[str, list[Item]] = {}
    for each in now.cards.values():
        kits.setdefault(each.renderer.spec.name, []).append(each)
    keys = (asked.get("card", ""), *now.changed, *now.cards)
    item = next((now.cards[key] for key in keys if key in now.cards), None)
    errors = [problem for problem in now.problems if problem.severity == "error"]
    listed = {each.each.card.code for each in now.cards.values()}
    return {
        "now": now,
        "asked": asked,
        "link": link,
        "folders": [str(path.resolve()) for path in desk.paths or [default_content()]],
        "errors": errors,
        "broken": {problem.code for problem in errors},
        "unlisted": list(
            dict.fromkeys(each.code for each in errors if each.code and each.code not in listed)
        ),
        "kits": kits,
        "item": item,
        "told": _told(item, asked) if item else None,
        "shown": _shown(desk, now, asked) if now.kits else None,
        "title_of": _title,
        "fix_command": _fix_command,
        "counted": counted,
        "grades": GRADES,
    }


def _title(item: Item) -> str:
    return Log().attempt(item.renderer.words.plain, "title") or item.renderer.spec.game.name


def _told(item: Item, asked: Mapping[str, str]) -> dict[str, Any]:
    """A cover is lifted by naming the card's stamp, so it falls again when the card changes."""
    words, each, reasoning = item.renderer.words, item.each, item.each.reasoning
    log = Log()  # a phrase that fails is among the problems already
    why, trap = (
        said and log.attempt(words.say, said.key, **said.facts) for said in (reasoning.why, reasoning.trap)
    )
    lifted = {cover for cover in ("hints", "reasoning", "answer") if asked.get(cover) == item.stamp}
    return {
        "lifted": lifted,
        "why": why,
        "trap": trap,
        "hints": log.attempt(hint_texts, words, item.renderer.spec, each) if "hints" in lifted else None,
        "steps": log.attempt(step_texts, words, reasoning) if "reasoning" in lifted else None,
    }


def _shown(desk: Desk, now: Snapshot, asked: Mapping[str, str]) -> dict[str, Any]:
    options: dict[str, Collection[str]] = {
        "kit": now.kits,
        "role": ROLES,
        "paper": PAPERS,
        "edition": EDITIONS,
    }
    usual = {name: next(iter(values)) for name, values in options.items()} | {"role": "kit"}
    chosen = usual | {name: asked[name] for name, values in options.items() if asked.get(name) in values}
    role = ROLES[chosen["role"]]
    [output] = outputs_for([chosen["role"]], [chosen["paper"]], [chosen["edition"]])
    if role.all_kits:
        drawn = desk.shelf.get("", SeriesRenderer(list(now.kits.values())), output)
    else:
        drawn = desk.shelf.get(chosen["kit"], now.kits[chosen["kit"]], output)
    cover = f"{chosen['kit']}.{chosen['role']}"
    lifted = asked.get("spoilers") == cover
    files = {at: file for at, file in enumerate(drawn.files) if lifted or not file.spoilers}
    tiles = [tile for at, file in files.items() for tile in _tiles(drawn, at, file)]
    return {
        "options": options,
        "chosen": chosen,
        "idle": {"kit": role.all_kits, "paper": not role.on_paper},
        "drawn": drawn,
        "drawing": drawn.done != drawn.wanted,
        "cover": cover,
        "lifted": lifted,
        "tiles": tiles,
        "zoom": next((at for at, tile in enumerate(tiles) if tile.name == asked.get("zoom")), None),
    }


def _tiles(drawn: Drawn, at: int, file: Sheaf) -> list[Tile]:
    return [
        Tile(
            f"{at}-{page}",
            file,
            page,
            f"/pages/{drawn.stamp}/{drawn.key}/{at}/{page}",
            f"/files/{drawn.key}/{at}",
        )
        for page in range(1, len(file.pages) + 1)
    ]


def _fix_command(problem: Problem, choice: int) -> str:
    """It names the pack in full, so that it works from any folder."""
    pack = Path(problem.place.file).absolute() if problem.place else ""
    return shlex.join(["revel", "fix", str(pack), "--code", problem.code or "", "--choice", str(choice)])
