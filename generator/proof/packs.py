"""Packs as read, before any card is proven."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from generator.games.game import AnyGame
from generator.games.puzzle import Puzzle, Setup
from generator.games.registry import game_near, names_near
from generator.inputs import fields, limits
from generator.inputs.tree import Items, Node, Pairs, Scalar, read_tree
from generator.problems import Log, Place, Refusal, listed, passes, quoted
from generator.proof.card_texts import CardTexts, read_texts
from generator.proof.finale import FinaleTexts, read_finale
from generator.proof.slugs import read_slug

PACK_KEYS = (("game", "challenges"), ("title", "slug", "setup", "finale"))
CARD_OPTIONS = ("title", "practice", "answer", *CardTexts._fields)
CODE = "[A-Za-z0-9-]{1,12}"


@dataclass(frozen=True)
class Draft:
    """One challenge. What could not be read is empty, and has been reported."""

    code: str
    title: str
    practice: bool
    puzzle: Puzzle | None
    answer: str | None
    texts: CardTexts
    place: Place
    places: dict[str, Place]


@dataclass(frozen=True)
class Pack:
    path: Path
    game: AnyGame
    setup: Setup
    title: str
    drafts: list[Draft]
    places: dict[str, Place]
    finale: FinaleTexts | None = None
    slug: str = ""


def read_pack(path: Path, log: Log, may_be_empty: bool = False) -> Pack | None:
    tree = read_tree(path, log)
    if isinstance(tree, Pairs) and not tree.items:
        raise tree.refuse(
            "the file is empty", "A pack starts with `game:` and lists its cards under `challenges:`."
        )
    if may_be_empty and isinstance(tree, Pairs):  # a bare `challenges:` is a list yet to be filled
        for at, (key, value) in enumerate(tree.pairs()):
            if (
                isinstance(key, Scalar)
                and isinstance(value, Scalar)
                and (fields.plain_name(key.text), value.text) == ("challenges", "")
            ):
                tree.items[2 * at + 1] = Items(value.source, value.line, value.column, [])
    given = fields.mapping(tree, "a pack", log, *PACK_KEYS)
    title = log.attempt(fields.text, given["title"], "the title") if "title" in given else ""
    log.extend(fields.cut_short(tree, exact=("game", "challenges")))
    if "game" not in given:
        return None
    game = game_near(path, given["game"])
    setup = game.read_setup(given["setup"]) if "setup" in given else game.classic
    if "challenges" not in given:
        return None
    nodes = fields.sequence(given["challenges"], "challenges")
    if not nodes and not may_be_empty:
        raise given["challenges"].refuse("the pack has no challenges", "Add one, starting with `- code:`.")
    drafts, earlier = [], len(log)
    for node in nodes:
        if len(log) - earlier > limits.PROBLEMS:
            raise node.refuse(
                f"reading stopped here, after {limits.PROBLEMS:,} problems", "Mend those first.", "limit"
            )
        if draft := log.attempt(read_draft, node, game, setup, log):
            drafts.append(draft)
    finale = log.attempt(read_finale, given["finale"]) if "finale" in given else None
    places = {key: node.place for key, node in given.items()}
    slug = log.attempt(read_slug, given["slug"], game.name, names_near(path)) if "slug" in given else ""
    return Pack(path, game, setup, title or "", drafts, places, finale, slug or "")


def read_draft(node: Node, game: AnyGame, setup: Setup, pack_log: Log) -> Draft:
    log = Log()
    optional = [key for key in (*game.clue_keys, *CARD_OPTIONS) if key not in game.needed_keys]
    given = fields.mapping(node, "a challenge", log, ("code", *game.needed_keys), optional)
    if not game.needed_keys and given.keys().isdisjoint(game.clue_keys):
        log.append(
            node.problem(
                "a challenge has no clues", f"Add {listed((f'`{key}:`' for key in game.clue_keys), 'or')}."
            )
        )
    code = log.attempt(_read_code, given["code"]) if "code" in given else None
    title = log.attempt(fields.text, given["title"], "the title") if "title" in given else ""
    practice = log.attempt(fields.flag, given["practice"], "practice") if "practice" in given else False
    puzzle = game.reader.read_puzzle(given, setup, log)
    answer = log.attempt(game.reader.read_answer, given["answer"], setup) if "answer" in given else None
    texts = read_texts(given, log)
    pack_log.extend(replace(problem, code=code) for problem in log)
    places = {key: value.place for key, value in given.items()}
    if isinstance(hints := given.get("hints"), Items):
        places |= {f"hint {number}": hint.place for number, hint in enumerate(hints.items, 1)}
    lost = fields.cut_short(node, exact=(*game.clue_keys, "answer", "practice", "difficulty"))
    pack_log.extend(replace(problem, code=code) for problem in lost)
    # Clues read past a mistake may not be the ones meant, and a verdict on them would mislead.
    puzzle = puzzle if passes(log) else None
    return Draft(code or "", title or "", bool(practice), puzzle, answer, texts, node.place, places)


def _read_code(node: Node) -> str:
    code = fields.text(node, "the code")
    if not re.fullmatch(CODE, code):
        kind = "limit" if len(code) > 12 else "schema"
        remedy = "Use 1 to 12 letters (A to Z), digits or hyphens."
        raise Refusal(node.problem(f"{quoted(code)} cannot be a code", remedy, kind))
    return code
