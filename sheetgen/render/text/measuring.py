"""Which fonts set a piece of text, and how wide it is."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from sheetgen.render.text.fonts import EMOJI, Font, bundled, fallback_for, is_invisible

Run = tuple[Font, str]

# Latin, Greek, Cyrillic, punctuation, currency, arrows and mathematics: one glyph a letter, left to right.
_UNSHAPED = re.compile(
    r"[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u203a\u20a0-\u20bf"
    r"\u2190-\u2193\u2200-\u22ff]*"
)
_SHAPING_ALLOWANCE = 1.04
"""Pango may give spaces and punctuation to another font than we do."""


def needs_shaping(text: str) -> bool:
    return not text.isascii() and not _UNSHAPED.fullmatch(text)


def runs(text: str, font: Font) -> tuple[Run, ...]:
    """The text in pieces of one font each. Raises MissingLetter."""
    if (text.isascii() and text.isprintable()) or (_UNSHAPED.fullmatch(text) and _letters_of(font).issuperset(text)):
        return ((font, text),)
    chosen: list[Font] = []
    for letter, following in zip(text, text[1:] + " ", strict=True):
        previous = chosen[-1] if chosen else font
        if is_invisible(letter) or (unicodedata.category(letter)[0] == "M" and previous.has(letter)):
            chosen.append(previous)
        elif following == "\ufe0f" and bundled(EMOJI).has(letter):
            chosen.append(bundled(EMOJI))
        else:
            chosen.append(font if letter.isprintable() and font.has(letter) else _other_font(letter, font))
    pairs = groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0])
    return tuple((used, "".join(letter for _, letter in group)) for used, group in pairs)


@lru_cache(maxsize=16384)
def width(text: str, font: Font) -> float:
    """In ems. Raises MissingLetter."""
    if needs_shaping(text):
        return _SHAPING_ALLOWANCE * sum(used.shaped_width(piece) for used, piece in runs(text, font))
    return sum(map(_advances(font).__getitem__, text))


def clusters(text: str) -> list[str]:
    """The pieces between which a long word may be broken: a letter with its marks, or a whole emoji."""
    pieces: list[str] = []
    for letter in text:
        skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
        flag = bool(pieces) and len(pieces[-1]) == 1 and all(map(_is_flag_half, (pieces[-1], letter)))
        clings = skin_tone or flag or is_invisible(letter) or unicodedata.category(letter)[0] == "M"
        if pieces and (clings or pieces[-1].endswith("\u200d")):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces


@cache
def _letters_of(font: Font) -> frozenset[str]:
    return frozenset(map(chr, font.face.unicodes))


def _is_flag_half(letter: str) -> bool:
    return "\U0001f1e6" <= letter <= "\U0001f1ff"


def _other_font(letter: str, font: Font) -> Font:
    return font if letter.isspace() and font.has(letter) else fallback_for(letter, font.is_heavy)


class _Advances(dict[str, float]):
    def __init__(self, font: Font) -> None:
        self.font = font

    def __missing__(self, letter: str) -> float:
        self[letter] = runs(letter, self.font)[0][0].advance(letter)
        return self[letter]


@cache
def _advances(font: Font) -> _Advances:
    return _Advances(font)
