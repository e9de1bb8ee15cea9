"""Each game's ink, type and portraits for a screen, taken from its sheets."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.views import design_for, view_of
from sheetgen.games import Game, ruleset_for
from sheetgen.render.character_view import Drawing
from sheetgen.render.pages.portraits import drawing_url, photo_url
from sheetgen.render.style import Style
from sheetgen.render.text import fonts

_PAGE_FONTS = {"display": "YoungSerif", "body": "AlegreyaSans", "hand": fonts.HAND}
_THUMBNAIL_MM = (18, 18)


def theme_sheet(*games: Game) -> dict[str, Any]:
    """What a style sheet of these games' themes is made from."""
    designs = {game.id: design_for(ruleset_for(game), Style()) for game in games}
    own = {role: fonts.bundled(name) for role, name in _PAGE_FONTS.items()}
    used = [*own.values(), *(font for design in designs.values() for font in design.fonts.values())]
    faces = {face.path.name: face for font in used for face in fonts.siblings(font)}
    return {"designs": designs, "own": own, "faces": faces}


def face_url(ruleset: Ruleset[Any, Any], features: Mapping[str, str]) -> str:
    return drawing_url(design_for(ruleset, Style()).drawing(features))


def thumbnail_url(picture: bytes) -> str:
    from sheetgen.render.photos import load_photo

    return photo_url(load_photo(picture), _THUMBNAIL_MM, mono=False)


def portrait_url(character: Character) -> str | None:
    if isinstance(character.profile.portrait, str):
        try:
            return thumbnail_url(character.source.picture) if character.source.picture else None
        except SheetgenError:
            # Printing the sheet says what is wrong with the picture.
            return None
    picture = view_of(character, design_for(character.ruleset, Style())).picture
    return drawing_url(picture) if isinstance(picture, Drawing) else None
