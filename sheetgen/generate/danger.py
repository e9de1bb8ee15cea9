"""How dangerous a foe is, from seeded fights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import Any, get_args

from sheetgen.core.creation import prepare
from sheetgen.core.models import Danger, Foe, Profile
from sheetgen.core.nested import get_path
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import Stream

DANGERS: tuple[Danger, ...] = get_args(Danger)
PARTY_SIZE = 4
FIGHTS = 200
_FRESH_PARTIES = 25
_LEAST_COST: dict[Danger, float] = {"terror": 0.7, "menace": 0.45, "threat": 0.25, "trouble": 0.1, "nuisance": 0}


@dataclass(frozen=True)
class FightRecord:
    """Averages over many fights. A lost fight costs 1, and a won fight the share of harm that the party took."""

    won: float
    rounds: float
    cost: float

    @property
    def danger(self) -> Danger:
        return next(danger for danger, least in _LEAST_COST.items() if self.cost >= least)


def fight_record(ruleset: Ruleset[Any, Any], foe: Foe, party: Sequence[Profile] = ()) -> FightRecord:
    """Against this party, or else against fresh parties of four."""
    parties = [party] if party else _fresh_parties(ruleset)
    fights = [ruleset.fight(parties[n % len(parties)], foe, Stream(ruleset.id, "fight", n)) for n in range(FIGHTS)]
    return FightRecord(
        won=fmean(fight.won for fight in fights),
        rounds=fmean(fight.rounds for fight in fights),
        cost=fmean(min(fight.harm, 1) if fight.won else 1 for fight in fights),
    )


@lru_cache(maxsize=256)
def danger_of(ruleset: Ruleset[Any, Any], foe_id: str) -> Danger:
    """The game's own ratings hold for its own rules. Under any others, a foe is rated afresh unless they rate it."""
    foe: Foe = ruleset.rules.foes[foe_id]
    stated = [get_path(dict(house.rules), "foes") or {} for house in ruleset.house_rules]
    if foe.danger and (not stated or any("danger" in (foes.get(foe_id) or {}) for foes in stated)):
        return foe.danger
    return fight_record(ruleset, foe).danger


@lru_cache(maxsize=8)
def _fresh_parties(ruleset: Ruleset[Any, Any]) -> Sequence[Sequence[Profile]]:
    maker = prepare(ruleset, "danger")
    made = [maker.make(seat).profile for seat in range(1, _FRESH_PARTIES * PARTY_SIZE + 1)]
    return [tuple(made[first : first + PARTY_SIZE]) for first in range(0, len(made), PARTY_SIZE)]
