"""Turning one value, as people type it, into what its field holds. A bad one raises SheetgenError."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import Any

from sheetgen.core import limits
from sheetgen.core.catalogues import KIT
from sheetgen.core.fields import Field
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.records import FormattedNumber
from sheetgen.core.translator import N_, english_for
from sheetgen.core.words import fold, suggest

_WHOLE_NUMBER = re.compile(r"([+-]?)\s*(\d{1,9})(?:[.,](?:0{1,2}|0{4,}))?")
_RANK = re.compile(r"[\s:=(\[]([+-]?\d{1,9})[)\]]?\Z")
_LIST_BREAK = re.compile(r"(?<!\\)((?:\\\\)*)[;\n]")
_COMMA_AFTER_RANK = re.compile(r"(?<=[\d)]),\s*(?=[^\d\s])")
_LINE_END = re.compile(r"\r\n|[\r\v\f\x85]")
_CONTROL_CODE = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_FLAGS = {"true": True, "yes": True, "y": True, "x": True, "1": True, "on": True}
_FLAGS |= {"false": False, "no": False, "n": False, "0": False, "off": False}
_ANSWERS = {N_("Yes"): True, N_("No"): False}


def is_empty(raw: Any) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


def to_text(raw: Any) -> str:
    if isinstance(raw, dict | list):
        found = "map" if isinstance(raw, dict) else "list"
        raise SheetgenError(
            error("not-text", "expected text, but found a {found}", found=found, hint="Put it in quotes.")
        )
    text = str(raw).lower() if isinstance(raw, bool) else str(raw)
    if len(text) > limits.LETTERS:
        raise SheetgenError(too_long(text))
    if not text.isprintable():
        text = _LINE_END.sub("\n", text)
        if code := _CONTROL_CODE.search(text):
            message = "holds the invisible control code U+{point:04X}"
            raise SheetgenError(error("control-code", message, point=ord(code[0]), hint="Type it again."))
    return unicodedata.normalize("NFC", text).strip()


def too_long(text: str) -> Problem:
    message = "has {length:,} letters, and the limit for one field is {limit:,}"
    return error("text-too-long", message, length=len(text), limit=limits.LETTERS)


def to_choice(field: Field, raw: Any) -> str:
    text = to_text(raw)
    if known := field.choice(text):
        return known
    if field.choices and not field.about.open:
        raise SheetgenError(
            error("unknown-choice", "{value:quoted} is not known", value=text, hint=suggest(text, field.choices))
        )
    return text


def to_choices(field: Field, raw: Any) -> list[str]:
    """A list. Commas separate its items only where each is then a known choice."""
    items = to_items(raw := from_cell(raw))
    if isinstance(raw, str) and len(items) == 1 and "," in raw and not field.choice(raw):
        parts = _rejoined(field, [part for part in items[0].split(",") if part.strip()])
        if parts and all(map(field.choice, parts)):
            items = parts
    return [to_choice(field, item) for item in _rejoined(field, items)]


def _rejoined(field: Field, items: list[Any]) -> list[Any]:
    """Mends a choice that has commas of its own, such as "Read, Write, Count", and was split at them."""
    if len(items) < 2:
        return items
    items = list(items)
    for choice in (choice for choice in field.choices if "," in choice):
        parts = [fold(part) for part in choice.split(",")]
        for at in reversed(range(len(items))):
            if [fold(str(item)) for item in items[at : at + len(parts)]] == parts:
                items[at : at + len(parts)] = [choice]
    return items


def to_number(raw: Any, least: int = 0) -> int:
    found = _WHOLE_NUMBER.fullmatch(str(raw).strip(_INVISIBLE).strip().removeprefix("'").replace("−", "-"))
    if not found and isinstance(raw, FormattedNumber):
        found = _WHOLE_NUMBER.fullmatch(raw.digits)
    if not found:
        message = "expected a whole number, but found {value:quoted}"
        raise SheetgenError(error("not-a-number", message, value=raw, hint="Write it in digits, such as 2."))
    number = int(found[1] + found[2])
    if number < least:
        raise SheetgenError(
            error("too-small", "cannot be less than {least}, but is {value}", least=least, value=number)
        )
    return number


def is_same_value(typed: Any, by_the_rules: Any) -> bool:
    """Whether someone only wrote out what the rules give, as "+2" for 2, "1d6" for "d6" or "60" for "60%"."""
    if type(by_the_rules) is int:
        with suppress(SheetgenError):
            return to_number(typed, least=min(by_the_rules, 0)) == by_the_rules
    return _briefest(typed) == _briefest(by_the_rules)


def _briefest(value: Any) -> str:
    """Dice may have any language's letter, as in "2W6"."""
    text = re.sub(r"^(\d*)[^\W\d](?=\d)", r"\1d", str(value).strip().casefold())
    return re.sub(r"^1(?=d\d)|\s|%$", "", text)


def to_flag(raw: Any) -> bool:
    flag = _FLAGS.get(fold(str(raw)))
    if flag is None:
        flag = next((_ANSWERS[each] for each in english_for(str(raw), KIT) if each in _ANSWERS), None)
    if flag is None:
        raise SheetgenError(error("not-yes-or-no", "expected yes or no, but found {value:quoted}", value=raw))
    return flag


def to_items(raw: Any) -> list[Any]:
    """A list, or text with semicolons or line breaks between its items."""
    if isinstance(raw := from_cell(raw), list):
        return [item for item in raw if not is_empty(item)]
    if isinstance(raw, dict):
        raise SheetgenError(error("not-a-list", "expected a list, but found a map"))
    parts = _LIST_BREAK.sub("\\1\0", to_text(raw)).split("\0")
    return [re.sub(r"\\([;\\\n])", r"\1", part).strip() for part in parts if part.strip()]


def to_ranks(field: Field, raw: Any) -> dict[str, int]:
    """A map, or items such as "Rat Catcher 3" and "High Jumper (2)"."""
    pairs: list[tuple[Any, Any]] = []
    if isinstance(raw := from_cell(raw), str) and ";" not in raw:
        raw = _COMMA_AFTER_RANK.sub(";", raw)
    for item in [raw] if isinstance(raw, dict) else to_items(raw):
        if isinstance(item, dict):
            pairs += item.items()
        elif (found := _RANK.search(text := to_text(item))) and (name := text[: found.start()].rstrip(" \t:=")):
            pairs.append((name, found[1]))
        else:
            raise SheetgenError(
                error("no-rank", "{value:quoted} has no rank", value=item, hint="Put a number after it.")
            )
    ranks = {}
    for name, rank in pairs:
        known = to_choice(field, name)
        if known in ranks:
            raise SheetgenError(error("listed-twice", "{value:quoted} is there twice", value=known))
        ranks[known] = to_number(rank, field.about.least)
    return ranks


def from_cell(raw: Any) -> Any:
    """Unpacks the JSON that holds a deep value in a spreadsheet's cell. Anything else is left as it is."""
    if isinstance(raw, str) and raw.lstrip().startswith(("{", "[")):
        try:
            return json.loads(raw) if raw.count("[") + raw.count("{") <= limits.LETTERS * 10 else raw
        except (ValueError, RecursionError):
            return raw
    return raw


def to_plain(raw: Any, depth: int = 0) -> Any:
    """A value of no fixed shape. Digits become a number where that loses nothing."""
    if depth > limits.DEPTH:
        raise SheetgenError(error("too-deep", "is nested deeper than the limit of {limit}", limit=limits.DEPTH))
    if isinstance(raw, dict):
        return {to_text(key): to_plain(value, depth + 1) for key, value in raw.items() if not is_empty(value)}
    if isinstance(raw, list):
        return [to_plain(item, depth + 1) for item in raw]
    if raw is None or isinstance(raw, bool):
        return raw
    text = to_text(raw)
    if text in ("true", "false"):
        return text == "true"
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,99}", text) else text
