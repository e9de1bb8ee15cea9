"""The page of what has happened to characters in play."""

from collections.abc import Sequence
from dataclasses import replace

from sheetgen.core.character import Character
from sheetgen.documents.views import view_of
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.flowing import sections_document
from sheetgen.render.templates.design import Design


def log_document(design: Design, characters: Sequence[Character]) -> HtmlDocument:
    """The characters follow each other down the page. They must be of the design's game."""
    views = [_with_log(view_of(character, design), character) for character in characters]
    return sections_document(design, f"{design.data['game']['title']}: the log", ["log"], views)


def _with_log(view: View, character: Character) -> View:
    log = [{"date": line.date or "", "change": line.change, "note": line.note or ""} for line in character.profile.log]
    return replace(view, values={**view.values, "log": log, "is_dead": character.is_dead})
