import pytest
import yaml

from sheetgen.api.events import PackRequest, pack_event
from sheetgen.events import packing


@pytest.fixture
def no_pages(monkeypatch):
    """Packs are planned and saved, and no page is laid out."""
    monkeypatch.setattr(packing, "stack_pdf", lambda *_: ((b"%PDF-", ()), []))


@pytest.fixture
def club(write, no_pages):
    """Packs club.yaml with these tables, each a list of players or a whole table."""

    def club(*tables, top=None, output=None, **request):
        tables = [{"players": table} if isinstance(table, list) else table for table in tables]
        event = {"seed": 7, "game": "odd-cats", "fair": False, "tents": False, "tables": tables, **(top or {})}
        return pack_event(write("club.yaml", yaml.safe_dump(event)), output, PackRequest(**request))

    return club


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "club.characters.yaml"
