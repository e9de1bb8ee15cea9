from collections import Counter
from itertools import product

import pytest

from tests.games.cat.helpers import TRAITS, cost, faults, game, refused, rolled


@pytest.fixture(scope="module")
def cats():
    return rolled(3000)


def test_rolled_cats_are_legal(cats):
    for cat in cats:
        stats, ranks = cat.profile.stats, cat.profile.reputations.values()
        assert tuple(stats) == TRAITS
        assert cat.derived["lives"] == 9 - cost(stats.values())
        assert cat.derived["magic_points"] == {"good": 6, "strong": 7, "best": 8}[stats["tail"]]
        assert sum(ranks) == 7
        assert set(ranks) <= {1, 2, 3}
        assert len(cat.profile.personality) <= 70
        assert cat.profile.secret_name is None
        assert faults(cat) == []


def test_most_spend_no_life_and_some_do(cats):
    spent = Counter(cost(cat.profile.stats.values()) for cat in cats)
    assert spent[0] > len(cats) / 2
    assert set(spent) == {0, 1, 2, 3}


@pytest.mark.parametrize(("spent", "layouts"), [(0, 60), (1, 30), (2, 96), (3, 60)])
def test_every_layout_occurs(spent, layouts):
    seen = {tuple(cat.profile.stats.values()) for cat in rolled(layouts * 9, {"lives_spent": str(spent)})}
    assert {cost(layout) for layout in seen} == {spent}
    assert len(seen) == layouts


def test_two_hundred_are_individuals(cats):
    party = [cat.profile for cat in cats[:200]]
    assert len({cat.name for cat in party}) == 200
    assert len({cat.name[0] for cat in party}) >= 24
    assert len({cat.personality for cat in party}) >= 190
    assert len({cat.cat_name for cat in party}) >= 185


def test_reputations_lean_towards_strengths(cats):
    groups = game().rules.flavour.reputations
    trait_of = {name: trait for trait, names in groups.items() for name in names}
    points = Counter()
    for cat in cats:
        for name, rank in cat.profile.reputations.items():
            points[cat.profile.stats.get(trait_of[name])] += rank
    assert points["best"] > points["strong"] > points["good"] > 0


def test_flavour_changes_no_scores(cats):
    other = game(flavour={"duties": ["Nap"], "reputations": {"claws": ["Digger"]}})
    assert [cat.profile.stats for cat in rolled(50, ruleset=other)] == [cat.profile.stats for cat in cats[:50]]


def test_set_ranks_fail_only_when_no_legal_cat_has_them():
    legal = [layout for layout in product(("best", "strong", "good"), repeat=6) if cost(layout) is not None]
    for size, spent in product((1, 3, 6), (None, 0, 1, 2, 3, 4)):
        for fixed in sorted({tuple(sorted(ranks)) for ranks in product(("best", "strong", "good"), repeat=size)}):
            settings = dict(zip(TRAITS, fixed, strict=False)) | {"lives_spent": spent}
            if any(layout[:size] == fixed and spent in (None, cost(layout)) for layout in legal):
                layout = tuple(rolled(1, settings)[0].profile.stats.values())
                assert layout in legal
                assert layout[:size] == fixed
                assert spent in (None, cost(layout))
            else:
                can_be_built = any(layout[:size] == fixed for layout in legal)
                with refused("impossible-lives" if can_be_built else "impossible-ranks"):
                    rolled(1, settings)


@pytest.mark.parametrize("given", [{"Rat Catcher": 1}, {"Poet": 3, "Spy": 3}, dict.fromkeys("ABCDE", 1)])
def test_set_reputations_are_kept_and_topped_up(given):
    typed = "; ".join(f"{name} {rank}" for name, rank in given.items())
    for cat in rolled(40, {"reputations": typed, "duty": "Guard the cheese", "stats.tail": "5 dice"}):
        assert given.items() <= cat.profile.reputations.items()
        assert sum(cat.profile.reputations.values()) == 7
        assert (cat.profile.duty, cat.profile.stats["tail"]) == ("Guard the cheese", "best")


def test_set_state_steers_the_ranks():
    for cat in rolled(40, {"lives": "9", "magic points": "8"}):
        assert (cost(cat.profile.stats.values()), cat.profile.stats["tail"]) == (0, "best")


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"reputations": "Poet 4"}, "reputation-too-high"),
        ({"reputations": "A 3; B 3; C 2"}, "over-budget"),
        ({"tail": "hurt"}, "impossible-ranks"),
        ({"lives_spent": 4}, "impossible-lives"),
        ({"magic": 9}, "too-many-points"),
    ],
)
def test_impossible_choices_say_why(settings, code):
    with refused(code):
        rolled(1, settings)


def test_niche_is_the_best_trait(cats):
    for cat in cats[:100]:
        assert cat.profile.stats[game().niches(cat.profile)["leading trait"]] == "best"


def test_a_name_among_cats_never_runs_a_letter_into_itself():
    house = game(flavour={"cat_name_starts": ["Sill"], "cat_name_ends": ["leaper", "walker"]})
    assert {cat.profile.cat_name for cat in rolled(12, ruleset=house)} == {"Sill-leaper", "Sillwalker"}
