import pytest

from sheetgen.core.checking import check_character, ledger_of


def faults(character):
    return [(problem.severity, problem.field) for problem in check_character(character)]


def test_the_plainest_file(cat):
    bracken = cat(stats={"str": 13, "nim": 16, "wrd": 8})
    assert bracken.derived == {"damage": "d6+1", "armor": 2}
    assert faults(bracken) == [] and ledger_of(bracken) == []


@pytest.mark.parametrize("options", [(), ("spirit",)])
@pytest.mark.parametrize("third", ["WRD", "SPI", "spirit", "Weird (WRD)", "Spirit (SPI)"])
def test_headings_as_people_type_them(cat, options, third):
    typed = cat(*options, stats=None, hp=None, **{" STR ": "13", "Nimbleness": 16, third: 8, "Hit Protection": "4"})
    assert (typed.profile.stats, typed.profile.hp) == ({"str": 13, "nim": 16, "wrd": 8}, 4)


@pytest.mark.parametrize(
    "keys",
    [
        {"now": {"stats": {"str": 7}, "max": {"stats": {"wrd": 14}, "hp": 9}, "conditions": ["paralyzed"]}},
        {"Current": {"STR": 7, "Max": {"SPI": 14, "HP": 9}, "Condition": "Paralysed"}},
        {"Current STR": 7, "now.max.stats.wrd": 14, "now.max.hp": 9, "now.conditions": "paralysed"},
    ],
)
def test_the_state_of_play_as_people_type_it(cat, keys):
    veteran = cat(**keys)
    assert veteran["now"]["conditions"] == ["paralyzed"] and faults(veteran) == []
    assert (veteran.profile.current_stats, veteran.profile.current_hp) == ({"str": 7, "nim": 10, "wrd": 14}, 9)


def test_scores_that_the_dice_cannot_roll(cat):
    giant = cat(stats={"str": 99, "nim": 2, "wrd": 18}, hp=7)
    assert faults(giant) == [("rule", "stats.str"), ("rule", "stats.nim"), ("rule", "hp")]
    assert giant.derived == {"damage": "d6+2", "armor": 0}


@pytest.mark.parametrize(
    ("scores", "method", "code"),
    [
        ((7, 6, 5), "swap", None),
        ((6, 7, 5), "swap", "over-budget"),
        ((7, 6, 5), "in-order", "over-budget"),
        ((5, 6, 18), "swap", "not-the-rolls"),
    ],
)
def test_scores_against_their_dice(cat, scores, method, code):
    stats = dict(zip(("str", "nim", "wrd"), scores, strict=True))
    typed = cat(stats=stats, rolled={"str": 5, "nim": 6, "wrd": 7}, method=method)
    assert [problem.code for problem in check_character(typed)] == ([code] if code else [])


def test_inventions_and_oddities_are_only_notes(cat):
    odd = cat(gift="Mos Coat", now={"hp": 9, "injuries": ["Broken Bone (rib)", "Singed"], "conditions": ["Soggy"]})
    assert faults(odd) == [("note", field) for field in ("gift", "now.hp", "now.injuries", "now.conditions")]
    assert check_character(odd)[0].hint == "Did you mean Moss Coat?"


def test_a_typed_foe_may_have_any_scores(cat):
    assert faults(cat(method="foe", stats={"str": 22, "nim": 6, "wrd": 2}, hp=12, gift="Stink")) == []


def test_damage_and_armor_follow_the_current_scores(cat):
    assert cat(stats={"str": 16, "nim": 12, "wrd": 3}, now={"str": 12, "max": {"nim": 15}}).derived == {
        "damage": "d6",
        "armor": 1,
    }
