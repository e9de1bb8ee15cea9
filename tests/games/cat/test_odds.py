from collections import Counter
from fractions import Fraction
from itertools import product

from tests.games.cat.helpers import game


def table(ruleset, table_id):
    return next(table for table in ruleset.odds() if table.id == table_id)


def evens(dice, faces=(0, 1)):
    return Counter(map(sum, product(faces, repeat=dice)))


def test_known_chances():
    rows = table(game(), "risks").to_dict()["rows"]
    assert list(rows["2"]) == ["Easy", "Medium", "Hard"]
    assert [list(rows[dice].values()) for dice in "2345"] == [
        ["3/4", "1/4", "0"],
        ["7/8", "1/2", "1/8"],
        ["15/16", "11/16", "5/16"],
        ["31/32", "13/16", "1/2"],
    ]


def test_risks_match_brute_force():
    rows = table(game(), "risks").rows
    assert list(rows) == [str(dice) for dice in range(1, 13)]
    for dice in range(1, 13):
        ways = evens(dice)
        expected = [Fraction(sum(n for got, n in ways.items() if got >= need), 2**dice) for need in (1, 2, 3)]
        assert rows[str(dice)] == expected


def test_fights_match_brute_force():
    for table_id, margin in (("fights", 1), ("rank-drops", 3)):
        rows = table(game(), table_id).rows
        for attack, defence in product(range(1, 11), repeat=2):
            pairs = product(evens(attack).items(), evens(defence).items())
            wins = sum(m * n for (hit, m), (parry, n) in pairs if hit - parry >= margin)
            assert rows[str(attack)][defence - 1] == Fraction(wins, 2 ** (attack + defence))


def test_odds_follow_house_rules():
    risks = table(game(risks={"evens": [5, 6]}, difficulties={"epic": {"label": "Epic", "evens": 4}}), "risks")
    ways = evens(5, (0, 0, 0, 0, 1, 1))
    assert risks.columns[-1] == "Epic"
    assert risks.rows["5"][-1] == Fraction(ways[4] + ways[5], 6**5)
