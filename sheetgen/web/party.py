"""A party that can be locked, rerolled and renamed.

A seat that outlives a reroll is pinned in the address by the seed and attempt that made it: `from2` and `try2`.
"""

from dataclasses import replace

from sheetgen.api.dealing import Dealer
from sheetgen.core.character import Character
from sheetgen.core.creation import Maker
from sheetgen.core.problems import Problem
from sheetgen.core.streams import fresh_seed
from sheetgen.games import Game
from sheetgen.web.form import Form
from sheetgen.web.orders import Moved, Order, sheets_order

LARGEST_PARTY = 12
_USUAL_PARTY = 4
_MOST_ATTEMPTS = 10_000


def party_order(form: Form, game: Game) -> Order:
    if not form["seed"].strip():
        raise Moved(form.query({"seed": fresh_seed()} | ({} if "n" in form.values else {"n": _USUAL_PARTY, "fair": 1})))
    maker = Maker(form.ruleset(game), form.seed(), form.choice("method", game.methods))
    seats = range(1, form.number("n", _USUAL_PARTY, 1, LARGEST_PARTY) + 1)
    party = _deal(form, maker, seats)
    if form["reroll"]:
        raise Moved(_rerolled(form, maker, party))
    named = [_named(form, seat, party[seat]) for seat in seats]
    dealt_names = [party[seat].name for seat in seats]
    return sheets_order(form, f"{game.id} party {maker.seed}", named, dealt_names=dealt_names, largest=LARGEST_PARTY)


def _deal(form: Form, maker: Maker, seats: range) -> dict[int, Character]:
    pinned = {
        seat: replace(maker, seed=form.seed(f"from{seat}")).make(seat, form.number(f"try{seat}", 0, 0, _MOST_ATTEMPTS))
        for seat in seats
        if form[f"from{seat}"]
    }
    pinned = {seat: _with(character, name=form.text(f"dealt{seat}")) for seat, character in pinned.items()}
    if not form.flag("fair"):
        return {seat: pinned.get(seat) or maker.make(seat) for seat in seats}
    dealer = Dealer(maker, pinned.values())
    party = {seat: pinned.get(seat) or dealer.deal(seat) for seat in seats}
    if shortfall := dealer.shortfall():
        form.problems.append(Problem(shortfall, "note", "fair"))
    return party


def _rerolled(form: Form, maker: Maker, party: dict[int, Character]) -> str:
    """The address after a reroll of one seat, or of all that are not locked."""
    one = form["reroll"] != "unlocked"
    again = [seat for seat in party if (form["reroll"] == str(seat) if one else not form.flag(f"lock{seat}"))]
    changes: dict[str, object] = {"reroll": None}
    for seat, character in party.items():
        if seat in again:
            changes |= dict.fromkeys(f"{key}{seat}" for key in ("from", "try", "dealt", "name", "lock"))
        elif not form[f"from{seat}"]:
            attempt, rolled = _origin(maker, seat, character)
            dealt = None if rolled.name == character.name else character.name
            changes |= {f"from{seat}": maker.seed, f"try{seat}": attempt or None, f"dealt{seat}": dealt}
    kept_names = {character.name for seat, character in party.items() if seat not in again}
    seeds = (fresh_seed() for _ in range(20))
    unclashing = (
        seed for seed in seeds if kept_names.isdisjoint(replace(maker, seed=seed).make(s).name for s in again)
    )
    return form.query(
        changes | {"seed": next(unclashing, fresh_seed())} | ({"show": again[0]} if one and again else {})
    )


def _origin(maker: Maker, seat: int, dealt: Character) -> tuple[int, Character]:
    """Which attempt a dealer chose, and that roll before the dealer gave it another name."""
    rolls = ((attempt, maker.make(seat, attempt)) for attempt in range(_MOST_ATTEMPTS))
    return next((attempt, roll) for attempt, roll in rolls if _with(roll, name=dealt.name) == dealt)


def _named(form: Form, seat: int, character: Character) -> Character:
    return _with(character, name=form.text(f"name{seat}"), player=form.text(f"player{seat}"))


def _with(character: Character, **texts: str) -> Character:
    typed = {key: text for key, text in texts.items() if text}
    return replace(character, profile=character.profile.model_copy(update=typed))
