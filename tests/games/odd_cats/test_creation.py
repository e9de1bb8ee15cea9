from collections import Counter

import pytest

import sheetgen
from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.records import Record

KEYS = ("str", "nim", "wrd")


def batch(ruleset, count, method=None, settings=None):
    maker = prepare(ruleset, 42, method, settings)
    return [maker.make(seat) for seat in range(1, count + 1)]


def step(score):
    return (score >= 13) + (score >= 16)


def test_thousands_of_cats_are_legal(game):
    cats = batch(game(), 2000)
    swapped = 0
    for cat in cats:
        stats, rolled = cat.profile.stats, cat.profile.rolled
        moved = sum(stats[key] != rolled[key] for key in KEYS)
        assert tuple(stats) == KEYS and all(3 <= score <= 18 for score in stats.values())
        assert sorted(stats.values()) == sorted(rolled.values()) and moved in (0, 2)
        assert cat.derived == {"damage": ["d6", "d6+1", "d6+2"][step(stats["str"])], "armor": step(stats["nim"])}
        assert not moved or step(stats["str"]) + step(stats["nim"]) > step(rolled["str"]) + step(rolled["nim"])
        assert cat.profile.gift and cat.profile.clan and cat.profile.motive
        assert check_character(cat) == []
        swapped += bool(moved)
    assert swapped > 200
    assert {cat.profile.hp for cat in cats} == {1, 2, 3, 4, 5, 6}
    assert any(cat.profile.stats["wrd"] >= 16 and cat.profile.stats["str"] < 13 for cat in cats)
    rolls = [roll for cat in cats for roll in cat.profile.rolled.values()]
    assert sum(roll >= 13 for roll in rolls) / len(rolls) == pytest.approx(7 / 27, abs=0.02)
    assert len({cat.profile.gift for cat in cats}) == 20


def test_two_hundred_cats_are_individuals(game):
    cats = batch(game(), 200)
    assert len({cat.name for cat in cats}) == 200
    assert len({cat.name[0] for cat in cats}) >= 20
    assert len({cat.profile.personality for cat in cats}) >= 180


def test_the_longest_personality_fits_its_line(game):
    flavour = game().rules.flavour
    tempers = [*flavour.tempers, *(temper for more in flavour.tempers_by_stat.values() for temper in more)]
    assert len(f"{max(tempers, key=len)}; {max(flavour.habits, key=len)}.") <= 70


def test_gifts_lean_towards_the_best_attribute(game):
    def crow_talkers(settings):
        return sum(cat.profile.gift == "Crow Tongue" for cat in batch(game(), 200, settings=settings))

    assert crow_talkers({"wrd": 18}) > 2 * crow_talkers({"str": 18})


@pytest.mark.parametrize("method", ["in-order", "foe"])
def test_other_methods_never_swap(game, method):
    for cat in batch(game(), 100, method):
        assert cat.profile.stats == cat.profile.rolled
        assert cat.profile.motive.startswith("To ") == bool(cat.profile.gift) == (method != "foe")


def test_a_rolled_cat_reads_back(game):
    for cat in batch(game(), 20):
        data = {key: value for key, value in cat.to_dict().items() if key != "game"}
        assert read_character(game(), Record(data)) == cat


def test_flavour_changes_no_score(game):
    ours = batch(game({"flavour": {"names": ["Tib"], "clans": ["Shed"], "personalities": ["Calm"]}}), 30)
    assert [cat.profile.stats for cat in ours] == [cat.profile.stats for cat in batch(game(), 30)]
    assert (ours[0].name, ours[0].profile.clan, ours[0].profile.personality) == ("Tib", "Shed", "Calm")


@pytest.mark.parametrize("typed", ["str,wrd", "STR; SPI", "Weird and Strength", "str wrd", ["str", "wrd"]])
def test_a_chosen_swap(game, typed):
    for cat in batch(game(), 10, settings={"swap": typed}):
        rolled = cat.profile.rolled
        assert cat.profile.stats == {"str": rolled["wrd"], "nim": rolled["nim"], "wrd": rolled["str"]}


def test_no_swap(game):
    assert all(cat.profile.stats == cat.profile.rolled for cat in batch(game(), 50, settings={"swap": "none"}))


@pytest.mark.parametrize("also", [{}, {"str": 18}, {"nim": 3}, {"nim": 9, "wrd": 9}, {"str": 5, "wrd": 17}])
def test_best_leads_whatever_else_is_set(game, also):
    for cat in batch(game(), 30, settings={"best": "Nimbleness", **also}):
        assert cat.profile.stats["nim"] == max(cat.profile.stats.values())
        assert also.items() <= cat.profile.stats.items()


@pytest.mark.parametrize(
    ("choice", "scores"),
    [
        ({"swap": "str,nim"}, (14, 9, 7)),
        ({"swap": "nim,wrd"}, (9, 7, 14)),
        ({"swap": "none"}, (9, 14, 7)),
        ({"best": "str"}, (14, 9, 7)),
        ({"best": "nim"}, (9, 14, 7)),
        ({"best": "wrd"}, (9, 7, 14)),
    ],
)
def test_typed_scores_are_swapped_too(game, choice, scores):
    [cat] = batch(game(), 1, settings={"str": 9, "nim": 14, "wrd": 7, **choice})
    assert tuple(cat.profile.stats.values()) == scores and check_character(cat) == []


def test_a_typed_score_changes_places_with_a_roll(game):
    plain = batch(game(), 20, settings={"swap": "none"})
    for cat, rolls in zip(batch(game(), 20, settings={"str": 4, "swap": "str,wrd"}), plain, strict=True):
        assert cat.profile.stats == {"str": rolls["stats"]["wrd"], "nim": rolls["stats"]["nim"], "wrd": 4}
        assert check_character(cat) == []


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
@pytest.mark.parametrize(("fair", "count", "seeds"), [(False, 20, 10), (True, 8, 3)])
def test_a_party_repeats_no_gift_while_others_are_left(fair, count, seeds):
    for seed in range(seeds):
        assert len({cat["gift"] for cat in sheetgen.roll("odd-cats", count, seed=seed, fair=fair)}) == count


def test_dealing_gifts_changes_nothing_else_and_goes_round_again(game):
    party = sheetgen.roll("odd-cats", 40, seed=42)
    assert set(Counter(cat["gift"] for cat in party).values()) == {2}
    for cat, alone in zip(party, batch(game(), 40), strict=True):
        assert all(cat[key] == alone[key] for key in ("name", "stats", "hp", "motive", "portrait"))


@pytest.mark.parametrize("also", [{}, {"swap": "none"}])
def test_what_is_set_is_kept_and_not_recorded_as_rolled(game, also):
    for cat in batch(game(), 40, settings={"stats.str": "4", "hp": "6", "gift": "moss coat", "clan": "Shed", **also}):
        profile = cat.profile
        assert (profile.stats["str"], profile.hp, profile.gift, profile.clan) == (4, 6, "Moss Coat", "Shed")
        assert set(profile.rolled) == {"nim", "wrd"}


@pytest.mark.parametrize(
    ("method", "settings", "code"),
    [
        (None, {"str": 19}, "unrollable-score"),
        (None, {"str": 99, "best": "nim"}, "unrollable-score"),
        (None, {"hp": 7}, "unrollable-score"),
        (None, {"swap": "str"}, "not-two-attributes"),
        (None, {"swap": "str,Strength"}, "not-two-attributes"),
        (None, {"swap": "str,wird"}, "unknown-attribute"),
        (None, {"swap": "str,wrd", "best": "nim"}, "swap-and-best"),
        ("in-order", {"swap": "str,wrd"}, "no-swap-in-method"),
        ("foe", {"best": "nim"}, "no-swap-in-method"),
    ],
)
def test_impossible_choices_say_why(game, method, settings, code, refused):
    with refused(code):
        batch(game(), 1, method, settings)


@pytest.mark.parametrize("settings", [{}, {"str": 18, "nim": 18}, {"str": 3, "nim": 3, "wrd": 3}])
def test_fair_parties_are_close_and_quick_to_fill(game, settings):
    ruleset, attempts = game(), Counter()
    for seed in range(12):
        maker, party = prepare(ruleset, seed, None, settings), []
        for seat in range(1, 7):
            while not ruleset.fits_party(profile := maker.make(seat, attempts[seed, seat]).profile, party):
                attempts[seed, seat] += 1
                assert attempts[seed, seat] < 30
            party.append(profile)
        totals = [sum(member.stats.values()) for member in party]
        assert max(totals) - min(totals) <= 6 and all(member.hp > 1 for member in party)


@pytest.mark.parametrize(
    ("saved", "allowed"), [([42], range(36, 43)), ([21], range(21, 28)), ([15, 48], range(29, 36))]
)
def test_newcomers_fit_around_saved_cats(game, cat, saved, allowed):
    party = [cat(stats=dict.fromkeys(KEYS, total // 3)).profile for total in saved]
    fitting = [new.profile for new in batch(game(), 200) if game().fits_party(new.profile, party)]
    assert {sum(profile.stats.values()) for profile in fitting} == set(allowed)


def test_the_leading_stat_is_the_first_niche(game, cat):
    niches = game().niches(cat(stats={"str": 5, "nim": 6, "wrd": 12}, gift="Moss Coat").profile)
    assert list(niches.items()) == [("leading stat", "wrd"), ("gift", "Moss Coat")]
