"""Font files: the bundled families, and which font has a letter."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz

from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.words import suggest
from sheetgen.render.assets import asset_folder
from sheetgen.render.text.installed_fonts import installed_font_files

HAND = "ShantellSans"
LARGE_PRINT = "AtkinsonHyperlegibleNext"
EMOJI = "NotoEmoji"
_PLAIN = "NotoSans"
_FALLBACKS = (_PLAIN, HAND, EMOJI)
_HEAVY_ALIAS = "sheetgen-heavy"
_HEAVY_BY_NATURE = ("Shrikhand", "YoungSerif")


class MissingLetter(Exception):
    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self.letter = letter

    def problem(self, field: str | None = None) -> Problem:
        number = f"U+{ord(self.letter):04X}"
        name = unicodedata.name(self.letter, "")
        if not name:
            return error(
                "not-a-letter",
                "holds {number}, a code that is not a printable letter",
                number=number,
                field=field,
                hint="Delete it.",
            )
        hint = (
            "Install a font for its script, such as one of the free Noto fonts (fonts.google.com/noto), or retype it."
        )
        return error(
            "no-font-for-letter",
            "no font has the letter {letter:quoted} ({number} {name})",
            letter=self.letter,
            number=number,
            name=name,
            field=field,
            hint=hint,
        )


@dataclass(frozen=True, eq=False)
class Font:
    """One file. `family` is a private name, so that no installed font of the same name can stand in for it."""

    path: Path
    family: str
    bold: bool = False
    italic: bool = False

    @cached_property
    def is_bundled(self) -> bool:
        return self.path.is_relative_to(asset_folder("fonts"))

    @cached_property
    def is_heavy(self) -> bool:
        """Bold to the eye. The only file of a family is `bold` to no stylesheet, whatever it looks like."""
        return "Bold" in self.path.stem or self.path.parent.name in _HEAVY_BY_NATURE

    @cached_property
    def face(self) -> Any:
        return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(self.path)))

    @cached_property
    def shaper(self) -> Any:
        return uharfbuzz.Font(self.face)

    def has(self, letter: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(letter)))

    def advance(self, letter: str) -> float:
        """The width of a letter, in ems."""
        width: float = self.shaper.get_glyph_h_advance(self.shaper.get_nominal_glyph(ord(letter))) / self.face.upem
        return width

    def shaped_width(self, text: str) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer, {"kern": False, "liga": False, "clig": False})
        width: float = sum(position.x_advance for position in buffer.glyph_positions) / self.face.upem
        return width

    def subset(self, letters: set[str]) -> bytes:
        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(map(ord, letters))
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.invert()
        return bytes(uharfbuzz.subset(self.face, wanted).blob.data)


_files: dict[Path, Font] = {}
"""One object for each file, also when threads ask at once: fonts are compared by identity."""


@cache
def family(name: str) -> tuple[Font, ...]:
    """The files of a bundled family, the upright regular one first."""
    folders = {folder.name: folder for folder in asset_folder("fonts").iterdir() if folder.is_dir()}
    if name not in folders:
        raise SheetgenError(
            error(
                "unknown-font",
                "there is no bundled font called {name:quoted}",
                name=name,
                hint=suggest(name, sorted(folders)),
            )
        )
    files = sorted(folders[name].glob("*.ttf"))
    # Pango asks for the family "emoji" whenever it meets one, whatever the page says.
    private = "emoji" if name == EMOJI else f"sheetgen-{name}"
    fonts = [Font(file, private, len(files) > 1 and "Bold" in file.stem, "Italic" in file.stem) for file in files]
    return tuple(
        sorted((_files.setdefault(font.path, font) for font in fonts), key=lambda font: (font.italic, font.bold))
    )


def bundled(name: str, bold: bool = False) -> Font:
    return next((font for font in family(name) if font.bold == bold), family(name)[0])


def siblings(font: Font) -> tuple[Font, ...]:
    """The font with its bold and italic."""
    return family(font.path.parent.name) if font.is_bundled and font.family != _HEAVY_ALIAS else (font,)


def followed_by(font: Font, fallbacks: Sequence[Font]) -> list[Font]:
    """The fonts to try in turn. After a heavy font, letters stay heavy at whatever weight a stylesheet asks for."""
    return [font, *([_heavy_alias()] if font.is_heavy and bundled(_PLAIN) in fallbacks else []), *fallbacks]


@cache
def _heavy_alias() -> Font:
    return _files.setdefault(Path(_HEAVY_ALIAS), Font(bundled(_PLAIN, bold=True).path, _HEAVY_ALIAS, bold=True))


def font_stack(stack: Sequence[Font]) -> str:
    """As CSS names them."""
    return ",".join(dict.fromkeys(font.family if font.family != "emoji" else "'emoji'" for font in stack))


def is_invisible(letter: str) -> bool:
    """Joiners, direction marks and variation selectors steer shaping and need no glyph."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


@cache
def fallback_for(letter: str, heavy: bool = False) -> Font:
    """The first font that has a letter: a bundled one if possible, and never one in colour."""
    if unicodedata.category(letter) not in ("Cc", "Cs", "Co"):
        for font in _candidates(letter):
            if font.has(letter) and not _is_in_colour(font):
                return bundled(_PLAIN, bold=True) if heavy and font is bundled(_PLAIN) else font
    raise MissingLetter(letter)


def _is_in_colour(font: Font) -> bool:
    return not {"CBDT", "COLR", "sbix", "SVG "}.isdisjoint(font.face.table_tags)


def _candidates(letter: str) -> Iterator[Font]:
    yield from map(bundled, _FALLBACKS)
    yield from map(_installed, installed_font_files(letter))


def _installed(path: Path) -> Font:
    name = "sheetgen-installed-" + "".join(letter for letter in path.stem if letter.isalnum())
    return _files.setdefault(path, Font(path, name))
