"""Long runs are made a piece at a time, or refused before any work."""

import io

import pytest
from pypdf import PdfReader

import sheetgen
from sheetgen.core import limits
from sheetgen.documents import handouts
from sheetgen.storage import spool
from tests.characters import someone
from tests.pages import pages_of


def test_tagged_sheets_are_joined_with_every_tag_on_its_own_page(overriding):
    table = "<h1>{{ character.name }}</h1><table><tr><th>Head</th></tr><tr><td>Cell</td></tr></table>"
    party, told = [someone("toy", name=name) for name in ("Ann", "Bea", "Cy")], []
    options = overriding({"large-sheet.html.j2": table}, large_print=True)
    pdf = sheetgen.sheets(party, options, progress=lambda *at: told.append(at)).pdf()
    reader = PdfReader(io.BytesIO(pdf))
    root = reader.root_object["/StructTreeRoot"]
    numbers = root["/ParentTree"]["/Nums"]
    tags = {key: [each.get_object() for each in value] for key, value in zip(numbers[::2], numbers[1::2], strict=True)}
    headings = set()
    for page in reader.pages:
        own = tags[page["/StructParents"]]
        assert {tag.raw_get("/Pg") for tag in own} == {page.indirect_reference}
        headings |= {tag["/P"]["/ID"] for tag in own if "/ID" in tag["/P"]} | {
            tag["/ID"] for tag in own if "/ID" in tag
        }
    assert len(root["/K"]) == 1 and len(headings) == 3
    assert [(entry.title, reader.get_destination_page_number(entry)) for entry in reader.outline] == [
        ("Ann", 0),
        ("Bea", 1),
        ("Cy", 2),
    ]
    assert all(page.find("Page 1") for page in pages_of(pdf)) and told == [(0, 3), (1, 3), (2, 3)]


@pytest.mark.parametrize("style", [{"tagged": True}, {"large_print": True}])
def test_too_many_tagged_sheets_are_refused_before_any_is_made(overriding, style):
    told = []
    party = [someone("toy")] * (limits.TAGGED_SHEETS + 1)
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.sheets(party, overriding({}, **style), progress=lambda *at: told.append(at)).pdf()
    assert (raised.value.problems[0].code, told) == ("too-many-sheets", [])


def test_the_command_line_points_to_split(run):
    result = run("blank cat -n 501 --large-print")
    assert result.exit_code == 1 and "limit of 500" in result.stderr and "--split" in result.stderr


def test_as_many_forms_as_the_refusal_names_do_fit(a4, monkeypatch):
    monkeypatch.setattr(limits, "PDF_BYTES", 1_500_000)
    party, told = sheetgen.roll("toy", 300, seed=1), []
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.sheets(party, a4, fillable=True, progress=lambda *at: told.append(at)).pdf()
    most = raised.value.problems[0].values["limit"]
    assert not told and 1_350_000 < len(sheetgen.sheets(party[: most - 2], a4, fillable=True).pdf()) < 1_500_000


def test_many_files_wait_on_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(spool, "_IN_MEMORY", 10)
    contents, files = {tmp_path / str(number): bytes([number]) * number for number in range(20)}, spool.SpooledFiles()
    files.update(contents)
    assert dict(files) == contents and files._spool._rolled


def test_characters_with_house_rules_of_their_own_share_the_names_of_their_keys(write):
    one, other = (
        sheetgen.roll("cat", rules=write(f"{name}.yaml", f"{{game: cat, rules: {{credit: {name}}}}}"))[0].ruleset
        for name in ("ours", "theirs")
    )
    assert one is not other and one.fields.spellings is other.fields.spellings


def test_html_takes_any_number_of_sheets_and_the_letters_of_the_last(a4):
    party = [*[someone("toy")] * 500, *sheetgen.roll("toy", seed=1, choices={"name": "Tom 🐱"})]
    html = sheetgen.sheets(party, a4).html()
    assert html.count('class="page-side"') == 501
    assert html.count("@font-face") > sheetgen.sheets(party[0], a4).html().count("@font-face")


def test_a_large_party_is_laid_out_in_parts_whose_pages_count_on(a4, monkeypatch):
    monkeypatch.setattr(handouts, "_PARTY_AT_ONCE", 2)
    party = [sheetgen.roll("toy", seed=1, choices={"name": name})[0] for name in ("Ann", "Bea", "Cy")]
    pages = pages_of(sheetgen.handout("toy", a4, party=party).pdf())
    assert [[bool(page.find(each.name)) for each in party] for page in pages[1:]] == [[1, 1, 0], [0, 0, 1]]
    assert pages[-1].text.split()[-1] == "3"
