"""A number as Excel shows it under a format, such as 0% or h:mm. A format that is not understood shows it plain."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from sheetgen.core.records import FormattedNumber

DAY_ZERO = datetime(1899, 12, 30)

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    # These two follow the computer's own settings, which the file does not hold.
    14: "yyyy-mm-dd",
    22: "yyyy-mm-dd h:mm",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
}
"""The formats that a workbook names by number alone."""

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_DATE_PART = re.compile(r"\[?(y+|m+|d+|h+|s+)\]?")
_CURRENCY = re.compile(r"\[\$([^-\]]*)")
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/([#0?]+|\d+)")
_LONGEST_FORMAT = 255
_DIGITS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

_Tokens = tuple[str, ...]


def formatted_number(shown: str | None, value: float) -> str:
    digits = f"{value:.15g}"
    if shown in (None, digits):
        return digits
    number = FormattedNumber(shown)
    number.digits = digits
    return number


def shown_number(value: float, code: str, day_zero: datetime = DAY_ZERO) -> str:
    sections = _sections(code)
    # The sections are for positive numbers, negative numbers and zero.
    own = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    sign = "-" if value < 0 and len(sections) == 1 else ""
    with suppress(ArithmeticError, ValueError):
        if _is_for_dates(tokens):
            return _date(day_zero, timedelta(seconds=round(value * 86_400)), tokens)
        # A format may hide a number, such as every zero. Leaving it out would lose a score.
        if shown := _number(abs(value), tokens).strip():
            return formatted_number(sign + shown, value)
    return formatted_number(None, value)


def shown_date(iso: str, code: str) -> str:
    """Strict Open XML writes a date or time out, where the usual kind counts days."""
    tokens = _sections(code)[0]
    with suppress(ValueError):
        is_time = ":" in iso and "-" not in iso
        moment = datetime.combine(DAY_ZERO, time.fromisoformat(iso)) if is_time else datetime.fromisoformat(iso)
        if _is_for_dates(tokens):
            seconds = (moment.replace(tzinfo=None) - DAY_ZERO).total_seconds()
            return _date(DAY_ZERO, timedelta(seconds=round(seconds)), tokens)
    return iso


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Tokens, ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_FORMAT]):
        if token.lower() in ("e+", "e-") or token.startswith(("[<", "[>", "[=")):
            return (("general",),)
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(tuple(section) for section in sections if "@" not in section) or (("general",),)


def _literal(token: str) -> str:
    """Spacing, colours and the name of a language show nothing."""
    if token[0] == "[":
        return currency[1] if (currency := _CURRENCY.match(token)) else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


@lru_cache(maxsize=256)
def _is_for_dates(tokens: _Tokens) -> bool:
    return any(_DATE_PART.fullmatch(token.lower()) for token in tokens)


def _date(day_zero: datetime, elapsed: timedelta, tokens: _Tokens) -> str:
    moment, lowered = day_zero + elapsed, [token.lower() for token in tokens]
    parts = [(index, found[1]) for index, token in enumerate(lowered) if (found := _DATE_PART.fullmatch(token))]
    letters = " " + "".join(part[0] for _, part in parts) + " "
    shown = [_literal(token) for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in lowered else moment.hour
    for order, (index, part) in enumerate(parts, 1):
        letter, size = part[0], len(part)
        is_minutes = letter == "m" and size < 3 and (letters[order - 1] == "h" or letters[order + 1] == "s")
        if lowered[index][0] == "[":
            number = int(elapsed.total_seconds()) // {"h": 3600, "m": 60}.get(letter, 1)
        elif is_minutes:
            number = moment.minute
        else:
            year = moment.year if size > 2 else moment.year % 100
            number = {"y": year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
        shown[index] = f"{number:0{min(size, 2)}}"
        if size > 2 and letter in "md":
            name = _MONTHS.split()[moment.month - 1] if letter == "m" else _DAYS.split()[moment.weekday()]
            shown[index] = name[:3] if size == 3 else name
    if "am/pm" in lowered:
        shown[lowered.index("am/pm")] = "AM" if moment.hour < 12 else "PM"
    return "".join(shown)


def _number(value: float, tokens: _Tokens) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(f"{value:.15g}" if token.lower() == "general" else _literal(token) for token in tokens)
    if fraction := _FRACTION.fullmatch("".join(map(_literal, tokens)).strip()):
        return _fraction(value, bool(fraction[1]), fraction[2])
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    decimals = [token for token in after if token in _DIGITS]
    exact = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    rounded = exact.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(decimals.count("0"), "0")
    ending = "".join(_literal(token) for token in after if token not in _DIGITS)
    return _whole_number(whole.lstrip("0").zfill(before.count("0")), before) + (part and f".{part}") + ending


def _whole_number(digits: str, tokens: _Tokens) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    shown = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    if not places:
        return "".join(shown) + digits
    if "," in tokens[places[0] : places[-1]] and digits:
        digits = f"{int(digits):,}"
    for index in reversed(places[1:]):
        digits, shown[index] = digits[:-1], digits[-1:]
    shown[places[0]] = digits
    return "".join(shown)


def _fraction(value: float, has_whole_part: bool, below: str) -> str:
    if below[0] in _DIGITS:
        nearest = Fraction(value).limit_denominator(10 ** len(below) - 1)
        top, bottom = nearest.numerator, nearest.denominator
    else:
        top, bottom = round(value * int(below)), int(below)
    if not has_whole_part:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}" if top else str(whole)
