import pytest
from PIL import ImageChops

import sheetgen
from sheetgen.render.text.fonts import MissingLetter, fallback_for
from tests.characters import someone
from tests.pages import all_text, pages_of, squeezed
from tests.support import require

ENGINES = ["auto", "html"]
AS_TYPED = ["<b>Bold</b> &amp;", "{{ 7*7 }} {% if %}", "(a\\) \"b' =1+1", "</style><img src=x>", "<!--card 1 x-->"]
BUNDLED = ["Zoë Ångström-Łącka", "Γατούλα", "Мурка", "Nguyễn Thị Mèo", "Tom ❤ ⚔"]


def sheet(options, engine="auto", **keys):
    return sheetgen.sheets([someone("toy", **keys)], options, engine=engine).pdf()


def name_picture(options, name, engine="auto"):
    return pages_of(sheet(options, engine, name=name, portrait="none"))[0].picture(150)


@pytest.mark.parametrize("engine", ENGINES)
def test_text_prints_as_typed(a4, engine):
    party = [someone("toy", name=text, notes=text) for text in AS_TYPED + BUNDLED]
    pages = pages_of(sheetgen.sheets(party, a4, engine=engine).pdf())
    assert [len(page.find(text)) for page, text in zip(pages, AS_TYPED + BUNDLED, strict=True)] == [2] * len(party)


def test_markup_stays_text_in_flowing_pages_and_html(a4, overriding):
    party = [someone("toy", name=text) for text in AS_TYPED]
    large = all_text(sheetgen.sheets(party, overriding({}, large_print=True)).pdf())
    assert all(squeezed(text) in large for text in AS_TYPED)
    html = sheetgen.sheets(party, a4).html()
    assert "<b>Bold" not in html and "<img src=x" not in html and "&lt;b&gt;Bold" in html


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("pair", ["🐈🎲", "ЖЯ", "猫犬", "مب", "कम"])
def test_letters_are_drawn_and_not_boxes(a4, engine, pair):
    """Extraction would find them either way, but two boxes look the same."""
    try:
        fallback_for(pair[0])
    except MissingLetter:
        require(False, f"a font for {pair}")
    first, second = (name_picture(a4, letter, engine) for letter in pair)
    assert ImageChops.difference(first, second).getbbox()


def test_arabic_letters_join(a4):
    try:
        fallback_for("س")
    except MissingLetter:
        require(False, "an Arabic font")
    empty = name_picture(a4, "\u200c")

    def inked_width(name):
        left, _, right, _ = ImageChops.difference(name_picture(a4, name), empty).getbbox()
        return right - left

    assert inked_width("سسسس") < 0.9 * inked_width("\u200c".join("سسسس"))


@pytest.mark.parametrize("large_print", [False, True])
def test_a_letter_that_no_font_has_is_named(overriding, monkeypatch, large_print):
    monkeypatch.setattr("sheetgen.render.text.fonts.installed_font_files", lambda letter: [])
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheet(overriding({}, large_print=large_print), name="Luna", notes="fine \U00030ede so far")
    [problem] = raised.value.problems
    assert (problem.character, problem.field) == ("Luna", "notes")
    assert "U+30EDE" in problem.message and "Noto" in problem.hint


@pytest.mark.parametrize("engine", ENGINES)
def test_long_text_continues_on_pages_headed_with_the_name(a4, engine):
    words = [f"w{number}x" for number in range(1500)]
    pages = pages_of(sheet(a4, engine, name="Luna", notes=" ".join(words), knacks=["a", "b", "c", "Fourth Knack"]))
    assert len(pages) > 2 and all(page.find("Luna") for page in pages)
    assert [word for page in pages for word in page.text.split() if word in set(words)] == words
    assert pages[-1].find("Fourth Knack")
    assert min(page.find("w1499x")[0].size for page in pages if page.find("w1499x")) >= 8


def test_a_count_beyond_the_last_mark_is_written_out(a4):
    assert pages_of(sheet(a4, now={"singes": 17}))[1].find("17 in all")


def test_a_continuation_keeps_the_order_of_a_batch(a4):
    party = [someone("toy", name="Ann"), someone("toy", name="Bea", notes="word " * 400), someone("toy", name="Cy 🐈")]
    pages = pages_of(sheetgen.sheets(party, a4).pdf())
    assert [[name for name in ("Ann", "Bea", "Cy") if page.find(name)] for page in pages] == [
        ["Ann"],
        ["Bea"],
        ["Bea"],
        ["Cy"],
    ]
