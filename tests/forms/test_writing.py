import io
import subprocess

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops
from pypdf import PdfReader

from sheetgen import SheetgenError
from sheetgen.core import limits
from tests.characters import changed
from tests.forms.filling import fields_of, with_pdfium, with_pypdf
from tests.pages import pages_of
from tests.support import require_tool

DPI = 100
NAMES = ["Ember", "Łatka Żółć", "Мурка", "Ψιψίνα", "Moth 🦋", r"(a\) /B <c>"]


def in_pdfium(pdf):
    page = pages_of(pdf)[0]
    return page.picture(DPI).convert("L")


def in_poppler(pdf):
    done = subprocess.run(
        [require_tool("pdftoppm"), "-gray", "-r", str(DPI), "-l", "1"], input=pdf, capture_output=True
    )
    assert done.stderr == b""
    return Image.open(io.BytesIO(done.stdout))


def ink(picture, rect):
    left, bottom, right, top = (edge * DPI / 72 for edge in rect)
    inside = picture.crop((left, picture.height - top, right, picture.height - bottom))
    return sum(shade * count for shade, count in enumerate(ImageChops.invert(inside).histogram())) / 255


def test_every_slot_is_a_labelled_field_in_reading_order(form, blank, moth):
    labels = ["Name", "Player", "Looks", "Personality", "Wing", "Dust", "Glow"]
    labels += [*(f"Singes: {n}" for n in (1, 2, 3, 4)), *(f"Knacks, row {n}" for n in (1, 2, 3)), "Notes"]
    filled, empty = fields_of(form(moth)), fields_of(blank())
    assert list(filled) == list(empty) == labels
    assert [filled[label].value for label in ("Name", "Wing", "Glow", "Knacks, row 2")] == ["Ember", "3", "7", "Hiding"]
    assert {widget.value for widget in empty.values()} == {"", "/Off"}


def test_no_two_sheets_share_a_field(form, blank, moth):
    for pdf in (form(moth, moth), blank(2)):
        first, second = ({widget.name for widget in fields_of(pdf, page).values()} for page in (0, 1))
        assert len(first) == len(second) == 15
        assert first.isdisjoint(second)


@pytest.mark.parametrize("draw", [in_pdfium, in_poppler])
@pytest.mark.parametrize("name", NAMES)
def test_values_show_without_a_click_as_on_a_flat_sheet(form, moth, draw, name):
    singed = changed(moth, name=name, now={"singes": 2}, notes="One\nTwo")
    pdf = form(singed)
    fields, fillable, flat = fields_of(pdf), draw(pdf), draw(form(singed, fillable=False))
    assert fields["Name"].value == name
    for label, widget in fields.items():
        assert ink(fillable, widget.rect) == pytest.approx(ink(flat, widget.rect), rel=0.12, abs=2), label


@pytest.mark.parametrize("draw", [in_pdfium, in_poppler])
def test_letters_that_the_sheet_never_printed_can_be_typed(form, blank, moth, draw):
    text = "Zoë Ærø Muñiz"
    empty = blank()
    rect = fields_of(empty)["Name"].rect
    rule = ink(draw(empty), rect)
    printed = ink(draw(form(changed(moth, name=text))), rect) - rule
    assert ink(draw(with_pdfium(empty, {"Name": text})), rect) - rule == pytest.approx(printed, rel=0.12)


def test_poppler_finds_every_font_when_told_to_redraw(blank):
    saved = with_pypdf(blank(), {"Singes: 1": True, "Name": "Żółć"})
    rect = fields_of(saved)["Name"].rect
    assert ink(in_poppler(saved), rect) > ink(in_poppler(blank()), rect) + 100


@pytest.mark.parametrize("draw", [in_pdfium, in_poppler])
def test_a_new_tick_shows(blank, draw):
    saved = with_pdfium(blank(), {"Singes: 1": True})
    picture = draw(saved)
    ticked, empty = (ink(picture, fields_of(saved)[f"Singes: {n}"].rect) for n in (1, 3))
    assert ticked > empty + 5


def test_the_typing_font_is_whole_and_stored_once(blank):
    fonts = PdfReader(io.BytesIO(blank(2))).root_object["/AcroForm"]["/DR"]["/Font"]
    files = {
        fonts[name]["/DescendantFonts"][0]["/FontDescriptor"].raw_get("/FontFile2") for name in fonts if "Hand" in name
    }
    assert len(files) == 1
    letters = TTFont(io.BytesIO(files.pop().get_object().get_data())).getBestCmap()
    assert all(ord(letter) in letters for letter in "éñßØłőşệЖї")


def test_a_long_text_is_whole_in_its_field_and_continues_read_only(form, moth):
    notes = " ".join(f"word{number}" for number in range(300))
    pdf = form(changed(moth, notes=notes))
    assert fields_of(pdf)["Notes"].value == notes
    further = fields_of(pdf, 1).values()
    assert any(widget.value.endswith("word299") for widget in further)
    assert all(widget.raw["/Ff"] & 1 for widget in further)


def test_the_file_is_sound_and_the_same_twice(form, moth, tmp_path):
    pdf = form(moth, changed(moth, name="Мурка"), design="ticked")
    assert pdf == form.__wrapped__(moth, changed(moth, name="Мурка"), design="ticked")
    (tmp_path / "form.pdf").write_bytes(pdf)
    assert subprocess.run([require_tool("qpdf"), "--check", tmp_path / "form.pdf"], capture_output=True).returncode == 0


def test_forms_too_large_to_read_back_are_refused(blank, monkeypatch):
    monkeypatch.setattr(limits, "PDF_BYTES", 10**6)
    with pytest.raises(SheetgenError) as raised:
        blank(1000)
    assert raised.value.problems[0].code == "too-many-sheets"
