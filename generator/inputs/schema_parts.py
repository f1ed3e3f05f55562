"""Pieces of JSON Schema that match the values in `fields`."""

from typing import Any

Schema = dict[str, Any]

TEXT: Schema = {"type": ["string", "number"]}
ROW: Schema = {"type": ["string", "integer", "array"], "items": {"type": ["string", "integer"]}}


def keys(properties: Schema, *required: str) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": list(required)} if required else schema


def number(allowed: range, description: str) -> Schema:
    """Quoted or not. Only a bare number can be held to the range."""
    limits = {"minimum": allowed[0], "maximum": allowed[-1], "pattern": "^[0-9]+$"}
    return {"type": ["integer", "string"], **limits, "description": description}
