"""The JSON Schema for packs, made from the reader's own limits."""

from pathlib import Path
from typing import Any

from generator.games.registry import games_near
from generator.inputs import limits
from generator.inputs.schema_parts import ROW, TEXT, keys
from generator.inputs.shipped_files import CONTENT
from generator.proof import card_texts, finale, slugs
from generator.proof.packs import CODE


def pack_schema(near: Path = CONTENT) -> dict[str, Any]:
    """For the games of the project at that path."""
    games = games_near(near)
    card = {
        "code": {
            "type": ["string", "integer"],
            "pattern": f"^{CODE}$",
            "description": "Unique within the game.",
        },
        "title": TEXT | {"description": "Printed on the card."},
        "practice": {"type": "boolean", "description": "This card is the rules' worked example."},
        "answer": ROW | {"description": "If given, it must equal the solver's."},
        **card_texts.SCHEMA,
    }
    pack = {
        "game": {"enum": [game.name for game in games]},
        "title": TEXT | {"description": "Printed on the first page and the covers."},
        "slug": slugs.SCHEMA,
        "setup": {"type": "object", "description": "Makes a variant. A key left out has its classic value."},
        "finale": finale.SCHEMA,
        "challenges": {"type": "array", "minItems": 1, "maxItems": limits.CHALLENGES},
    }
    by_game = [
        {
            "if": {"properties": {"game": {"const": game.name}}, "required": ["game"]},
            "then": {
                "properties": {
                    "setup": keys(game.variants.SETUP_SCHEMA if game.variants else {}),
                    "challenges": {"items": keys(card | game.reader.CLUE_SCHEMA, "code", *game.needed_keys)},
                }
            },
        }
        for game in games
    ]
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Round & Revel pack"}
    return head | keys(pack, "game", "challenges") | {"allOf": by_game}
