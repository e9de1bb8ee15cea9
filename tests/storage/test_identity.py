"""A character is known again, wherever it turns up."""

import subprocess
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject

import sheetgen
from sheetgen.core.identity import is_same_character
from tests.characters import GAMES, changed
from tests.conftest import FIFTH_GAME
from tests.forms.filling import set_values
from tests.storage.samples import NETTLE, load
from tests.support import require_tool

TOY = sheetgen.Options(paper="a4", templates=FIFTH_GAME / "templates")


@pytest.mark.parametrize("game", GAMES)
def test_the_same_command_gives_the_same_uid_and_any_other_gives_another(game):
    def uids(**more):
        return [each["uid"] for each in sheetgen.roll(game, 20, **{"seed": 1, **more})]

    others = [*uids(seed=2), *uids(choices={"name": "Luna"}), *uids(choices={"player": "Sam"})]
    assert uids() == uids()
    assert len({*uids(), *others}) == 80


def test_a_rename_keeps_it_but_a_copy_for_another_player_is_another_character():
    (cat,) = sheetgen.roll("cat", seed=1, choices={"player": "Sam"})
    assert is_same_character(cat, changed(cat, name="Bob"))
    assert is_same_character(cat, changed(cat, player="Sam B"))
    assert not is_same_character(cat, changed(cat, name="Bob", player="Jo"))


@pytest.mark.parametrize("order", [1, -1])
def test_the_copy_with_more_play_is_used_and_named(run, order):
    sheetgen.save(party := sheetgen.roll("odd-cats", 2, seed=1), "old.csv")
    sheetgen.save(party, "new.yaml")
    sheetgen.record("new.yaml", party[0].name, "take", "A bell")
    report = sheetgen.check(*["old.csv", "new.yaml"][::order])
    assert [each["taken"] for each in report.characters] == [["A bell"], []]
    assert [(each.code, each.file, each.values["used"]) for each in report.problems] == [
        ("copies-differ", "old.csv", "new.yaml")
    ]


@pytest.mark.parametrize("typed", [True, False])
def test_a_renamed_form_is_not_a_second_character(run, toy, typed):
    Path("party.yaml").write_text("{game: toy, name: Ember, wing: 3, dust: 4}")
    if not typed:
        sheetgen.save(sheetgen.roll("toy", seed=1), "party.yaml", force=True)
    form = sheetgen.sheets(sheetgen.load("party.yaml"), TOY, fillable=True).pdf()
    Path("back.pdf").write_bytes(set_values(form, {"Name": "Bob"}))
    assert run("export party.yaml back.pdf -o both.yaml").exit_code == 0
    assert [each.name for each in sheetgen.load("both.yaml")] == ["Bob"]


def test_namesakes_and_copies_within_one_file_stay_apart(write):
    (cat,) = sheetgen.roll("cat", seed=1)
    sheetgen.save([cat, changed(cat, name="Twin")], twins := write("twins.yaml", ""))
    files = [write("a.yaml", NETTLE), write("b.yaml", NETTLE.replace("11", "12")), write("c.yaml", NETTLE), twins]
    assert [each.name for each in sheetgen.load(*files)] == ["Nettle", "Nettle", cat.name, "Twin"]


@pytest.mark.parametrize(
    ("command", "names", "unread"),
    [
        ("pdfunite a.pdf b.pdf joined.pdf", ["Ash", "Ashley"], []),
        ("qpdf --empty --pages a.pdf b.pdf -- joined.pdf", ["Ash", "Ashley"], []),
        ("qpdf a.pdf --pages . b.pdf -- joined.pdf", ["Ash", "Ashley"], []),
        ("pdfunite a.pdf bare.pdf joined.pdf", ["Ash"], [2]),
    ],
)
def test_joined_pdfs_give_everyone_or_name_the_pages_that_gave_nobody(run, toy, command, names, unread):
    program, *arguments = command.split()
    for file, name in (("a.pdf", "Ash"), ("b.pdf", "Ashley")):
        sheetgen.sheets(sheetgen.roll("toy", seed=1, choices={"name": name}), TOY).save(file)
    sheetgen.blanks("toy", 1, TOY).save("bare.pdf")
    subprocess.run([require_tool(program), *arguments], check=True, capture_output=True)
    loaded = load("joined.pdf", Path("joined.pdf").read_bytes())
    assert [each.name for each in loaded.characters] == names
    assert [page for problem in loaded.problems for page in problem.values["pages"]] == unread


@pytest.mark.parametrize("has_page", [True, False])
def test_an_attachment_that_lost_its_name_is_read_if_its_page_is_there(run, toy, has_page):
    """As Ghostscript joins PDFs, when it keeps both attachments. Whether it does depends on the files."""
    ash, bo = (sheetgen.roll("toy", seed=1, choices={"name": name}) for name in ("Ash", "Bo"))
    sheetgen.sheets(ash, TOY).save("a.pdf")
    sheetgen.sheets(bo, TOY).save("b.pdf")
    sheetgen.save(bo, "b.yaml")
    joined = PdfWriter(clone_from="a.pdf")
    joined.append("b.pdf")
    for page in joined.pages:
        page.pop(NameObject("/PieceInfo"), None)
    if not has_page:
        joined.remove_page(1)
    joined.add_attachment("added by hand.yaml", Path("b.yaml").read_bytes())
    joined.write("joined.pdf")
    assert [each.name for each in sheetgen.load("joined.pdf")] == ["Ash", "Bo"][: 1 + has_page]
