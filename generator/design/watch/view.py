"""What one tab shows. Its choices are all in its address, and a covered thing is not sent at all."""

import re
import shlex
from collections.abc import Collection, Mapping
from os.path import basename
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from generator.design.watch.desk import Desk
from generator.design.watch.state import Drawing, ListedCard, State
from generator.documents.roles import ROLES, outputs_for
from generator.formats import DEFAULT_TRIM, EDITIONS, PAPERS, TRIMS, OutputSpec
from generator.games.reasoning import GRADES
from generator.inputs.shipped_files import CONTENT
from generator.problems import Log, Problem, counted, with_new
from generator.proof.explain import hint_texts, step_texts


def view_of(desk: Desk, now: State, asked: Mapping[str, str]) -> dict[str, Any]:
    def link(**changes: str | None) -> str:
        return "?" + urlencode({key: value for key, value in {**asked, **changes}.items() if value})

    kits: dict[str, list[ListedCard]] = {}
    for each in now.cards.values():
        kits.setdefault(each.kit.spec.name, []).append(each)
    broken = {key: error for key, error in now.broken.items() if error in now.problems}
    kept = _kept(asked.get("card", ""), now.card_stamp)
    opened = next((key for key in (kept, now.card, *now.cards) if key in now.cards or key in broken), "")
    item, shown = now.cards.get(opened), _shown(desk, now, asked) if now.kits else None
    problems = with_new(now.problems, shown["drawing"].problems if shown and not shown["pending"] else ())
    return {
        "now": now,
        "asked": asked,
        "link": link,
        "folders": [str((desk.saves.home / path).resolve()) for path in desk.saves.paths or [CONTENT]],
        "problems": problems,
        "errors": [problem for problem in problems if problem.severity == "error"],
        "broken": broken,
        "kits": kits,
        "opened": opened,
        "kept": kept == opened,
        "item": item,
        "told": _told(item, asked) if item else None,
        "shown": shown,
        "title_of": lambda kit: Log().attempt(kit.words.plain, "title") or kit.spec.game.name,
        "fix_command": lambda problem, choice: _fix_command(desk.saves.home, problem, choice),
        "file_name": basename,
        "prose": _prose,
        "counted": counted,
        "grades": GRADES,
    }


def _kept(choice: str, stamp: str) -> str:
    """A choice written as `name@stamp` lapses when a save brings another stamp."""
    name, _, made_at = choice.partition("@")
    return name if made_at in (stamp, "") else ""


def _prose(text: str) -> Markup:
    """Messages put names in backticks, for the terminal. In double quotes is the user's own text."""
    parts = re.findall(r'`([^`]+)`|("[^"]*"|.)', text, re.DOTALL)
    return Markup().join(Markup("<code>{}</code>").format(name) if name else rest for name, rest in parts)


def _told(item: ListedCard, asked: Mapping[str, str]) -> dict[str, Any]:
    """A cover is lifted by naming the card's stamp, so it falls again when the card changes."""
    words, each, reasoning = item.kit.words, item.each, item.each.reasoning
    log = Log()  # a phrase that fails is among the problems already
    why, trap = (said and log.attempt(words.tell, *said) for said in (reasoning.why, reasoning.trap))
    lifted = {cover for cover in ("hints", "reasoning", "answer") if asked.get(cover) == item.stamp}
    return {
        "lifted": lifted,
        "why": why and why.replace("_", " "),  # it may name a shortcut or a technique
        "trap": trap,
        "hints": log.attempt(hint_texts, words, item.kit.spec, each) if "hints" in lifted else None,
        "steps": log.attempt(step_texts, words, reasoning) if "reasoning" in lifted else None,
    }


def _shown(desk: Desk, now: State, asked: Mapping[str, str]) -> dict[str, Any]:
    options: dict[str, Collection[str]] = {
        "kit": now.kits,
        "role": ROLES,
        "paper": PAPERS,
        "edition": EDITIONS,
        "trim": TRIMS,
    }
    wishes = {**asked, "kit": _kept(asked.get("kit", ""), now.kit_stamp) or now.kit}
    chosen = {name: next(iter(values)) for name, values in options.items()}
    chosen |= {"role": "kit", "trim": next(name for name, size in TRIMS.items() if size == DEFAULT_TRIM)}
    chosen |= {name: wishes[name] for name, values in options.items() if wishes.get(name) in values}
    role = ROLES[chosen["role"]]
    [output] = outputs_for(
        [chosen["role"]], [chosen["paper"]], [chosen["edition"]], OutputSpec(trim=TRIMS[chosen["trim"]])
    )
    wanted = Drawing("" if role.all_kits else chosen["kit"], output)
    drawing = now.drawings.get(wanted.key, wanted)
    if pending := drawing.save != now.save:
        desk.want(wanted)
    del options["paper" if output.trim else "trim"]
    cover = f"{chosen['kit']}.{chosen['role']}"
    lifted = asked.get("spoilers") == cover
    files = {at: file for at, file in enumerate(drawing.files) if lifted or not file.spoilers}
    tiles = {f"{at}-{n}": (at, n) for at, file in files.items() for n in range(1, len(file.pages) + 1)}
    return {
        "options": options,
        "chosen": chosen,
        "idle": {"kit": role.all_kits, "paper": not output.paper},
        "drawing": drawing,
        "pending": pending,
        "outdated": not now.proven or (drawing.problems and not pending),
        "cover": cover,
        "lifted": lifted,
        "tiles": tiles,  # each page or picture, by its name in the address: its file, and its number
    }


def _fix_command(home: Path, problem: Problem, choice: int) -> str:
    """It names the pack in full, so that it works from any folder."""
    pack = home / problem.place.file if problem.place else ""
    return shlex.join(["revel", "fix", str(pack), "--code", problem.code or "", "--choice", str(choice)])
