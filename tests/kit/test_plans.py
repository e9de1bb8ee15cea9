"""Where things go on the kit's sheets, and the words and inks that they get. Nothing here is laid out."""

import random
import re
from itertools import combinations

import pytest

import sheetgen
from sheetgen.core.outline import Entry, Figure, Items, Outline, Paragraph, Track
from sheetgen.documents.views import design_for, view_of
from sheetgen.games.house_rules import find_ruleset
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import fill
from sheetgen.render.plans.columns import on_pages
from sheetgen.render.plans.ruler import Ruler
from sheetgen.render.plans.sheet import SheetPlanner
from sheetgen.render.style import Style
from sheetgen.render.templates.inks import contrast, inks_from
from sheetgen.render.text import fonts
from sheetgen.render.text.bold import with_bold
from tests.kit.games import HUGE, MIDDLING, SENTENCE, TINY, written

FONTS = {"display": "Shrikhand", "body": "Jost", "hand": fonts.HAND}


def any_outline(dice):
    def words(most):
        return " ".join(dice.choices(SENTENCE.replace("*", "").split(), k=dice.randint(1, most)))

    def some(most, make):
        return [make(str(dice.random())) for _ in range(dice.choice([0, dice.randint(0, most // 2), most]))]

    def figure(key):
        return Figure(key, words(3), dice.choice(["", words(12)]), dice.choice(["", "now"]), chance_key="chance")

    def entry(key):
        count, texts = dice.choice([1, 1, 1, 2, 5]), dice.choice([[], [], [words(40)]])
        return Entry(key, words(3), count, count > 1, [words(4)], "text" if texts else "", texts)

    return Outline(
        some(12, figure),
        some(12, figure),
        some(4, lambda key: Track(key, words(2), dice.randint(1, 20))),
        some(14, entry),
        dice.choice([None, Items(dice.randint(1, 24))]),
        rules=some(8, lambda _: Paragraph(words(3), words(60))),
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_game_fills_its_sheet_and_nothing_overlaps_or_goes_missing(seed):
    ruler = Ruler({role: fonts.bundled(name) for role, name in FONTS.items()} | {"bold": fonts.bundled("Jost", True)})
    outline, height = any_outline(random.Random(seed)), (250, 267)[seed % 2]
    plan = SheetPlanner(ruler, outline, 190, height, "", outline.rules, False, False).plan()
    assert plan.h == pytest.approx(height) and 2 <= plan.gap <= 14
    placed = [cell.thing for cell in (*plan.scores.cells, *plan.band.cells)] + [line.entry for line in plan.lists.lines]
    wanted = {thing.key for thing in (*outline.scores, *outline.numbers, *outline.tracks, *outline.entries)}
    assert {thing.key for thing in (*placed, *plan.further)} >= wanted
    for boxes in plan.scores.cells, plan.band.cells, [*plan.lists.lines, *filter(None, [plan.lists.items])]:
        assert all(-0.01 <= box.x <= 190.01 - box.w for box in boxes)
        for a, b in combinations(boxes, 2):
            assert min(a.x + a.w - b.x, b.x + b.w - a.x, a.y + a.h - b.y, b.y + b.h - a.y) < 0.01
    assert all(line.h >= 7 for line in plan.lists.lines)


def test_columns_keep_their_order_and_a_heading_stays_with_its_text():
    blocks = [{"h": 10, "number": number, "keep": number % 4 == 0} for number in range(23)]
    pages = on_pages(blocks, 2, first=50, further=80)
    columns = [column for page in pages for column in page.columns]
    assert [block for column in columns for block in column] == blocks
    assert not any(column[-1]["keep"] for column in columns) and all(page.h <= page.room for page in pages)


@pytest.mark.parametrize("game", [TINY, MIDDLING, HUGE], ids=lambda game: game["id"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_rolled_character_needs_a_further_page(game, paper, folder):
    party = sheetgen.roll(written(folder, game), 12, seed=1)
    design = design_for(party[0].ruleset, Style(paper=paper))
    for layout in "sheet", "half", "card", "tent":
        assert not any(fill(blank_of(design, layout), view_of(each, design)).continuations for each in party), layout


def test_a_crowded_half_keeps_every_score(folder):
    design = design_for(find_ruleset(written(folder, HUGE)), Style(paper="letter"))
    assert {f"stats.{key}" for key in HUGE["scores"]} <= {slot.key for slot in blank_of(design, "half").slots}


@pytest.mark.parametrize("colour", ["#ffffff", "#ffff00", "#ffc0cb", "#00ffff", "#000000"])
def test_any_colour_gives_a_spot_that_can_be_read_and_a_pale_tint(colour):
    inks = inks_from(colour)
    assert contrast(inks["spot"]) >= 4.5 and contrast(inks["tint"]) < 1.35


def test_a_colour_that_is_dark_enough_is_kept():
    assert inks_from("#5a3d8a")["spot"] == "#5a3d8a"
    assert contrast("#767676") == pytest.approx(4.54, abs=0.01)


def test_only_bold_is_markup():
    assert with_bold("**<i>a** & 2 ** 3\n\nb") == "<b>&lt;i&gt;a</b> &amp; 2 ** 3<br>b"


@pytest.mark.parametrize(
    ("succeeds", "meaning"),
    [
        ("score >= roll", ("at most", None, None)),
        ("roll + 1 <= score", ("under", None, None)),
        ("roll == 1 or (roll <= score and roll != 20)", ("at most", 1, 20)),
        ("roll + score >= 15", ("", None, None)),
        ("roll <= score and score < 25", ("", None, None)),
    ],
)
def test_a_test_is_put_into_words_only_where_they_mean_the_same(succeeds, meaning, tmp_path):
    game = written(tmp_path, MIDDLING, test={"roll": "d20", "succeeds": succeeds}, methods={"roll": {"dice": "3d10"}})
    test = find_ruleset(game).outline().test
    assert (test.kind, test.always, test.never) == meaning


def test_an_id_selects_no_templates_and_no_two_games_share_a_class(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "sheet.html.j2").write_text("Hijacked")
    games = [TINY | {"id": "kit"}, TINY | {"id": "mine"}, TINY | {"id": "mine", "colour": "maroon"}]
    designs = [design_for(find_ruleset(written(tmp_path, game)), Style(templates=tmp_path)) for game in games]
    assert len({design.scope("sheet") for design in designs}) == 3
    assert all(re.fullmatch(r"game-\w+--sheet", design.scope("sheet")) for design in designs)
    assert all(len(blank_of(design, "sheet").slots) > 5 for design in designs)
