from dataclasses import replace

import pytest

from sheetgen.core.checking import check_character
from sheetgen.core.play import TableDice
from sheetgen.core.problems import SheetgenError
from sheetgen.core.streams import Stream


def apply(character, command, dice):
    verb, *arguments = command.split()
    outcome = character.ruleset.verbs[verb].apply(character.ruleset, character.profile, arguments, dice)
    assert len(outcome.change) < 70 and "…" not in outcome.change and "{" not in outcome.advice
    return replace(character, profile=character.profile.model_copy(update={"now": outcome.now}))


def play(character, command, *faces):
    """Applies a verb that must use exactly these dice."""
    dice = TableDice(faces, Stream(0))
    after = apply(character, command, dice)
    assert (dice.unused, dice.rolled_here) == ([], [])
    return after


def now(character):
    return character.to_dict().get("now", {})


def test_armor_comes_off_first(cat):
    nimble = cat(stats={"str": 10, "nim": 16, "wrd": 10})
    assert now(play(nimble, "hit 2")) == {}
    assert now(play(nimble, "hit 5")) == {"hp": 1}
    assert now(play(cat(overrides={"armor": 3}), "hit 5")) == {"hp": 2}
    assert now(play(play(nimble, "lose nim 4"), "hit 2"))["hp"] == 2


def test_damage_beyond_hp_comes_off_strength_and_calls_for_a_save(cat):
    assert now(play(cat(), "hit 7", 7)) == {"hp": 0, "stats": {"str": 7}}
    down = play(cat(), "hit 7", 8)
    assert now(down) == {"hp": 0, "stats": {"str": 7}, "conditions": ["critical"]}
    assert now(play(play(down, "tend"), "hit 1", 1)) == {"hp": 0, "stats": {"str": 6}}
    assert now(play(down, "rest")) == {"hp": 4, "stats": {"str": 7}, "conditions": ["critical"]}
    assert now(play(down, "care")) == {"hp": 4, "stats": {"str": 10}}


@pytest.mark.parametrize(("stat", "fate"), [("Strength", "dead"), ("NIM", "paralyzed"), ("spi", "catatonic")])
def test_an_attribute_at_zero(cat, stat, fate):
    assert now(play(cat(), f"lose {stat} 12"))["conditions"] == [fate]


def test_who_is_dead(cat):
    assert cat(now={"str": 0}).is_dead and cat(now={"conditions": "Dead"}).is_dead
    assert not cat(now={"nim": 0}).is_dead and not cat("gentle", now={"str": 0}).is_dead


def test_care_ends_paralysis_but_not_death(cat, refused):
    assert now(play(play(cat(), "lose nim 10"), "care")) == {"stats": {"nim": 10}}
    with refused("out-of-play"):
        play(play(cat(), "hit 14"), "care")
    assert "conditions" not in now(play(play(cat("gentle"), "hit 14"), "care"))


@pytest.mark.parametrize(
    ("row", "dice", "later", "scar", "conditions", "maximum"),
    [
        (1, (3, 5), None, "Scarred Pelt (eye)", [], {"hp": 5}),
        (2, (6,), None, "Disorienting Whack", [], {"hp": 6}),
        (2, (1,), None, "Disorienting Whack", [], {}),
        (3, (2,), (), "Body Slam", ["deprived"], {"hp": 5}),
        (4, (5,), (3, 4), "Broken Bone (rib)", [], {"hp": 7}),
        (5, (), (6, 5), "Festering Wound", [], {"hp": 11}),
        (6, (5, 4, 4), None, "Battered Ears (WRD)", [], {"hp": 8}),
        (7, (), (5, 5, 4), "Lamed Paw", ["lame"], {"stats": {"nim": 14}}),
        (8, (10, 3), (), "Dull Eared", ["deaf"], {"stats": {"wrd": 13}}),
        (8, (11,), (), "Dull Eared", ["deaf"], {}),
        (9, (6, 6, 1), None, "Rattled Cat", [], {"stats": {"wrd": 13}}),
        (10, (2, 6), None, "Dismembered", [], {"stats": {"wrd": 16}}),
        (11, (), (6, 6), "Bleeding Out", ["deprived"], {"hp": 12}),
    ],
)
def test_each_injury(cat, refused, row, dice, later, scar, conditions, maximum):
    hurt = play(cat(hp=row), f"hit {row}", *dice)
    assert (hurt.profile.now.hp, hurt.profile.now.injuries, hurt.profile.now.conditions) == (0, [scar], conditions)
    if later is not None:
        hurt = play(hurt, "recover", *later)
        assert hurt.profile.now.conditions == [] and "healed" in hurt.profile.now.injuries[0]
    assert now(hurt).get("max", {}) == maximum
    with refused("nothing-to-recover"):
        play(hurt, "recover")


def test_which_injuries_raise_the_current_score(cat):
    assert play(cat(hp=8), "hit 8", 1, 4).profile.current_stats["wrd"] == 14
    assert play(cat(hp=10), "hit 10", 1, 4).profile.current_stats["wrd"] == 10
    rattled = play(cat(hp=9, now={"wrd": 4}), "hit 9", 2, 2, 2).profile
    assert (rattled.current_stats["wrd"], rattled.max_stats["wrd"]) == (6, 10)


def test_the_row_is_the_hp_lost_and_not_the_damage_or_the_max(cat):
    hurt = play(cat(stats={"str": 10, "nim": 13, "wrd": 10}, hp=6, now={"hp": 2}), "hit 3", 1)
    assert hurt.profile.now.injuries == ["Disorienting Whack"]


def test_marked_by_death(cat):
    marked = play(cat(hp=12), "hit 12")
    assert "dead" in now(play(marked, "hit 1", 10))["conditions"]
    spared = play(marked, "hit 1", 9, 6, 6, 3)
    assert (spared.profile.max_hp, spared.profile.now.conditions) == (15, [])
    assert now(play(spared, "hit 1", 20))["conditions"] == ["critical"]
    assert "dead" in now(play(cat(now={"conditions": "Marked"}), "hit 5", 20))["conditions"]
    assert now(play(play(cat("gentle", hp=12), "hit 12"), "hit 1", 20))["conditions"] == ["fainted"]


def test_a_deprived_cat_regains_nothing(cat):
    slammed = play(cat(hp=3), "hit 3", 2)
    assert play(slammed, "rest").profile.current_hp == 0
    assert play(play(slammed, "recover"), "rest").profile.current_hp == 5
    assert play(slammed, "care").profile.current_hp == 5
    starving = cat(now={"str": 5, "conditions": "Deprived"})
    assert play(starving, "care").profile.current_stats["str"] == 5
    assert play(play(starving, "recover deprived"), "care").profile.current_stats["str"] == 10


def test_recovering_from_a_typed_injury_by_name(cat):
    mended = play(cat(now={"injuries": "5; broken bone (Tail); Singed"}), "recover Broken Bone", 6, 6)
    assert now(mended) == {"hp": 4, "max": {"hp": 12}, "injuries": ["5", "Broken Bone (Tail, healed)", "Singed"]}


def test_cairn_ears(cat):
    assert now(play(cat("cairn-ears", hp=6), "hit 6", 3, 5, 5, 5))["max"] == {"stats": {"nim": 15}}


def test_a_new_row_and_hits_beyond_the_table(cat):
    ours = {"injuries": {13: {"name": "Lost Tail", "effect": "Gone."}}}
    assert now(play(cat(ours, hp=15), "hit 15"))["injuries"] == ["Lost Tail"]


@pytest.mark.parametrize(
    ("command", "code"),
    [("lose strenth 1", "unknown-attribute"), ("tend", "nothing-to-tend"), ("recover deaf", "cannot-recover")],
)
def test_impossible_play(cat, command, code, refused):
    with refused(code):
        play(cat(now={"injuries": "Broken Bone"}), command)


@pytest.mark.parametrize("options", [(), ("gentle", "cairn-ears", "spirit")])
def test_any_veteran_passes_check(cat, options):
    stream, scars = Stream("campaign"), 0
    for _ in range(25):
        veteran = cat(*options, hp=stream.die(6))
        for _ in range(30):
            exact = f"hit {max(veteran.profile.current_hp + veteran.derived['armor'], 1)}"
            command = stream.pick([exact, exact, "hit 3", "lose wrd 4", "rest", "care", "recover", "tend"])
            try:
                veteran = apply(veteran, command, TableDice([], stream))
            except SheetgenError:
                continue
            assert check_character(veteran) == []
        scars += len(veteran.profile.now.injuries)
    assert scars > 50
