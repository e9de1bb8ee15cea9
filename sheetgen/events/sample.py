"""A small event of two tables, for `sheetgen demo`."""

from sheetgen.documents.options import Options
from sheetgen.documents.samples import SEED
from sheetgen.events.packing import Packed, pack_content
from sheetgen.events.request import PackRequest
from sheetgen.formats.yaml_writing import to_yaml
from sheetgen.games import all_games

_PLAYERS = ("Sam", "Priya", "Tomás", "Noor", "Lee", "Maya")
_AT_A_TABLE = 3


def sample_pack(paper: str | None = None) -> Packed:
    parties = (list(_PLAYERS[first : first + _AT_A_TABLE]) for first in range(0, len(_PLAYERS), _AT_A_TABLE))
    tables = [{"game": game.id, "players": party} for game, party in zip(all_games(), parties, strict=False)]
    event = to_yaml({"title": "Saturday club", "spares": 1, "tables": tables})
    return pack_content("club.yaml", event.encode(), PackRequest(options=Options(paper=paper), seed=SEED))
