"""Each game's ink, type and portraits, taken from its sheets."""

import base64
from collections.abc import Mapping
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.views import design_for, view_of
from sheetgen.games import all_games, ruleset_for
from sheetgen.render.character_view import Drawing
from sheetgen.render.photos import encoded, framed, load_photo
from sheetgen.render.style import Style
from sheetgen.render.templates.art import PORTRAIT_PEN, PORTRAIT_SIDE, svg_url
from sheetgen.render.templates.design import Design
from sheetgen.render.text import fonts

_PAGE_FONTS = {"display": "YoungSerif", "body": "AlegreyaSans", "hand": fonts.HAND}
_THUMBNAIL_MM = (18, 18)


def _design(ruleset: Ruleset[Any, Any]) -> Design:
    return design_for(ruleset, Style())


def theme_sheet() -> dict[str, Any]:
    """What the style sheet of themes is made from."""
    designs = {game.id: _design(ruleset_for(game)) for game in all_games()}
    own = {role: fonts.bundled(name) for role, name in _PAGE_FONTS.items()}
    used = [*own.values(), *(font for design in designs.values() for font in design.fonts.values())]
    faces = {face.path.name: face for font in used for face in fonts.siblings(font)}
    return {"designs": designs, "own": own, "faces": faces}


def face_url(ruleset: Ruleset[Any, Any], features: Mapping[str, str]) -> str:
    return _url(_design(ruleset).drawing(features))


def photo_url(content: bytes) -> str:
    thumbnail = encoded(framed(load_photo(content), _THUMBNAIL_MM, False))
    return f"data:image/jpeg;base64,{base64.b64encode(thumbnail).decode()}"


def portrait_url(character: Character) -> str | None:
    if isinstance(character.profile.portrait, str):
        try:
            return photo_url(character.source.picture) if character.source.picture else None
        except SheetgenError:
            # Printing the sheet says what is wrong with the picture.
            return None
    picture = view_of(character, _design(character.ruleset)).picture
    return _url(picture) if isinstance(picture, Drawing) else None


def _url(drawing: Drawing) -> str:
    return svg_url("".join(drawing.layers), (PORTRAIT_SIDE, PORTRAIT_SIDE), PORTRAIT_PEN)
