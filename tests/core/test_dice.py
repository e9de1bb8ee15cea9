from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.core.dice import Dice
from sheetgen.core.odds import at_least, exactly, percent
from sheetgen.core.streams import Stream


@pytest.mark.parametrize(
    ("notation", "count", "sides", "total"),
    [
        ("d20", 1, 20, sum),
        ("3D6", 3, 6, sum),
        ("2d6 + 6", 2, 6, lambda faces: sum(faces) + 6),
        ("d4−1", 1, 4, lambda faces: sum(faces) - 1),
        ("4d6kh3", 4, 6, lambda faces: sum(faces) - min(faces)),
        ("2d20kl1", 2, 20, min),
    ],
)
def test_chances_match_every_way_that_the_dice_can_fall(notation, count, sides, total):
    ways = Counter(map(total, product(range(1, sides + 1), repeat=count)))
    dice = Dice.parse(notation)
    assert dice.chances() == {result: Fraction(n, sides**count) for result, n in ways.items()}
    assert (dice.lowest, dice.highest) == (min(ways), max(ways))
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize("notation", ["", "6", "d1", "0d6", "21d6", "2d6kh3", "20d100kh10", "d6+x"])
def test_other_notation_is_refused(notation):
    with pytest.raises(ValueError, match="written like d6"):
        Dice.parse(notation)


@pytest.mark.parametrize("pool", range(1, 6))
def test_counting_successes(pool):
    hits = Counter(sum(face <= 2 for face in faces) for faces in product(range(1, 7), repeat=pool))
    for wanted in range(-1, pool + 2):
        assert exactly(wanted, pool, Fraction(1, 3)) == Fraction(hits[wanted], 6**pool)
        enough = sum(ways for count, ways in hits.items() if count >= wanted)
        assert at_least(wanted, pool, Fraction(1, 3)) == Fraction(enough, 6**pool)


def test_a_percentage_never_passes_a_near_thing_off_as_certain():
    chances = ["0", "1/1000", "1/8", "11/16", "999/1000", "1"]
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<1%", "13%", "69%", ">99%", "100%"]


def test_a_stream_depends_on_its_key_alone():
    def rolls(*key):
        stream = Stream(*key)
        return [stream.die(6) for _ in range(30)]

    assert rolls(42, "a") == rolls(42, "a")
    assert rolls(42, "a") != rolls(42, "b")
    assert rolls(4, "2a") != rolls(42, "a")


def test_a_die_is_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_samples_follow_their_weights_and_never_repeat():
    stream = Stream("weights")
    samples = [stream.sample({"common": 9, "rare": 1, "other": 1}, 2) for _ in range(500)]
    assert all(first != second for first, second in samples)
    assert 380 < sum(first == "common" for first, _ in samples) < 440
