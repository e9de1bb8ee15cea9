import subprocess

import pytest
from PIL import ImageChops, ImageFilter

import sheetgen
from sheetgen import Options
from sheetgen.documents.options import style_of
from sheetgen.documents.views import design_for, view_of
from sheetgen.games import find_game
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import fill
from sheetgen.render.templates.slots import TextSlot
from sheetgen.render.text.fonts import HAND
from tests.characters import changed, marked, someone
from tests.pages import all_text, pages_of, squeezed
from tests.support import require_tool

LAYOUTS = ["sheet", "half", "card", "tent"]
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
DPI = 300


def filled_in(character, paper, layout="sheet"):
    design = design_for(character.ruleset, style_of(Options(paper=paper)))
    view = view_of(character, design)
    return fill(blank_of(design, layout, False, view.variant(layout)), view)


def first_page(character, options, **choices):
    return pages_of(sheetgen.sheets([character], options, **choices).pdf())[0]


def test_a_sheet_is_one_light_legible_page(game, paper):
    options = Options(paper=paper)
    for printout in sheetgen.sheets([someone(game)], options), sheetgen.blanks(game, 1, options):
        [page] = pages_of(printout.pdf())
        assert page.size == pytest.approx(PAPER_SIZES[paper], abs=0.1)
        assert page.darkness() <= 0.08
        assert page.margin() >= 9.7
        assert min(letter.size for letter in page.letters) >= 6.99
        assert "unofficial" in page.text.lower()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_no_rolled_character_needs_a_second_page(game, paper, layout):
    for method in find_game(game).methods:
        batch = sheetgen.roll(game, 100, seed=11, method=method)
        assert [one.name for one in batch if filled_in(one, paper, layout).continuations] == []


@pytest.mark.slow
def test_the_footer_gives_seed_and_house_rules(game):
    for option in find_game(game).rule_options():
        page = first_page(sheetgen.roll(game, seed=31415, rules=[option])[0], Options(paper="letter"))
        assert "seed 31415" in page.text and f"house rules: {option}" in page.text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_each_value_lies_inside_its_own_box(game, paper, layout):
    character, _ = marked(game)
    filled, page = filled_in(character, paper, layout), first_page(character, Options(paper=paper), layout=layout)
    boxes = filled.blank.slot_rects
    for slot, fitted in filled.texts:
        assert fitted.size >= (8 if slot.font.path.stem.startswith(HAND) else 7), slot.key
        box, text = boxes[slot], "".join(piece for line in fitted.lines for _, piece in line.runs)
        assert page.text_in(*box) == squeezed(text), slot.key
        assert any(
            box.left - 0.4 <= at.left
            and at.right <= box.right + 0.4
            and box.top - 0.6 <= at.top
            and at.bottom <= box.bottom + 0.6
            for at in page.find(text)
        ), slot.key


@pytest.mark.parametrize("large_print", [False, True])
def test_a_sheet_leaves_nothing_out(game, large_print):
    character, markers = marked(game)
    text = all_text(sheetgen.sheets([character], Options(paper="a4", large_print=large_print)).pdf())
    assert [key for key, marker in markers.items() if marker not in text] == []


@pytest.mark.parametrize("options", [Options(paper="letter"), Options(paper="a4", large_print=True)])
@pytest.mark.slow
def test_long_values_and_long_lists_are_never_dropped(game, options):
    character, markers = marked(game, words=60, items=30)
    text = all_text(sheetgen.sheets([character], options).pdf())
    assert [key for key, marker in markers.items() if marker not in text] == []


def differing_slots(first, second, boxes):
    """Ink of one picture that has none of the other's within a pixel counts as a difference."""
    pictures = [page.picture(DPI).convert("L") for page in (first, second)]

    def differs(box):
        one, other = (picture.crop([round(edge * DPI / 25.4) for edge in box]) for picture in pictures)
        extra = (ImageChops.subtract(b.filter(ImageFilter.MinFilter(3)), a) for a, b in ((one, other), (other, one)))
        return sum(ImageChops.lighter(*extra).histogram()[128:]) > 2

    return {slot.key for slot, box in boxes.items() if differs(box)}


@pytest.mark.slow
def test_both_engines_draw_the_same_in_every_slot(game, paper):
    character, options = sheetgen.roll(game, seed=38)[0], Options(paper=paper)
    boxes = filled_in(character, paper).blank.slot_rects
    slow = first_page(character, options, engine="html")
    assert differing_slots(first_page(character, options), slow, boxes) == set()
    # The comparison is tight enough to see a 3 become an 8 in the smallest type on the page.
    assert differing_slots(first_page(changed(character, seed=88), options), slow, boxes) == {"footer"}


def test_a_blank_has_nothing_in_its_slots(game):
    [page] = pages_of(sheetgen.blanks(game, 1, Options(paper="a4")).pdf())
    design = design_for(someone(game).ruleset, style_of(Options(paper="a4")))
    boxes = blank_of(design, "sheet", True).slot_rects
    assert [slot.key for slot, box in boxes.items() if isinstance(slot, TextSlot) and page.text_in(*box)] == ["footer"]


def test_a_batch_is_a_sound_pdf(game, tmp_path):
    sheetgen.sheets(sheetgen.roll(game, 12, seed=1), Options(paper="a4")).save(tmp_path / "batch.pdf")
    subprocess.run([require_tool("qpdf"), "--check", tmp_path / "batch.pdf"], check=True, capture_output=True)
