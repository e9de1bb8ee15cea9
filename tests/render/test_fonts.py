"""Which fonts end up in the PDF, and which way text runs."""

import io
import os
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import sheetgen
from sheetgen.render.layout import font_map
from sheetgen.render.layout.job import FontFile, LayoutJob
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.text.direction import continuing, is_right_to_left, isolated
from sheetgen.render.text.fonts import HAND, MissingLetter, bundled, fallback_for
from sheetgen.render.text.installed_fonts import installed_font_files
from tests.characters import someone
from tests.pages import pages_of
from tests.support import require

SENTENCE = "אאא Tom בבב"


def fonts_in(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return {item["/FontName"].partition("+")[2] for item in objects if isinstance(item, dict) and "/FontName" in item}


@pytest.fixture
def hebrew():
    try:
        fallback_for("א")
    except MissingLetter:
        require(False, "a Hebrew font")


def test_an_installed_colour_emoji_font_is_never_used(overriding):
    require(any("coloremoji" in file.stem.lower() for file in installed_font_files("🐱")), "a colour emoji font")
    tom, template = someone("toy", name="Tom 🐱"), {"large-sheet.html.j2": "<p>{{ character.name }} NIM 13</p>"}
    sheet = sheetgen.sheets(tom, overriding({}, mono=True)).pdf()
    large = sheetgen.sheets(tom, overriding(template, mono=True, large_print=True)).pdf()
    for pdf in sheet, large:
        assert "emoji" in fonts_in(pdf) and not [name for name in fonts_in(pdf) if "Color" in name]
        assert all(red == green == blue for _, (red, green, blue) in pages_of(pdf)[0].picture(50).getcolors())
    [number] = pages_of(large)[0].find("13")
    assert number.right - number.left < 7


def hand_job(folder):
    path = shutil.copy(bundled(HAND).path, folder)
    html = '<p style="font-family:ours">Moth</p>'
    return LayoutJob("Test", html, (FontFile(str(path), "ours", False, False),))


def test_fonts_load_from_a_folder_whose_name_is_not_in_utf_8(tmp_path):
    folder = Path(os.fsdecode(os.fsencode(tmp_path) + b"/Th\xe9o")) if os.uname().sysname == "Linux" else tmp_path
    folder.mkdir(exist_ok=True)
    assert fonts_in(lay_out(hand_job(folder)).rendered.pdf) == {"ours"}


def test_a_page_in_any_font_but_its_own_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(font_map, "_RULE", "")
    with pytest.raises(sheetgen.SheetgenError) as raised:
        lay_out(hand_job(tmp_path))
    assert raised.value.problems[0].code == "wrong-font"


@pytest.mark.parametrize("engine", ["auto", "html"])
def test_a_cyrillic_name_is_as_bold_as_a_latin_one(overriding, engine):
    options = overriding({"tent.html.j2": '{{ text("name", "Name", 150, 20, size=40, font="display") }}'})
    pdf = sheetgen.sheets(someone("toy", name="Мурка"), options, layout="tent", engine=engine).pdf()
    assert [name for name in fonts_in(pdf) if "Bold" not in name] == [] != fonts_in(pdf)


def test_a_cyrillic_heading_is_bold_too(overriding):
    options = overriding({"cards/knacks.html.j2": "<!--card 1 x--><h2>Мурка</h2><!--/card-->"})
    [name] = fonts_in(sheetgen.cards("toy", options).pdf())
    assert "Bold" in name


def test_a_paragraph_goes_the_way_of_its_first_letter():
    ways = {"3 דגים Tom": True, "«سمكة» x": True, "Tom של": False, "3 + 4 🐈": False, isolated("נועה") + " x": False}
    assert {text: is_right_to_left(text) for text in ways} == ways
    assert is_right_to_left(continuing("אאא Tom", "Tom")) and not is_right_to_left(continuing("Tom אאא", "אאא"))


@pytest.mark.parametrize(
    ("style", "engine"), [({}, "auto"), ({}, "html"), ({"large_print": True}, "auto")], ids=["stamped", "html", "large"]
)
def test_a_latin_word_does_not_swap_the_halves_of_a_hebrew_sentence(overriding, hebrew, style, engine):
    """Also on the further lines of a paragraph, whichever word they begin with."""
    moth = someone("toy", notes=" ".join([SENTENCE] * 14) + "\nMotive: גגג Ann דדד")
    options = overriding({"large-sheet.html.j2": '<p class="hand">{{ character.notes }}</p>'}, **style)
    page = pages_of(sheetgen.sheets(moth, options, engine=engine).pdf())[0]
    lines = {}
    for letter in page.letters:
        if letter.text in "אבT" and (letter.text != "T" or page.find("Tom")[0].top - 3 < letter.top):
            line = next((level for level in lines if abs(level - letter.bottom) < 1.5), letter.bottom)
            lines.setdefault(line, []).append(letter)
    from_the_right = ["".join(each.text for each in sorted(line, key=lambda at: -at.left)) for line in lines.values()]
    assert len(lines) > 1 and "".join(from_the_right).startswith("אאאTבבב" * 14)
    [first], [word], [last] = page.find("גגג"), page.find("Ann"), page.find("דדד")
    assert page.find("Motive")[0].left < last.left < word.left < first.left
