"""Positions are read from the finished PDF."""

import pytest

import sheetgen
from tests.characters import someone
from tests.pages import pages_of

DECK = """{% from "kit/cards.j2" import card %}{% for n in range(COUNT) %}{% call card(n) %}
<p style="text-align:center;line-height:88mm">F{{ "%02d" % n }}F</p>{% endcall %}{% endfor %}"""
BACK = '<p style="text-align:center;line-height:88mm">ZHHN</p>'


def deck(overriding, count, paper="a4", **choices):
    options = overriding(
        {"cards/knacks.html.j2": DECK.replace("COUNT", str(count)), "cards/back.html.j2": BACK}, paper=paper
    )
    return pages_of(sheetgen.cards("toy", options, **choices).pdf())


def middle(found):
    return (found.left + found.right) / 2, (found.top + found.bottom) / 2


def fronts_on(page):
    return [middle(found) for number in range(20) for found in page.find(f"F{number:02}F")]


def assert_same_places(first, second):
    """Within a millimetre, which allows for the shapes of the letters."""
    assert len(first) == len(second)
    for x, y in first:
        assert any(abs(x - other_x) < 1 and abs(y - other_y) < 1 for other_x, other_y in second)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_to_a_page(overriding, paper):
    first, second = deck(overriding, 11, paper)
    places = fronts_on(first)
    assert (len(places), len(fronts_on(second))) == (9, 2)
    left, top = places[0]
    assert_same_places(places, [(left + 63 * column, top + 88 * row) for row in range(3) for column in range(3)])
    assert places[4] == pytest.approx((first.size[0] / 2, first.size[1] / 2), abs=1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_own_front(overriding, paper, backs):
    pages = deck(overriding, 13, paper, backs=backs)
    assert len(pages) == 4
    for front, back in (pages[:2], pages[2:]):
        width, height = front.size
        turned_over = [(width - x, y) if backs == "long-edge" else (x, height - y) for x, y in fronts_on(front)]
        assert_same_places(turned_over, [middle(found) for found in back.find("ZHHN")])
        assert {found.upside_down for found in back.find("ZHHN")} == {backs == "short-edge"}


def test_an_offset_moves_only_the_backs(overriding):
    plain, moved = deck(overriding, 1, backs="long-edge"), deck(overriding, 1, backs="long-edge", offset=(2.5, -1.5))
    assert fronts_on(plain[0]) == fronts_on(moved[0])
    x, y = middle(plain[1].find("ZHHN")[0])
    assert middle(moved[1].find("ZHHN")[0]) == pytest.approx((x + 2.5, y - 1.5), abs=0.05)


def test_folded_backs_meet_their_fronts(overriding):
    for page in deck(overriding, 6, backs="fold"):
        folded = [(x, page.size[1] - y) for x, y in fronts_on(page)]
        assert folded
        assert_same_places(folded, [middle(found) for found in page.find("ZHHN")])


def test_the_test_page_has_two_sides_and_names_the_setting(a4):
    front, back = pages_of(sheetgen.cards("toy", a4, backs="short-edge", calibrate=True).pdf())
    assert "flipping on the short edge" in front.text and "--backs short-edge --offset" in back.text


def test_a_booklet_folds_into_reading_order(overriding):
    pages = '{% for n in range(1, 7) %}<p style="break-after:page">Part{{ n }}</p>{% endfor %}'
    printout = sheetgen.handout("toy", overriding({"referee.html.j2": pages}), reader="referee", booklet=True)
    sides = pages_of(printout.pdf())
    assert sides[0].size == pytest.approx((297, 210), abs=0.1)
    halves = [[side.text_in(left, 0, left + 148.5, 100) for left in (0, 148.5)] for side in sides]
    assert halves == [["", "Part1"], ["Part2", ""], ["Part6", "Part3"], ["Part4", "Part5"]]


@pytest.mark.parametrize("engine", ["auto", "html"])
def test_small_layouts(a4, engine):
    party = [someone("toy", name=f"Moth{letter}") for letter in "ABCDEFGHIJ"]

    def pages(layout, count):
        return pages_of(sheetgen.sheets(party[:count], a4, layout=layout, engine=engine).pdf())

    halves = pages("half", 3)
    assert len(halves) == 2 and halves[0].find("MothA")[0].bottom < 148.5 < halves[0].find("MothB")[0].top
    cards = pages("card", 10)
    assert cards[1].find("MothJ") and cards[0].find("MothE")[0].left - cards[0].find("MothA")[0].left == pytest.approx(
        63, abs=0.05
    )
    [tent] = pages("tent", 1)
    far, near = sorted(tent.find("MothA"), key=lambda found: found.top)
    assert far.upside_down and not near.upside_down
    assert middle(far) == pytest.approx((210 - middle(near)[0], 297 - middle(near)[1]), abs=0.1)
