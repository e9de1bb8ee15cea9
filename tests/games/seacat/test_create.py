from collections import Counter
from itertools import product
from statistics import mean

import pytest

from sheetgen.core.creation import prepare

from .helpers import SCORE_OF_ROLL, SKILLS, STATS, findings, game, refused, roll


@pytest.fixture(scope="module")
def bought():
    return [character.profile for character in roll(4000)]


def test_point_buy_gives_every_legal_spread_and_no_other(bought):
    legal = {scores for scores in product(range(4), repeat=6) if sum(scores) == 7}
    assert len(legal) == 456
    assert {tuple(hero.stats[key] for key in STATS) for hero in bought} == legal


def test_heroes_have_three_picks_from_all_forty_skills(bought):
    assert {skill for hero in bought for skill in hero.skills} == set(SKILLS.split("; "))
    assert {tuple(sorted(Counter(hero.skills).values())) for hero in bought} == {(1, 1, 1), (1, 2)}


def test_skills_lean_towards_strengths(bought):
    assert mean(hero.stats["thought"] for hero in bought if "Oldtech" in hero.skills) > 1.6


def test_two_hundred_pregens_are_individuals(bought):
    assert len({hero.name for hero in bought[:200]}) == 200
    assert len({hero.personality for hero in bought[:200]}) > 180
    assert max(len(hero.personality) for hero in bought) <= 70
    assert len(set(game().names("d20"))) >= 300


def test_rolled_stats_follow_the_table():
    heroes = roll(1000, "d20")
    for character in heroes:
        assert character.profile.stats == {key: SCORE_OF_ROLL[character.profile.rolled[key]] for key in STATS}
        assert findings(character) == []
    assert mean(sum(each.profile.stats.values()) for each in heroes) == pytest.approx(7.2, abs=0.3)


def test_advantage_and_disadvantage_change_only_their_own_stats():
    plain = [each.profile.rolled for each in roll(400, "d20")]
    edged = [each.profile.rolled for each in roll(400, "d20", {"advantage": "AGI", "disadvantage": "aura"})]
    assert mean(rolls["agility"] for rolls in edged) == pytest.approx(13.825, abs=0.7)
    assert mean(rolls["aura"] for rolls in edged) == pytest.approx(7.175, abs=0.7)
    assert [rolls["thought"] for rolls in plain] == [rolls["thought"] for rolls in edged]


def test_an_advantage_alone_is_paid_for_by_a_rolled_stat():
    for each in roll(40, "d20", {"advantage": "agility;thought", "stats.aura": "5"}):
        assert len(set(each["disadvantage"]) & {"strength", "endurance", "charisma"}) == 2
        assert each["stats"]["aura"] == 5
        assert "aura" not in each["rolled"]


@pytest.mark.parametrize(("level", "bonus"), list(enumerate([1, 1, 1, 2, 2, 2, 3, 3, 3, 4])))
def test_levels(level, bonus):
    for each in roll(15, settings={"level": str(level)}):
        assert each.to_dict()["level"] == level
        assert len(each["skills"]) == 3 + level
        assert max(Counter(each["skills"]).values()) <= 2
        assert (each.derived["bonus"], each.derived["life"]) == (bonus, 4 * (level + 1))


def test_what_is_set_is_kept():
    settings = {
        "str": "3",
        "stats.aura": "3",
        "skills": "puppet theater;Yodelling",
        "personality": "Odd",
        "gear": "Hat",
    }
    for each in roll(60, settings=settings):
        assert (each["stats"]["strength"], each["stats"]["aura"], sum(each["stats"].values())) == (3, 3, 7)
        assert each["skills"][:2] == ["Puppet Theatre", "Yodelling"]
        assert (len(each["skills"]), each["personality"], each["items"][0]) == (3, "Odd", "Hat")


def test_a_typed_item_joins_the_rolled_kit():
    for rolled, typed in zip(roll(30), roll(30, settings={"items": "Hat"}), strict=True):
        assert typed.to_dict() | {"uid": None} == rolled.to_dict() | {"items": ["Hat", *rolled["items"]], "uid": None}


def test_a_typed_skill_replaces_only_the_last_one_rolled():
    for rolled, typed in zip(roll(30), roll(30, settings={"skills": "Yodelling"}), strict=True):
        assert typed["skills"] == ["Yodelling", *rolled["skills"][:2]]
        assert (typed["personality"], typed["items"][-1]) == (rolled["personality"], rolled["items"][-1])


def test_pregens_have_a_weapon_that_suits_them(bought):
    fighting = {"Showfighting", "Nomad Raiding", "Gun Running", "Big Game Hunting"}
    for hero in bought[:500]:
        if fighting & set(hero.skills):
            assert hero.weapon in ("Mace", "Sabre", "Crossbow", "Halberd", "Great sword")
        elif hero.stats["agility"] > hero.stats["strength"]:
            assert hero.weapon == "Bow"
        else:
            assert hero.weapon in ("Dagger", "Whip", "Club", "Axe", "Spear", "Staff")


def test_many_skills_bring_the_level_that_allows_them():
    assert roll(1, settings={"skills": "Comedy;Fishing;Masonry;Surgery;Tactics"})[0]["level"] == 2


@pytest.mark.parametrize(
    ("method", "settings", "code"),
    [
        (None, {"strength": 4}, "score-too-high"),
        (None, {"strength": 3, "aura": 3, "thought": 2}, "over-budget"),
        (None, dict.fromkeys(STATS[:4], 0), "under-budget"),
        (None, {"level": 10}, "no-such-level"),
        (None, {"level": 0, "skills": "Comedy;Fishing;Masonry;Surgery"}, "too-many-picks"),
        (None, {"skills": "Comedy;comedy;COMEDY"}, "skill-taken-too-often"),
        (None, {"advantage": "aura"}, "not-for-this-method"),
        ("d20", {"aura": 6}, "impossible-score"),
        ("d20", {"advantage": "aura", "disadvantage": "aura"}, "advantage-and-disadvantage"),
        ("d20", {"advantage": "str;end;agi;cha"}, "unpaid-advantage"),
    ],
)
def test_impossible_choices_say_why(method, settings, code):
    with refused(code):
        roll(1, method, settings)


def test_flavour_changes_no_score():
    other = {"flavour": {"names": ["Al"], "quirks": ["hums"], "keepsakes": []}, "skills": {"juggling": {}}}
    for method in ("point-buy", "d20"):
        assert [each["stats"] for each in roll(20, method)] == [
            each["stats"] for each in roll(20, method, None, [other])
        ]


@pytest.mark.parametrize("method", ["point-buy", "d20"])
def test_fair_heroes_can_fill_every_niche(method):
    ruleset = game()
    rolls = [prepare(ruleset, 7, method).make(1, attempt).profile for attempt in range(200)]
    fair = [hero for hero in rolls if ruleset.fits_party(hero, rolls[:5])]
    assert {ruleset.niches(hero)["leading stat"] for hero in fair} == set(STATS)
    for hero in fair:
        *_, second, first = sorted(hero.stats.values())
        assert hero.stats[ruleset.niches(hero)["leading stat"]] == first > second
        assert 5 <= sum(hero.stats.values()) <= 9
