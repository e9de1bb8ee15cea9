"""Pages whose text flows: handouts, party tables and large-print sheets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from sheetgen.core.problems import Problem, collecting, raise_errors
from sheetgen.core.translator import N_
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import PRODUCER, HtmlDocument, css_string, fallbacks_for
from sheetgen.render.pages.filling import check_letters
from sheetgen.render.pages.portraits import picture_html
from sheetgen.render.style import CONTENT_WIDTH, MARGIN, Size
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import PictureSlot
from sheetgen.render.text.direction import isolated
from sheetgen.render.text.fonts import font_stack

_LARGE_FOOTER = 16.0
_RUNNING_NAME = 20
_TITLES = {
    "players": N_("{game}: quick reference"),
    "referee": N_("{game}: referee’s handout"),
    "party": N_("{game}: the party"),
}


def handout_document(
    design: Design, kind: str, party: Sequence[View] = (), booklet: bool = False, first_page: int = 1
) -> HtmlDocument:
    """`kind` is "players", "referee", or "party" for that table alone. A booklet's pages are half the paper."""
    style, game = design.style, design.data["game"]
    page = (style.page[1] / 2, style.page[0]) if booklet else style.page
    width = page[0] - 2 * MARGIN if booklet else CONTENT_WIDTH
    frame = {"width": width, "height": page[1] - 2 * MARGIN - _footer_height(design, width)}
    context: dict[str, Any] = {"frame": frame, "narrow": booklet or style.large_print}
    kinds = list(dict.fromkeys([kind, *(["party"] if party else [])]))
    context["party"] = _characters([(design, view) for view in party])
    body = "".join(_section(design, name, design.render(name, **context)) for name in kinds)
    page_css, margin_text = _page_css(design, page, width)
    if first_page > 1:
        page_css += f"@page:first{{counter-reset:page {first_page}}}"
    one_page = kinds == ["players"] and design.has_own("players") and not context["narrow"] and not game.get("notes")
    styles = [(design, name) for name in ("handout", *kinds)]
    return HtmlDocument(
        design._(_TITLES[kind], game=game["title"]),
        body,
        page_css,
        styles,
        margin_text=margin_text,
        pages=1 if one_page else None,
        cacheable=not party,
        views=party,
    )


def sections_document(
    design: Design,
    title: str,
    kinds: Sequence[str],
    party: Sequence[View] = (),
    cacheable: bool = False,
    **context: Any,
) -> HtmlDocument:
    """The template of each kind in turn, each from a new page and with no CSS but its own."""
    page = design.style.page
    frame = {"width": CONTENT_WIDTH, "height": page[1] - 2 * MARGIN - _footer_height(design, CONTENT_WIDTH)}
    context |= {"frame": frame, "party": _characters([(design, view) for view in party])}
    body = "".join(_section(design, kind, design.render(kind, **context), shared_css=False) for kind in kinds)
    page_css, margin_text = _page_css(design, page, CONTENT_WIDTH)
    return HtmlDocument(
        title,
        body,
        page_css,
        [(design, kind) for kind in kinds],
        margin_text=margin_text,
        cacheable=cacheable,
        views=party,
    )


def large_sheets_document(title: str, characters: Sequence[tuple[Design, View]]) -> HtmlDocument:
    first = characters[0][0]
    context = {"frame": {"width": CONTENT_WIDTH}, "narrow": True}
    sections = []
    for (design, view), character in zip(characters, _characters(characters), strict=True):
        inside = design.render("large-sheet", character=character, blank=not view.name, **context)
        sections.append(_section(design, "large-sheet", inside, view.name))
    page_css, margin_text = _page_css(first, first.style.page, CONTENT_WIDTH)
    styles = [(design, name) for design, _ in characters for name in ("handout", "large-sheet")]
    only_blanks = not any(view.name for _, view in characters)
    return HtmlDocument(
        title,
        "".join(sections),
        page_css,
        styles,
        margin_text=margin_text,
        cacheable=only_blanks,
        views=[view for _, view in characters],
    )


def _section(design: Design, kind: str, inside: str, name: str = "", shared_css: bool = True) -> str:
    closing = design.render("colophon") if design.style.large_print else ""
    owner = " ".join(name.split())
    owner = f"{owner[:_RUNNING_NAME].rstrip()}…" if len(owner) > _RUNNING_NAME else owner
    running = " · ".join(filter(None, [isolated(owner), design.data["game"]["short_credit"]]))
    classes = " ".join(["flow", *map(design.scope, ["handout", kind] if shared_css else [kind])])
    return f'<section class="{classes}" data-running="{escape(running)}">{inside}{closing}</section>'


def _characters(characters: Sequence[tuple[Design, View]]) -> list[dict[str, Any]]:
    """Each view's values for a template, with `portrait(w, h)` to draw it."""
    problems: list[Problem] = []
    for _, view in characters:
        with collecting(problems):
            check_letters(view, dict(view.values))
    raise_errors(problems)
    return [{**view.values, "portrait": _portrait(view, design)} for design, view in characters]


def _portrait(view: View, design: Design) -> Any:
    def portrait(w: float, h: float, corners: tuple[float, ...] = (0, 0, 0, 0), zoom: float = 1) -> Markup:
        picture = picture_html(view, PictureSlot((w, h), tuple(corners), zoom), design.style)
        return Markup('<span class="slot" style="width:{:g}mm;height:{:g}mm">{}</span>').format(w, h, picture)

    return portrait


def _footer_height(design: Design, width: float) -> float:
    return _LARGE_FOOTER if design.style.large_print else 8.0 if width >= CONTENT_WIDTH else 11.0


def _page_css(design: Design, page: Size, width: float) -> tuple[str, str]:
    """The `@page` rule with its footer, and the text in that. The foot of its right side is left for a label."""
    game, large = design.data["game"], design.style.large_print
    lines = [game["credit"], " · ".join(filter(None, [PRODUCER, game["rules_note"]]))]
    margin_text = "" if large else "\n".join(lines)
    font = design.fonts["body"]
    stack = font_stack([font, *fallbacks_for(sorted(set(margin_text) - {"\n"}), [font])])
    size = f"{16 / design.style.scale:g}pt/6.5mm" if large else "7pt/3mm"
    type_css = f"font:{size} {stack};vertical-align:top;padding-top:2mm"
    left = "string(running-title)" if large else css_string(margin_text)
    counter = f"{css_string(design._('Page') + ' ')} counter(page)" if large else "counter(page)"
    side, bottom = (page[0] - width) / 2, MARGIN + _footer_height(design, width)
    number_width = 25 / design.style.scale if large else 6
    return (
        f"@page{{size:{page[0]:g}mm {page[1]:g}mm;margin:{MARGIN:g}mm {side:g}mm {bottom:g}mm;"
        f"@bottom-left{{content:{left};{type_css};white-space:pre-wrap;width:{width - number_width:g}mm}}"
        f"@bottom-right{{content:{counter};{type_css};width:{number_width:g}mm}}}}"
        ".flow+.flow{break-before:page}"
    ), margin_text
