"""A cat in the shapes that its pages show, and edits to those pages as edits to the cat."""

import re
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from sheetgen.core.odds import percent
from sheetgen.core.translator import Translator
from sheetgen.core.words import fold, match

from .injuries import read_scar, scar_in_english
from .odds import save_chance
from .profile import Now, OddCat
from .rules import HP, OddCatsRules

_CARD_ROWS = 5
_CARD_LETTERS_IN_A_ROW = 46


def view(rules: OddCatsRules, cat: OddCat, carried: Sequence[str], _: Translator) -> dict[str, Any]:
    """On a page, `stats` and `hp` are the maximums, which injuries may have raised since creation."""
    ticked, other = _conditions(rules, cat)
    conditions = [*(_.value(rules.conditions[key].name) for key in ticked), *other]
    scars = [_scar_in_words(rules, text, _) for text in cat.now.injuries]
    gift, personality = _gift_in_full(rules, cat.gift or "", _), _.value(cat.personality)
    motive = cat.motive and _("Motive: {motive}", motive=_.value(cat.motive))
    clan = cat.clan and _("Clan: {clan}.", clan=_.value(cat.clan))
    carrying = _("Carrying: {items}", items=_.joined(carried)) if carried else None
    chances = {key: _.percent(percent(save_chance(rules, score))) for key, score in cat.current_stats.items()}
    gift_and_motive = [line for line in (gift, motive) if line]
    sketch = [line for line in (clan, personality) if line]
    kept = [line for line in (carrying, cat.notes) if line]
    return {
        "stats": cat.max_stats,
        "hp": cat.max_hp,
        "now": _lasting_state(rules, cat, ticked),
        "name_and_pronouns": f"{cat.name} ({cat.pronouns})" if cat.pronouns else cat.name,
        "pronouns_and_personality": [text for text in (cat.pronouns, personality) if text],
        "variants": {"tent": "player" if cat.player else "", "card": "pronouns" if cat.pronouns else ""},
        "chances": {key: _("{chance} chance to save", chance=chance) for key, chance in chances.items()},
        "gift_in_full": gift,
        "gift_and_motive": gift_and_motive,
        "sketch": sketch,
        "card_lines": _card_lines(gift_and_motive, " ".join(sketch), kept),
        "scars": scars,
        "conditions": {"ticked": ticked, "other": other, "all": conditions},
        "hurts": [*conditions, *scars],
    }


def _lasting_state(rules: OddCatsRules, cat: OddCat, conditions: Sequence[str]) -> dict[str, Any]:
    """Lost HP returns with one grooming, so its box is left for pencil, unless the cat cannot recover."""
    now = cat.now.model_dump()
    return now if any(rules.conditions[key].stops_recovery for key in conditions) else now | {"hp": None}


def _card_lines(first: list[str], sketch: str, last: list[str]) -> list[str]:
    """The sketch is only colour, so it gives up its room to items and notes."""
    lines = [*first, sketch, *last] if sketch else [*first, *last]
    rows = sum(ceil(len(row) / _CARD_LETTERS_IN_A_ROW) for line in lines for row in line.splitlines())
    return [*first, *last] if last and rows > _CARD_ROWS else lines


def unview(rules: OddCatsRules, edits: Mapping[str, Any], cat: OddCat | None, _: Translator) -> dict[str, Any]:
    changes = {key: value for key, value in edits.items() if not key.startswith("chances.")}
    if "gift_in_full" in changes:
        changes["gift"] = _gift_as_stored(rules, changes.pop("gift_in_full"), _) or None
    if "scars" in changes:
        changes["now.injuries"] = [scar_in_english(rules, text, _) for text in _items(changes.pop("scars"))] or None
    if changes.keys() & {"conditions.ticked", "conditions.other"}:
        ticked, other = _conditions(rules, cat) if cat else ([], [])
        ticked, other = changes.pop("conditions.ticked", ticked), changes.pop("conditions.other", other)
        changes["now.conditions"] = [*_items(ticked), *_items(other)] or None
    # Once a cat has been hurt, a new max comes from play, and its scores at creation stand.
    if cat and (cat.now != Now() or changes.get("now.injuries")):
        for path in changes.keys() & {HP, *(f"stats.{key}" for key in rules.stats)}:
            changes[f"now.max.{path}"] = changes.pop(path) or None
    return changes


def _conditions(rules: OddCatsRules, cat: OddCat) -> tuple[list[str], list[str]]:
    """The keys of those in the rules, and the invented ones as typed."""
    keys = {text: match(text, rules.condition_spellings) for text in cat.now.conditions}
    return list(dict.fromkeys(filter(None, keys.values()))), [text for text, key in keys.items() if not key]


def _scar_in_words(rules: OddCatsRules, text: str, _: Translator) -> str:
    scar = read_scar(rules, text)
    return scar.in_words(_) if scar.row else text


def _gift_in_full(rules: OddCatsRules, typed: str, _: Translator) -> str:
    name = match(typed, rules.gift_spellings)
    text = next((gift.text for gift in rules.gifts.values() if gift.name == name), "")
    return _("{label}: {text}", label=_.value(name), text=_.value(text)) if text else typed


def _gift_as_stored(rules: OddCatsRules, written: str, _: Translator) -> str:
    """Drops the rules' own description, and keeps one that the player wrote."""
    name, colon, text = written.partition(":")
    name = next((each for each in _.in_english(name) if each in rules.gift_spellings), name)
    descriptions = {fold(_.value(gift.text)) for gift in rules.gifts.values()}
    return name.strip() if match(name, rules.gift_spellings) and (not colon or fold(text) in descriptions) else written


def _items(value: str | list[str]) -> list[str]:
    pieces = re.split(r"[;\n]", value) if isinstance(value, str) else value
    return [piece.strip() for piece in pieces if piece.strip()]
