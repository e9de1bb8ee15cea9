from contextlib import contextmanager

import pytest

from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record
from sheetgen.games import ruleset_for
from sheetgen.games.seacat import RULESET

STATS = ["strength", "endurance", "agility", "charisma", "aura", "thought"]
SKILLS = (
    "Apothecary; Archaeology; Big Game Hunting; Biomechanics; Cat Grooming; Chemistry; Coffee Making; Comedy; "
    "Contortionist; Crystal Healing; Dice Maker; Fishing; Foraging; Gun Running; Hallucination; Legume Farming; "
    "Marketing; Masonry; Mule-whispering; Narco-herbalism; Navigation; Necromancy; Nomad Raiding; Oldtech; Packing; "
    "Phytomancy; Profiteering; Project Management; Protocol; Puppet Theatre; Safe Driving; Showfighting; "
    "Soul Juicing; Spelunking; Storytelling; Surgery; Tactics; The Business; The War; Vome Tech"
)
SCORE_OF_ROLL = dict(enumerate([0] * 8 + [1] * 6 + [2] * 3 + [3, 4, 5], 1))


def game(*house_rules):
    options = RULESET.rule_options()
    return ruleset_for(
        RULESET, [options[o] if isinstance(o, str) else HouseRules("ours", "seacat", o) for o in house_rules]
    )


def roll(count, method=None, settings=None, rules=()):
    maker = prepare(game(*rules), 42, method, settings)
    return [maker.make(seat) for seat in range(1, count + 1)]


def spread(*scores):
    return dict(zip(STATS, scores, strict=True))


def hero(*rules, **changes):
    data = {"name": "Orsolya", "stats": spread(0, 1, 3, 1, 0, 2), "skills": ["Navigation", "Navigation", "Oldtech"]}
    return read_character(game(*rules), Record(data | changes))


@contextmanager
def refused(code):
    with pytest.raises(SheetgenError) as raised:
        yield
    assert [problem.code for problem in raised.value.problems] == [code]


def findings(character):
    return [(problem.severity, problem.field) for problem in check_character(character)]
