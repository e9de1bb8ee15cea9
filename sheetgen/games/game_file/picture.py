"""The picture for a game's title. It is kept small, since every file of the game's characters carries it."""

import base64
import io
import os
from pathlib import Path, PureWindowsPath

from sheetgen.core.problems import SheetgenError, error
from sheetgen.formats.content import typed_path

_LONGEST_SIDE = 600
_MOST_BYTES = 150_000


def picture_beside(game_file: Path, typed: str) -> Path:
    """The words of the path are judged first, since on Windows even following a link can reach the network."""
    folder, words = game_file.parent, PureWindowsPath(typed)
    if not (words.anchor or ".." in words.parts):
        path = typed_path(folder, typed)
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            return path
    message, hint = "{path:quoted} lies outside the game’s folder", "Put the picture beside the game’s file."
    raise SheetgenError(error("path-outside-folder", message, path=typed, hint=hint))


def scaled_down(content: bytes) -> bytes:
    """As a JPEG. One that was scaled down before stays the same to the byte."""
    from PIL import Image

    from sheetgen.render.photos import load_photo

    photo = load_photo(content).content
    image = Image.open(io.BytesIO(photo))
    side = _LONGEST_SIDE
    while max(image.size) > side or len(photo) > _MOST_BYTES:
        smaller = image.convert("RGB")
        smaller.thumbnail((side, side))
        smaller.save(file := io.BytesIO(), "JPEG", quality=80)
        if len(photo := file.getvalue()) <= _MOST_BYTES:
            break
        side = side * 3 // 4
    return photo


def from_text(stored: object) -> bytes:
    try:
        return base64.b64decode(str(stored))
    except ValueError:
        hint = "Remove it, and give the path of a picture."
        raise SheetgenError(error("damaged-picture-data", "is damaged", hint=hint)) from None
