"""Putting a pack's pages in order, each with its label and bookmarks."""

from collections.abc import Sequence

from sheetgen.core.character import Character
from sheetgen.core.translator import Translator, translator
from sheetgen.documents.pages_for_packs import LayoutQueue, PackPages, Rendered, Size
from sheetgen.events.bundles import with_small_tents_together
from sheetgen.events.commands import Commands
from sheetgen.events.front_pages import front_pages
from sheetgen.events.plan import PackPlan
from sheetgen.events.sides import Side, sides_of
from sheetgen.events.stages import Stages


def stack_pdf(
    plan: PackPlan, attached: Sequence[Character], commands: Commands | None, queue: LayoutQueue, stages: Stages
) -> tuple[Rendered, list[Size]]:
    """The PDF, and the size of each page. Only a whole pack has a cover and page numbers."""
    event, bundles = plan.event, with_small_tents_together(plan.bundles)
    pieces = (piece for bundle in bundles for piece in bundle.pieces)
    pack = PackPages(event.title, event.style.language, pieces, queue, stages.progress("layout"))
    sides: list[Side] = []
    for done, bundle in enumerate(bundles, 1):
        sides += sides_of(pack, bundle, bool(event.duplex))
        stages.progress("stamping")(done, len(bundles))
    front = front_pages(pack, plan, sides, commands, stages.progress("cover")) if plan.is_whole else []
    for number, side in enumerate(sides, len(front) + 1):
        _ = translator(side.piece.style.language)
        names = [side.bundle.table.title(_), side.bundle.owner(_)]
        pack.label(side.page, side.piece, names, _("page {number}", number=number) if plan.is_whole else "")
        stages.progress("finishing")(number, len(front) + len(sides) + 1)
    _add_bookmarks(sides, translator(event.style.language))
    pages = [*front, *(side.page for side in sides)]
    rendered = pack.finish(pages, attached, event.duplex)
    stages.progress("finishing")(1, 1)
    return rendered, [page.size for page in pages]


def _add_bookmarks(sides: Sequence[Side], _: Translator) -> None:
    marked: set[object] = set()
    for side in sides:
        bundle = side.bundle
        owner, game = bundle.owner(_), bundle.table.ruleset.in_language(_.language).page_title
        person = _("{label}: {text}", label=owner, text=bundle.character.name) if bundle.character else owner
        table = _("{label}: {text}", label=bundle.table.title(_), text=game)
        levels = [(bundle.table, table), (bundle, person), ((bundle, side.piece), side.piece.title_in(_.language))]
        for depth, (key, title) in enumerate(levels):
            if key not in marked:
                marked.add(key)
                side.page.bookmarks.append((depth, " ".join(title.split())))
