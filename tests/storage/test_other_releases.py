"""Portraits that were stored with other features than are drawn today."""

import pytest

import sheetgen
from tests.characters import changed
from tests.pages import all_text
from tests.storage.samples import NETTLE, load


def test_an_older_pdf_opens_and_prints_with_a_warning(toy, toy_templates, write):
    options, (moth,) = sheetgen.Options(templates=toy_templates), sheetgen.roll("toy", seed=1, choices={"name": "Ash"})
    older = changed(moth, version="0.9.0", portrait={"monocle": "gold"})
    path = write("old.pdf", sheetgen.sheets([older], options).pdf())
    with pytest.warns(sheetgen.SheetgenWarning, match="no feature “monocle”"):
        party = sheetgen.load(path, strict=True)
    assert "Ash" in all_text(sheetgen.sheets(party, options).pdf())


def test_a_slip_in_a_typed_portrait_fails_check_and_cannot_be_set():
    (problem,) = load("a.yaml", NETTLE + "portrait: {coat: tartan}").warnings()
    assert (problem.severity, problem.line) == ("rule", 5)
    with pytest.raises(sheetgen.SheetgenError, match="no coat called"):
        sheetgen.roll("odd-cats", choices={"portrait.coat": "tartan"})
