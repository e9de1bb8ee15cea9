"""A party that can be locked, rerolled and renamed.

A seat that outlives a reroll is pinned in the address by what made it.
"""

from dataclasses import replace
from functools import partial

from sheetgen.api.games import Game
from sheetgen.api.printing import handout
from sheetgen.api.rolling import FairParty
from sheetgen.core.character import Character
from sheetgen.core.creation import Maker
from sheetgen.core.streams import fresh_seed
from sheetgen.web.form import Form
from sheetgen.web.orders import Moved, Order, Printed, sheets_order

LARGEST_PARTY = 12
_USUAL_PARTY = 4
_MOST_ATTEMPTS = 10_000
_PIN = ("from", "try", "face", "dealt")
"""With a seat's number: its seed, its attempt, its face and the name that it was dealt."""

_Picks = dict[int | str, tuple[int, int]]


def party_order(form: Form, game: Game) -> Order:
    if not form["seed"].strip():
        raise Moved(form.query({"seed": fresh_seed()} | ({} if "n" in form.values else {"n": _USUAL_PARTY, "fair": 1})))
    maker = Maker(form.ruleset(game), form.seed(), form.choice("method", game.methods))
    seats = range(1, form.number("n", _USUAL_PARTY, 1, LARGEST_PARTY) + 1)
    party, picks = _party(form, maker, seats)
    if form["reroll"]:
        raise Moved(_rerolled(form, maker, party, picks))
    named = [_named(form, seat, party[seat]) for seat in seats]
    shown = {"dealt_names": [party[seat].name for seat in seats], "largest": LARGEST_PARTY, "pin": _PIN}
    order = sheets_order(form, f"{game.id} party {maker.seed}", named, **shown)
    if not form.flag("handout"):
        return order
    pages = partial(handout, game.id, form.options(), reader="referee", party=named)
    return replace(order, name=f"{order.name} referee", make=lambda _: Printed.of(pages()))


def _party(form: Form, maker: Maker, seats: range) -> tuple[dict[int, Character], _Picks]:
    pinned = {seat: _pinned(form, maker, seat) for seat in seats if form[f"from{seat}"]}
    if not form.flag("fair"):
        return {seat: pinned.get(seat) or maker.make(seat) for seat in seats}, {}
    fair = FairParty(maker, pinned.values())
    party = {seat: pinned.get(seat) or fair.add(seat) for seat in seats}
    form.problems += [each.within(field="fair") for each in fair.shortfalls()]
    return party, fair.picks


def _pinned(form: Form, maker: Maker, seat: int) -> Character:
    attempt, face = (form.number(f"{key}{seat}", 0, 0, _MOST_ATTEMPTS) for key in ("try", "face"))
    rolled = replace(maker, seed=form.seed(f"from{seat}")).make(seat, attempt, face=face)
    return _with(rolled, name=form.text(f"dealt{seat}"))


def _rerolled(form: Form, maker: Maker, party: dict[int, Character], picks: _Picks) -> str:
    """The address after a reroll of one seat, or of all that are not locked."""
    one = form["reroll"] != "unlocked"
    again = [seat for seat in party if (form["reroll"] == str(seat) if one else not form.flag(f"lock{seat}"))]
    changes: dict[str, object] = {"reroll": None}
    for seat, character in party.items():
        if seat in again:
            changes |= dict.fromkeys(f"{key}{seat}" for key in (*_PIN, "name", "lock"))
        elif not form[f"from{seat}"]:
            pin = maker.seed, *picks.get(seat, (0, 0)), character.name
            changes |= {f"{key}{seat}": value for key, value in zip(_PIN, pin, strict=True)}
    if one and again:
        changes["show"] = again[0]
    kept_names = {character.name for seat, character in party.items() if seat not in again}
    return form.query(changes | {"seed": _seed_without(kept_names, maker, again)})


def _seed_without(names: set[str], maker: Maker, seats: list[int]) -> int:
    """A new seed that gives these seats none of these names."""
    while True:
        seed = fresh_seed()
        if names.isdisjoint(replace(maker, seed=seed).make(seat).name for seat in seats):
            return seed


def _named(form: Form, seat: int, character: Character) -> Character:
    return _with(character, name=form.text(f"name{seat}"), player=form.text(f"player{seat}"))


def _with(character: Character, **texts: str) -> Character:
    typed = {key: text for key, text in texts.items() if text}
    return replace(character, profile=character.profile.model_copy(update=typed))
