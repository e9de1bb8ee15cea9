"""The page of what has happened to characters in play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translated_log import translated_line
from sheetgen.documents.views import design_for, view_of
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.flowing import sections_document
from sheetgen.render.style import Style
from sheetgen.render.templates.design import Design

_CHARACTERS_AT_ONCE = 50
"""WeasyPrint holds a whole document in memory."""


def log_pages(characters: Sequence[Character], style: Style, tagged: bool = False) -> Iterator[LaidOut]:
    """The logs of those that have one, each game's from a new page."""
    by_rules: dict[Ruleset[Any, Any], list[Character]] = {}
    for character in characters:
        if character.profile.log:
            by_rules.setdefault(character.ruleset, []).append(character)
    for ruleset, party in by_rules.items():
        for start in range(0, len(party), _CHARACTERS_AT_ONCE):
            document = log_document(design_for(ruleset, style), party[start : start + _CHARACTERS_AT_ONCE])
            yield lay_out(document.job(tagged=tagged))


def log_document(design: Design, characters: Sequence[Character]) -> HtmlDocument:
    """The characters follow each other down the page. They must be of the design's game."""
    views = [_with_log(view_of(character, design), character, design.style.language) for character in characters]
    return sections_document(design, design._("{game}: the log", game=design.game_title), ["log"], views)


def _with_log(view: View, character: Character, language: str) -> View:
    lines = [translated_line(line, character.ruleset.in_language(language)) for line in character.profile.log]
    log = [{"date": line.date or "", "change": line.change, "note": line.note or ""} for line in lines]
    return replace(view, values={**view.values, "log": log, "is_dead": character.is_dead})
