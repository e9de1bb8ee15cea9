"""JSON Schemas, with which an editor completes keys and marks mistakes. They describe files as sheetgen writes them."""

from typing import Any

from sheetgen.core import limits
from sheetgen.core.fields import Field
from sheetgen.core.version import FORMAT
from sheetgen.formats.checksums import CHECKSUM_KEY
from sheetgen.formats.pictures import PICTURE_KEY
from sheetgen.games import Game, all_games, ruleset_for

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_TEXT = {"type": "string"}
SCHEMA_FILE_KEYS = {"format": {"const": FORMAT}, "$schema": _TEXT, CHECKSUM_KEY: _TEXT}


def characters_schema(game: Game) -> Schema:
    """A file of characters, a bare list of them, or one alone."""
    character = field_schema(ruleset_for(game).fields)
    character["properties"] |= {
        "game": _TEXT | {"examples": [game.id]} if game.definition else {"const": game.id},
        "rules": {"type": "array", "items": _TEXT | {"examples": list(game.rule_options())}},
        "derived": {"type": "object", "description": "Computed, and ignored on reading"},
        PICTURE_KEY: _TEXT,
        **SCHEMA_FILE_KEYS,
    }
    several = {"type": "array", "items": {"$ref": "#/$defs/character"}, "maxItems": limits.CHARACTERS}
    stored = {"type": "array", "items": {"type": "object", "required": ["game", "name", "rules"]}}
    shared = {key: character["properties"][key] for key in ("game", "rules")}
    shared["games"] = {"type": "array", "items": {"type": "object", "required": ["id", "title"]}}
    return {
        "$schema": DIALECT,
        "title": f"Characters for {game.title}",
        "$defs": {"character": character},
        "if": {"type": "object", "required": ["characters"]},
        "then": _closed({**SCHEMA_FILE_KEYS, **shared, "characters": several, "house_rules": stored}, []),
        "else": {"if": {"type": "array"}, "then": several, "else": {"$ref": "#/$defs/character"}},
    }


def rules_schema(game: Game | None = None) -> Schema:
    """A house-rules file of one game, or of any."""
    games = [game] if game else all_games()
    keys = {**SCHEMA_FILE_KEYS, "game": {"enum": [each.id for each in games]}, "name": _TEXT, "about": _TEXT}
    definitions: Schema = {}
    cases = []
    for each in games:
        whole = each.rules_model.model_json_schema(ref_template=f"#/$defs/{each.id}.{{model}}")
        if each.definition:
            # Its entries have short forms, which the model's schema would mark as mistakes.
            whole = _closed({key: {} for key in whole["properties"]}, [])
        definitions |= {f"{each.id}.{name}": _partial(part) for name, part in whole.pop("$defs", {}).items()}
        chosen = {"properties": {"game": {"const": each.id}}}
        cases.append({"if": chosen, "then": {"properties": {"rules": _removable(_partial(whole))}}})
    notes = {"type": ["array", "string", "null"], "items": _TEXT, "maxItems": limits.NOTES}
    file = _closed(keys | {"notes": notes, "rules": {"type": ["object", "null"]}}, ["game"])
    return {"$schema": DIALECT, "title": "House rules", **file, "allOf": cases, "$defs": definitions}


def _closed(properties: Schema, required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def field_schema(field: Field) -> Schema:
    number = {"type": "integer", "minimum": field.about.least}
    text: Schema = {"type": "string", "maxLength": limits.LETTERS}
    if field.choices:
        text["examples" if field.about.open else "enum"] = list(field.choices)
    inner = _closed(
        {child.key: field_schema(child) for child in field.children},
        [child.key for child in field.children if child.required],
    )
    shapes: dict[str, Schema] = {
        "text": text,
        "number": number,
        "flag": {"type": "boolean"},
        "list": {"type": "array", "items": text},
        "numbers": {"type": "array", "items": number},
        "ranks": {"type": "object", "propertyNames": text, "additionalProperties": number},
        "records": {"type": "array", "items": inner},
        "group": inner,
        "any": {},
    }
    words = {"title": field.label, "description": field.about.help}
    return {key: value for key, value in words.items() if value} | shapes[field.kind]


def _partial(schema: Schema) -> Schema:
    """House rules give only the keys that they change, and may remove any of them."""
    partial = {key: value for key, value in schema.items() if key not in ("required", "minProperties", "default")}
    if "properties" in partial:
        partial["properties"] = {key: _removable(_partial(inner)) for key, inner in partial["properties"].items()}
    if isinstance(partial.get("additionalProperties"), dict):
        partial["additionalProperties"] = _removable(_partial(partial["additionalProperties"]))
    if partial.get("type") == "string" and "enum" not in partial:
        partial["type"] = ["string", "number"]
    return partial


def _removable(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}
