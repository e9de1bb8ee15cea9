"""A workbook is read as its program shows it."""

import io
import zipfile
from datetime import datetime, time, timedelta

import openpyxl
import pytest

from sheetgen.core.values import to_number
from sheetgen.formats.kinds import read_grids
from tests.support import refused

ODS = """<o:document-content xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0"><o:automatic-styles>
 <s:style s:name="gone"><s:table-properties t:display="false"/></s:style></o:automatic-styles>
 <o:body><o:spreadsheet>{}</o:spreadsheet></o:body></o:document-content>"""


def xlsx(rows, change=lambda sheet: None, **settings):
    book, file = openpyxl.Workbook(**settings), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(tables):
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": ODS.format(tables)})


def shown(content, notes=None, name="a.xlsx"):
    [grid] = read_grids(name, content, notes)
    return {number: list(row.values()) for number, row in grid.rows.items()}


def formatted(value, code):
    return shown(xlsx([[value]], lambda sheet: setattr(sheet["A1"], "number_format", code)))[1][0]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.5, "0%", "50%"),
        (0.1234, "0.0%", "12.3%"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (0.5, "#.##", ".5"),
        (5551234, "000-0000", "555-1234"),
        (-1200, "#,##0.00_);[Red]\\(#,##0.00\\)", "(1,200.00)"),
        (3, "[$€-407] 0.00", "€ 3.00"),
        (2, "\\+0;\\-0;0", "+2"),
        (0, "0;-0;;@", "0"),
        (4, '0" HP"', "4 HP"),
        (0.75, "# ?/?", "3/4"),
        (2.5, "# ?/8", "2 4/8"),
        (12, "@", "12"),
        (1e20, "0.00E+00", "1e+20"),
        (time(10, 30), "h:mm", "10:30"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (timedelta(hours=26, seconds=9), "[h]:mm:ss", "26:00:09"),
        (datetime(2026, 3, 4), "m/d", "3/4"),
        (datetime(2026, 3, 4), "[$-809]ddd d mmmm yy;@", "Wed 4 March 26"),
        (datetime(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
        (1e12, "m/d", "1000000000000"),
    ],
)
def test_a_number_is_read_in_its_format(value, code, text):
    assert formatted(value, code) == text


def test_a_formatted_number_is_still_a_number():
    assert [to_number(formatted(1200, code)) for code in ("#,##0", "0.000", '"$"0')] == [1200] * 3


def test_hidden_rows_are_left_out_and_named():
    notes = []
    content = xlsx([["Sam"], ["Gone"], ["Jo"]], lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True))
    assert shown(content, notes) == {1: ["Sam"], 3: ["Jo"]}
    assert [(each.code, each.line, each.values["cells"]) for each in notes] == [("hidden-row", 2, "Gone")]


def test_a_hidden_column_is_read_and_named_unless_it_is_left_out():
    rows, notes = [["Name", "Notes", "# Paid"], ["Sam", "Old", "yes"]], []
    content = xlsx(rows, lambda sheet: sheet.column_dimensions.group("B", "E", hidden=True))
    assert shown(content, notes) == dict(enumerate(rows, 1))
    cells = "".join(f"<t:table-cell><x:p>{text}</x:p></t:table-cell>" for text in rows[0])
    columns = '<t:table-column/><t:table-column t:visibility="collapse" t:number-columns-repeated="4"/>'
    shown(ods(f"<t:table>{columns}<t:table-row>{cells}</t:table-row></t:table>"), notes, "a.ods")
    assert [(each.code, each.cell) for each in notes] == [("hidden-column", "B1")] * 2


def test_a_merged_cell_speaks_for_each_row_that_has_anything():
    content = xlsx([["A", "Sam"], [None, "Lee"], [], ["B", "Jo"]], lambda sheet: sheet.merge_cells("A1:A3"))
    assert shown(content) == {1: ["A", "Sam"], 2: ["A", "Lee"], 4: ["B", "Jo"]}


def test_strict_open_xml():
    rows = [["Sam", 7, True, datetime(2026, 3, 4, 10, 30)]]
    source = zipfile.ZipFile(io.BytesIO(xlsx(rows, iso_dates=True)))
    usual, strict = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    parts = {name: source.read(name).decode() for name in source.namelist()}
    for kind in ("spreadsheetml", "officeDocument"):
        parts = {name: xml.replace(f"{usual}{kind}/2006/", f"{strict}{kind}/") for name, xml in parts.items()}
    assert shown(zipped(parts)) == {1: ["Sam", "7", "true", "2026-03-04 10:30:00"]}


def test_open_document():
    tables = """<t:table t:name="Club"><t:table-row>
      <t:table-cell t:number-rows-spanned="3"><x:p>Big<x:s x:c="2"/><x:span>Oak</x:span></x:p><x:p>B</x:p>
      </t:table-cell>
      <t:table-cell t:number-columns-repeated="2" o:value-type="percentage" o:value="0.5"><x:p>50%</x:p></t:table-cell>
      <t:table-cell t:number-columns-repeated="16000"/></t:table-row>
    <t:table-row t:visibility="filter"><t:covered-table-cell/><t:table-cell><x:p>Gone</x:p></t:table-cell></t:table-row>
    <t:table-row><t:covered-table-cell/><t:table-cell o:value-type="boolean" o:boolean-value="true">
      <o:annotation><x:p>Ask</x:p></o:annotation><x:p>WAHR</x:p></t:table-cell></t:table-row>
    <t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
    </t:table><t:table t:name="Old" t:style-name="gone"/>"""
    notes = []
    assert shown(ods(tables), notes, "a.ods") == {1: ["Big  Oak\nB", "50%", "50%"], 3: ["Big  Oak\nB", "true"]}
    assert [each.code for each in notes] == ["hidden-row", "hidden-sheet"]


def test_repeats_cannot_get_past_the_limits():
    row = '<t:table-cell t:number-columns-repeated="9999"><x:p>a</x:p></t:table-cell>'
    with refused("too-many-values"):
        shown(ods(f'<t:table><t:table-row t:number-rows-repeated="9999">{row}</t:table-row></t:table>'))


@pytest.mark.parametrize("content", [xlsx([["a"]])[:900], zipped({"a.txt": "b"}), zipped({"content.xml": "\x01\x02"})])
def test_a_damaged_workbook_is_named(content):
    with refused("damaged-workbook"):
        shown(content)


def records(text):
    notes = []
    [grid] = read_grids("a.csv", text.encode())
    return list(grid.records(1, {"Name", "HP"}.__contains__, notes)), [each.code for each in notes]


@pytest.mark.parametrize("heading", ["", "Number"])
def test_a_row_that_is_only_numbered_is_empty(heading):
    found, notes = records(f"{heading},Name,HP\n1,Moth,4\n2,,\n3,,\n")
    assert ([record.data["Name"] for record in found], notes) == (["Moth"], [])


def test_a_total_is_no_record_and_a_cat_called_total_is():
    found, notes = records("Name,HP,Clan\nTotal,3,Oak\n007,,\nTotal:,3,\n")
    assert ([record.data["Name"] for record in found], notes) == (["Total", "007"], ["total-row"])
    assert found[1].locate(("HP",)).cell == "B3"
