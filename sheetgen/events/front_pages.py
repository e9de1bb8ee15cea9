"""Laying out the cover and the register, which state page numbers that depend on their own length."""

from collections.abc import Sequence

from sheetgen.core.translator import translator
from sheetgen.documents.pages_for_packs import LaidOut, PackPages, Page, Progress, Style
from sheetgen.events.commands import Commands
from sheetgen.events.cover import FrontPage, Index, register_lists
from sheetgen.events.plan import PackPlan
from sheetgen.events.sides import Side


def front_pages(
    pack: PackPages, plan: PackPlan, sides: Sequence[Side], commands: Commands | None, progress: Progress
) -> list[Page]:
    """Guesses the fewest pages, and tries again with more until they fit."""
    event = plan.event
    lists = register_lists(plan) if event.register else []
    covers = 1 if event.cover else 0
    length = _whole_sheets(covers + len(lists), event.duplex)
    while True:
        index = Index(plan, sides, length, commands)
        wanted = [*index.cover(), *index.register(lists)]
        # A long register waits until the length of the cover is known.
        laid_out = _lay_out(pack, event.style, wanted[:2], progress)
        if sum(each.pages for each in laid_out) + len(wanted[2:]) <= length:
            laid_out += _lay_out(pack, event.style, wanted[2:], progress)
        needed = sum(each.pages for each in laid_out) + len(wanted) - len(laid_out)
        if needed <= length:
            break
        length = _whole_sheets(needed, event.duplex)
    return _labelled(pack, event.style, laid_out[:covers], laid_out[covers:], length)


def _lay_out(pack: PackPages, style: Style, pages: Sequence[FrontPage], progress: Progress) -> list[LaidOut]:
    laid_out = pack.lay_out_front_pages(pages, style, progress)
    for number, (kind, shown) in enumerate(pages):
        if laid_out[number].pages == 2 and not style.large_print:
            # A long title or command can push a few lines over.
            [tight] = pack.lay_out_front_pages([(kind, shown | {"tight": True})], style, progress)
            if tight.pages == 1:
                laid_out[number] = tight
    return laid_out


def _labelled(pack: PackPages, style: Style, cover: list[LaidOut], register: list[LaidOut], length: int) -> list[Page]:
    _ = translator(style.language)
    pages = [page for each in cover for page in pack.add(each)]
    listed_pages = [page for each in register for page in pack.add(each)]
    for number, page in enumerate(listed_pages, len(pages) + 1):
        pack.label_front_page(page, style, [_("Register")], _("page {number}", number=number))
    for title, own in ((_("Cover"), pages), (_("Register"), listed_pages)):
        if own:
            own[0].bookmarks.append((0, title))
    pages += listed_pages
    return pages + [Page(style.page) for _empty in range(length - len(pages))]


def _whole_sheets(pages: int, duplex: str | None) -> int:
    return pages + pages % 2 if duplex else pages
