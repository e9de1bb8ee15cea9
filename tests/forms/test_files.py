"""Forms as they travel: rewritten, joined, split, damaged, and given to commands."""

import copy
import io
import json
import random
import subprocess
import sys

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

import sheetgen
from sheetgen.cli import main
from sheetgen.formats.pdf_reading import Pdf
from sheetgen.forms.reading import read_forms
from sheetgen.forms.saved_fields import form_pages
from tests.characters import changed
from tests.forms.filling import characters_in, fields_of, joined, messages, only, read, set_values, with_pdfium, written
from tests.support import require_tool

ASH = {"Name": "Ash", "Wing": "2", "Dust": "6"}


@pytest.fixture
def qpdf(tmp_path):
    def run(arguments, *pdfs):
        for number, pdf in enumerate(pdfs):
            (tmp_path / f"{number}.pdf").write_bytes(pdf)
        subprocess.run([require_tool("qpdf"), *arguments.split(), "out.pdf"], cwd=tmp_path, check=True)
        return (tmp_path / "out.pdf").read_bytes()

    return run


def description(pdf):
    return json.loads(PdfReader(io.BytesIO(pdf)).attachments["form.json"][0])


def described_as(pdf, content):
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    next(file for file in writer.attachment_list if file.name == "form.json").delete()
    writer.add_attachment("form.json", json.dumps(content).encode())
    return written(writer)


@pytest.mark.parametrize("option", ["--linearize", "--qdf", "--object-streams=generate", "--generate-appearances"])
def test_a_form_rewritten_by_qpdf_reads(form, moth, qpdf, option):
    saved = with_pdfium(form(moth), {"Player": "Zoë", "Singes: 1": True})
    assert characters_in(qpdf(f"{option} 0.pdf", saved)) == [changed(moth, player="Zoë", now={"singes": 1})]


def test_only_the_pages_that_are_left_are_read_in_their_order(form, moth, qpdf):
    pdf = form(*(changed(moth, name=name) for name in "ABC"))
    assert [each.name for each in characters_in(qpdf("0.pdf --pages . 3,1 --", pdf))] == ["C", "A"]


def test_players_copies_of_one_blank_can_be_joined(blank, form, moth, qpdf):
    pdfs = set_values(blank(), ASH), set_values(blank(), ASH | {"Name": "Soot"}), form(moth)
    for pile in (joined(*pdfs), qpdf("--empty --pages 0.pdf 1.pdf 2.pdf --", *pdfs)):
        assert [each.name for each in characters_in(pile)] == ["Ash", "Soot", "Ember"]


def test_house_rules_travel_with_a_blank_even_without_attachments(toy, designs, tmp_path):
    pdfs = []
    for dice in ("d8", "d12"):
        (tmp_path / "big.yaml").write_text(f"game: toy\nname: big\nrules: {{stat_dice: {dice}}}")
        blank = sheetgen.blanks("toy", 1, designs["plain"], fillable=True, rules=[tmp_path / "big.yaml", "gentle"])
        pdfs.append(set_values(blank.pdf(), ASH | {"Wing": "10"}))
    (tmp_path / "big.yaml").unlink()
    assert only(pdfs[1])["rules"] == ["big", "gentle"]
    assert messages(pdfs[1], "rule") == []
    (broken,) = messages(joined(*pdfs), "rule")
    assert "d8 cannot roll 10" in broken


def test_a_players_picture_comes_back_or_its_loss_is_told(form, toy, tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "me.png")
    (tmp_path / "me.yaml").write_text("{game: toy, name: Ash, wing: 2, dust: 6, portrait: me.png}")
    saved = set_values(form(*sheetgen.load(tmp_path / "me.yaml")), {"Wing": "3"})
    assert characters_in(saved)[0].source.picture == (tmp_path / "me.png").read_bytes()
    assert "portrait" not in only(joined(saved))
    assert "“me.png” was dropped" in messages(joined(saved), "note")[0]


def test_an_empty_blank_says_so(blank):
    assert "nobody has filled in" in messages(blank())[0]


def test_a_flattened_form_is_not_passed_off_as_unchanged(form, moth):
    document = pypdfium2.PdfDocument(with_pdfium(form(moth), {"Wing": "1"}))
    document.init_forms()
    document[0].flatten()
    document.save(file := io.BytesIO())
    assert read(file.getvalue()).characters == []
    assert "lost its form fields" in messages(file.getvalue())[0]


def test_flat_sheets_joined_to_a_form_are_read_too(form, moth, qpdf):
    pdfs = form(moth), form(changed(moth, name="Flat"), fillable=False)
    for pdf in (joined(*pdfs), qpdf("1.pdf --pages 1.pdf 0.pdf --", *pdfs)):
        assert sorted(each.name for each in characters_in(pdf)) == ["Ember", "Flat"]


def test_writing_on_top_of_the_fields_is_noted(form, moth):
    writer = PdfWriter(clone_from=io.BytesIO(form(moth)))
    writer.add_annotation(0, FreeText(text="Wing 5", rect=(50, 50, 150, 80)))
    assert "comments or drawings" in messages(written(writer), "note")[0]


def test_a_newer_format_says_to_upgrade(form, moth):
    assert "Upgrade sheetgen" in messages(described_as(form(moth), {"format": 2}))[0]


def test_a_damaged_description_gives_a_character_or_a_message(form, moth, monkeypatch):
    saved = set_values(form(moth), {"Wing": "1", "Knacks, row 3": "Diving", "Singes: 1": True, "Notes": "x"})
    pdf, sound, dice = Pdf("form.pdf", saved), description(saved), random.Random(1)
    pages, outcomes = form_pages(pdf), set()
    for _ in range(300):
        holder = content = copy.deepcopy(sound)
        while True:
            key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or not holder[key] or dice.random() < 0.15:
                break
            holder = holder[key]
        holder[key] = dice.choice([None, -1, "x", [], [[]], {"a": {}}, True])
        monkeypatch.setattr(pdf, "attachment", {"form.json": json.dumps(content).encode()}.get)
        try:
            records, _, _ = read_forms(pdf, pages)
            outcomes.add("read" if records else "told")
        except sheetgen.SheetgenError:
            outcomes.add("told")
    assert outcomes == {"read", "told"}


@pytest.mark.parametrize("incremental", [False, True])
def test_a_filled_in_form_is_replaced_only_by_force(moth, designs, tmp_path, incremental):
    path = tmp_path / "form.pdf"
    sheetgen.blanks("toy", options=designs["plain"], fillable=True).save(path)
    printout = sheetgen.sheets([moth], designs["plain"], fillable=True)
    printout.save(path)
    path.write_bytes(saved := with_pdfium(path.read_bytes(), {"Wing": "1"}, incremental=incremental))
    with pytest.raises(sheetgen.SheetgenError):
        printout.save(path)
    assert path.read_bytes() == saved
    printout.save(path, force=True)
    assert (tmp_path / "form.backup-1.pdf").read_bytes() == saved


def test_commands_take_a_filled_in_form_and_only_printing_needs_the_renderer(tmp_path):
    pdf = sheetgen.sheets(sheetgen.roll("seacat", seed=1), sheetgen.Options(paper="a4"), fillable=True).pdf()
    (tmp_path / "mine.pdf").write_bytes(with_pdfium(pdf, {"Name": "Łatka", "Defense": "19"}))
    barred = "import sys; sys.modules.update(dict.fromkeys(['weasyprint', 'jinja2', 'sheetgen.render']))"
    command = [sys.executable, "-c", f"{barred}; from sheetgen.cli import main; main()"]
    subprocess.run([*command, "export", "mine.pdf", "-o", "mine.json"], cwd=tmp_path, check=True)
    (saved,) = json.loads((tmp_path / "mine.json").read_text(encoding="utf-8"))["characters"]
    assert (saved["name"], saved["overrides"]) == ("Łatka", {"defense": 19})
    again = tmp_path / "again.pdf"
    done = CliRunner().invoke(main, ["print", str(tmp_path / "mine.pdf"), "--fillable", "--paper=a4", "-o", str(again)])
    assert done.exit_code == 0, done.output
    assert fields_of(again.read_bytes())["Defense"].value == "19"
