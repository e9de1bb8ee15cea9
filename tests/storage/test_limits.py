import csv
import io
import zipfile

import pytest
from pypdf import PdfWriter

import sheetgen
from sheetgen.core import limits
from sheetgen.formats.checksums import with_checksum
from sheetgen.formats.delimited import read_delimited, write_delimited
from sheetgen.storage.saving import serialize
from tests.storage.samples import HEADINGS, NETTLE, VETERANS, load, problem, read


def packed_workbook():
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(20_000_001))
    return saved.getvalue()


def packed_pdf():
    writer = PdfWriter()
    writer.add_attachment("characters.yaml", b"#" * 20_000_001)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def aliases():
    return "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "make", "limit"),
    [
        ("a.yaml", lambda: "#" * 20_000_001, "20 MB"),
        ("a.yaml", aliases, "20 MB"),
        ("a.xlsx", packed_workbook, "20 MB"),
        ("a.pdf", packed_pdf, "20 MB"),
        ("a.yaml", lambda: "- name: A\n" * 10_001, "10,000"),
        ("a.json", lambda: '{"characters": [' + "{}," * 10_000 + "{}]}", "10,000"),
        ("a.csv", lambda: HEADINGS + "\nA,9,9,9,3" * 10_001, "10,000"),
        ("a.csv", lambda: HEADINGS + "\nA,9,9,9,3" * 20_000, "10,000"),
        ("a.yaml", lambda: NETTLE + "notes: " + "x" * 10_001, "10,000"),
        ("a.yaml", lambda: "[" * 5000, "20"),
        ("a.json", lambda: "[" * 21, "20"),
        ("a.json", lambda: "[" + "[1,1]," * 1_000_000, "3,000,000"),
        ("a.csv", lambda: HEADINGS + "\n" + "x," * 20_000, "16,384"),
    ],
)
def test_a_refusal_names_the_limit(name, make, limit):
    message = problem(name, make()).message
    assert "limit" in message
    assert limit in message


def test_a_flood_of_errors_ends():
    problems = load("a.csv", HEADINGS + "\nA,x,9,9,3" * 2000).problems
    assert (len(problems), problems[-1].line) == (1001, 1002)


def test_what_could_not_be_read_again_is_not_written(monkeypatch):
    party = read("a.yaml", VETERANS)
    monkeypatch.setattr(limits, "DATA_BYTES", 1000)
    for suffix in (".yaml", ".json", ".csv", ".xlsx"):
        with pytest.raises(sheetgen.SheetgenError, match="limit"):
            serialize(party, suffix)


def test_a_very_long_cell_is_read_and_the_csv_module_is_left_alone():
    rows, limit = [["name", "picture"], ['"Red" Tom', "x,\n" * 100_000]], csv.field_size_limit()
    grid = read_delimited("long.csv", with_checksum(write_delimited(rows, ","), ".csv"))
    assert [[*row.values()][:2] for row in grid.rows.values()] == rows
    assert csv.field_size_limit() == limit < len(rows[1][1])
