"""Printing foes and adventures."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.core.arguments import GameName, RuleSources
from sheetgen.core.character import Character
from sheetgen.documents.handouts import rules_of_party
from sheetgen.documents.options import Options, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.adventures import make_adventure
from sheetgen.generate.foes import list_foes
from sheetgen.generate.maps import lay_out_map
from sheetgen.generate.rolling import usable_seed
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.flowing import sections_document
from sheetgen.render.templates.design import Design

ADVENTURE_PARTS = ("adventure", "adventure-map")
_ADVENTURE_ADVICE = "The last page is the players’ map: print it by itself. The rest is for the referee alone."


def foes(
    game: GameName, options: Options, rules: RuleSources, names: Sequence[str]
) -> tuple[Printable, dict[str, Any]]:
    """The page, and what is on it as plain data."""
    ruleset, style = find_ruleset(game, rules), style_of(options)
    listed = list_foes(ruleset.in_language(style.language), names)
    printable = _printable(lambda: foes_document(design_for(ruleset, style), listed), options)
    return printable, {"game": ruleset.id, "foes": listed}


def adventure(
    game: GameName, options: Options, rules: RuleSources, seed: int | str | None, party: Sequence[Character]
) -> tuple[Printable, dict[str, Any]]:
    """The pages, and what is on them as plain data."""
    ruleset, style = rules_of_party(game, rules, party), style_of(options)
    playing = [member for member in party if member.in_play]
    story = make_adventure(ruleset.in_language(style.language), usable_seed(seed), playing)

    def document() -> HtmlDocument:
        return adventure_document(design_for(ruleset, style), story, playing)

    return _printable(document, options, _ADVENTURE_ADVICE, files_behind(party)), story


def foes_document(design: Design, listed: Sequence[Mapping[str, Any]]) -> HtmlDocument:
    return sections_document(
        design, design._("{game}: foes", game=design.game_title), ["foes"], cacheable=True, foes=listed
    )


def adventure_document(
    design: Design, story: Mapping[str, Any], party: Sequence[Character], parts: Sequence[str] = ADVENTURE_PARTS
) -> HtmlDocument:
    """`story` is what `make_adventure` made for this party."""
    views = [view_of(member, design) for member in party]
    title = design._("{label}: {text}", label=design.game_title, text=story["title"])
    return sections_document(design, title, parts, views, adventure=story, map_plan=partial(lay_out_map, story))


def _printable(
    document: Callable[[], HtmlDocument], options: Options, advice: str = "", inputs: Collection[Path] = ()
) -> Printable:
    return Printable(
        lambda: lay_out(document().job(tagged=options.tagged or options.large_print)).rendered,
        document,
        pdf_only="tagged" if options.tagged else "",
        advice=advice,
        inputs=inputs,
    )
