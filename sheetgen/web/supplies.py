"""What a table needs besides its party: blanks, cards, handouts and a stack of ready-made characters."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sheetgen.api.games import Game, already_read
from sheetgen.api.printing import BACKS, READERS, Printout, Progress, blanks, cards, handout, sheets
from sheetgen.api.rolling import roll
from sheetgen.core import limits
from sheetgen.core.problems import error
from sheetgen.core.streams import fresh_seed
from sheetgen.web.form import Form
from sheetgen.web.orders import Moved, Order, Printed, sheet_options
from sheetgen.web.wording import label

_DECK = "cards-"
_CARDS_ON_A_PAGE = 9


def supplies_order(form: Form, game: Game) -> Order:
    offered = {
        "blanks": ("Blank sheets", "To fill in with a pencil, or on a screen"),
        **{_DECK + deck: (f"Cards: {label(deck).lower()}", about) for deck, about in game.decks.items()},
        "players": ("Players’ reference", "The rules that come up at the table"),
        "referee": ("Referee’s handout", "Tables, chances and rulings"),
        "stack": ("A stack of characters", "Dozens or hundreds, ready to play"),
    }
    what, rules = form.choice("what", offered), already_read(form.ruleset(game).house_rules)
    name, shown = f"{game.id} {what}", {"offered": offered, "what": what}
    pages: Callable[[], Printout]
    if what == "stack":
        return _stack(form, game, shown)
    if what == "blanks":
        copies: Callable[[int], Printout] = partial(blanks, game.id, rules=rules, **sheet_options(form))
        count = form.number("n", 1, 1, limits.CHARACTERS)
        on_show = 1 if form["layout"] in ("", "sheet") else min(count, _CARDS_ON_A_PAGE)
        return Order(name, shown, lambda _: Printed.of(copies(count)), lambda: copies(on_show))
    if what in READERS:
        pages = partial(handout, game.id, form.options(), rules=rules, reader=what, booklet=form.flag("booklet"))
    else:
        deck, backs = what.removeprefix(_DECK), form.choice("backs", BACKS)
        printing: dict[str, Any] = {"backs": backs}
        if backs.endswith("edge"):
            offset = _millimetres(form, "right"), _millimetres(form, "down")
            printing |= {"offset": offset, "calibrate": form.flag("calibrate")}
        pages = partial(cards, game.id, form.options(), rules=rules, deck=deck, **printing)
    return Order(name, shown, lambda _: Printed.of(pages()), pages)


def _stack(form: Form, game: Game, shown: dict[str, Any]) -> Order:
    if not form["seed"].strip():
        raise Moved(form.query({"seed": fresh_seed()}))
    seed, method, chosen = form.seed(), form.choice("method", game.methods), sheet_options(form)
    rolled = partial(roll, game.id, seed=seed, method=method, rules=already_read(form.ruleset(game).house_rules))
    count = form.number("many", 20, 1, limits.CHARACTERS)

    def make(progress: Progress) -> Printed:
        characters = rolled(count)
        return Printed.of(sheets(characters, progress=progress, **chosen), characters)

    return Order(f"{game.id} {seed}", shown, make, lambda: sheets(rolled(min(count, _CARDS_ON_A_PAGE)), **chosen))


def _millimetres(form: Form, name: str) -> float:
    try:
        return float(form[name].replace(",", ".").replace("−", "-").strip() or 0)
    except ValueError:
        form.complain(
            name,
            error(
                "not-millimetres",
                "expected millimetres, but found {value:quoted}",
                value=form[name],
                hint="Write it like 1.5 or -2.",
            ),
        )
        return 0
