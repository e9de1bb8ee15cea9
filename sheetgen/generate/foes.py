"""A game's foes, as pages and programs see them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from sheetgen.core import limits
from sheetgen.core.models import Foe, Profile
from sheetgen.core.problems import SheetgenError, UsageError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import filled
from sheetgen.core.words import match, suggest
from sheetgen.generate.danger import DANGERS, danger_of, fight_record


def list_foes(ruleset: Ruleset[Any, Any], names: Iterable[str] = ()) -> list[dict[str, Any]]:
    """The foes with these names or ids, in that order. With no names, all of them from the least dangerous up."""
    if not ruleset.rules.foes:
        raise UsageError(error("no-foes", "{game} has no foes", game=ruleset.title))
    named = [_find(ruleset, name) for name in names]
    if (count := len(named or ruleset.rules.foes)) > limits.FOES:
        message = "{count:,} foes is over the limit of {limit} at once"
        raise SheetgenError(error("too-many-foes", message, hint="Name some of them.", count=count, limit=limits.FOES))
    foes = [describe_foe(ruleset, foe_id) for foe_id in named or ruleset.rules.foes]
    return foes if named else sorted(foes, key=lambda foe: DANGERS.index(foe["danger"]))


def describe_foe(ruleset: Ruleset[Any, Any], foe_id: str, party: Sequence[Profile] = ()) -> dict[str, Any]:
    """Its keys in the rules, and its block as printed. With a party, `danger` is the danger to them."""
    foe: Foe = ruleset.rules.foes[foe_id]
    block, plain = ruleset.foe_block(foe), ruleset.plain_rules["foes"][foe_id]
    return {
        "id": foe_id,
        **plain,
        **{key: filled(plain[key], block.words) for key in ("move", "peace")},
        "danger": fight_record(ruleset, foe, party).danger if party else danger_of(ruleset, foe_id),
        "picture": foe.picture or foe_id,
        "block": {"numbers": block.numbers, "line": block.line, "boxes": [asdict(boxes) for boxes in block.boxes]},
    }


def _find(ruleset: Ruleset[Any, Any], name: str) -> str:
    spellings = {
        foe_id: [foe.name, ruleset.plain_rules["foes"][foe_id]["name"]] for foe_id, foe in ruleset.rules.foes.items()
    }
    if found := match(name, spellings):
        return found
    hint = suggest(name, spellings)
    raise UsageError(
        error("unknown-foe", "{game} has no foe called {name:quoted}", hint=hint, game=ruleset.title, name=name)
    )
