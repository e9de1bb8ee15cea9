"""Round portraits, on paper and as pictures."""

import io

import pytest
from PIL import Image, ImageOps

import sheetgen
from sheetgen.render.pdf.raster import page_pngs
from tests.characters import GAMES, someone
from tests.pages import all_text, pages_of


@pytest.mark.parametrize("margin", [None, 20])
def test_a_token_is_25_mm_across_whatever_the_margin(margin):
    pdf = sheetgen.sheets(someone("cat", name="Pip"), sheetgen.Options(margin=margin), layout="token").pdf()
    page = Image.open(io.BytesIO(next(page_pngs(pdf, dpi=254)))).convert("L")
    left, top, right, bottom = ImageOps.invert(page).point(lambda level: level > 60).getbbox()
    assert (right - left, bottom - top) == pytest.approx((250, 250), abs=2)
    assert min(left, top) >= 10 * (margin or 6.4)
    assert "Pip" in all_text(pdf)


def test_long_names_and_pronouns_stand_beneath_and_need_no_further_page():
    party = [someone(game, name="Sir Reginald Fluffington", pronouns="he/him") for game in GAMES]
    pdf = sheetgen.sheets([*party, someone("cat", name="Purr " * 99, portrait="none")], layout="token").pdf()
    assert len(pages_of(pdf)) == 1
    assert all_text(pdf).count("Fluffington") == all_text(pdf).count("(he/him)") == len(GAMES)


def test_each_png_is_a_circle_of_512_pixels(run, tmp_path):
    Image.new("RGB", (600, 900), "red").save(tmp_path / "red.png")
    sheetgen.save([someone("cat", name="Pip"), someone("kittens", name="pip", portrait="red.png")], tmp_path / "a.yaml")
    assert run("print a.yaml --layout token -o t.png").stdout.split() == ["t-pip.png", "t-pip-2.png"]
    drawn, photo = (Image.open(tmp_path / name) for name in ("t-pip.png", "t-pip-2.png"))
    for token in (drawn, photo):
        assert token.size == (512, 512)
        assert [token.getpixel(at)[3] for at in [(0, 0), (70, 70), (80, 80), (256, 4), (507, 256)]] == [
            0,
            0,
            *[255] * 3,
        ]
    assert photo.getpixel((256, 450)) == pytest.approx((255, 0, 0, 255), abs=4)


@pytest.mark.parametrize("flags", ["--large-print", "--tagged", "--fillable", "--margin 9 -o t.png"])
def test_what_a_token_cannot_be_is_refused(run, flags):
    assert run(f"roll cat --layout token {flags}").exit_code == 2
