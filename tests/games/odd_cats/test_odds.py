from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.games.odd_cats.odds import fight_round


def tables(ruleset):
    return {table.id: table.to_dict()["rows"] for table in ruleset.odds()}


def counted_round(yours, foes, contested, dice, sides=20):
    seen = Counter()
    for *hand, foe in product(range(1, sides + 1), repeat=dice + 1):
        you_pass, foe_passes = min(hand) <= yours, foe <= foes
        lead = you_pass - foe_passes
        if contested and you_pass and foe_passes:
            lead = (foes - foe) - (yours - min(hand))
        seen[(lead > 0) - (lead < 0)] += 1
    return tuple(Fraction(seen[lead], seen.total()) for lead in (1, 0, -1))


def test_known_chances(game):
    found = tables(game())
    assert found["saves"]["13"] == {"Plain": "13/20", "Advantage": "351/400"}
    assert [found["attributes"][score]["This or more"] for score in ("13", "16")] == ["7/27", "5/108"]
    assert found["damage"]["4"] == {"d4": "1/4", "d6": "1/2", "d6+1": "2/3", "d6+2": "5/6", "d10": "7/10"}


def test_saves_against_counting(game):
    saves, pairs = tables(game())["saves"], list(product(range(1, 21), repeat=2))
    assert list(saves) == [str(score) for score in range(1, 21)]
    for score, row in saves.items():
        assert Fraction(row["Plain"]) == Fraction(sum(first <= int(score) for first, _ in pairs), 400)
        assert Fraction(row["Advantage"]) == Fraction(sum(min(pair) <= int(score) for pair in pairs), 400)


@pytest.mark.parametrize("options", [(), ("contested",)])
@pytest.mark.parametrize(("suffix", "dice", "scores"), [("", 1, range(3, 19)), ("-advantage", 2, (5, 16))])
def test_fights_against_counting(game, options, suffix, dice, scores):
    found = tables(game(*options))
    for yours, foes in product(scores, (4, 10, 16, 18)):
        only_you, both, only_foe = counted_round(yours, foes, bool(options), dice)
        assert Fraction(found[f"you-hit{suffix}"][str(yours)][f"Foe {foes}"]) == only_you + both
        assert Fraction(found[f"foe-hits{suffix}"][str(yours)][f"Foe {foes}"]) == only_foe + both


def test_fights_follow_house_rules_and_scores_beyond_the_die(game):
    rules = game("contested", {"saves": {"sides": 4}, "advantage": {"dice": 3}}).rules
    for yours, foes in product(range(8), repeat=2):
        assert fight_round(rules, yours, foes, True) == counted_round(yours, foes, True, 3, sides=4)
