"""The map of an indoor adventure: a house or theatre with its front taken off. The templates draw it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sheetgen.core.streams import Stream

Place = Mapping[str, Any]

_STOREYS = ("attic", "upstairs", "ground", "cellar")
_FILLED_FIRST = ("ground", "upstairs", "attic", "cellar")
BUILDINGS = {
    "indoors": {
        "attic": ("lumber", "toys"),
        "upstairs": ("bathroom", "study"),
        "ground": ("parlour", "scullery"),
        "cellar": ("barrels", "boiler"),
    },
    "theatre": {
        "attic": ("spotlights", "spotlights"),
        "upstairs": ("balcony", "wardrobe"),
        "ground": ("stalls", "stalls"),
        "cellar": ("scenery", "scenery"),
    },
}
"""The lands that are indoors, with the furnishings of the rooms in which the story has no place."""
_HALL = 0.24
"""Its share of the width. It has the stairs, and a room on either side."""
_FLOOR = 2.4
"""Its thickness. All lengths are in millimetres."""
_TALLEST_ROOM = 38.0
_EMPTY_ATTIC = 0.62
"""Its height, as a share of a storey's."""
_NARROWEST = 136.0
_SKY, _BESIDE, _BELOW = 13.0, 9.0, 10.0
"""The least room round the house."""
_NARROWEST_NAME = 42.0


def lay_out_house(
    land: str, places: Sequence[Place], width: float, height: float, secrets: bool, dice: Stream
) -> dict[str, Any]:
    """Each place keeps its room at any size. Without `secrets`, a hidden one is furnished like any spare room."""
    housed = _rooms_of(places, dice.shuffled(["left", "right"]))
    shown = {room: place for room, place in housed.items() if secrets or not place["hidden"]}
    used = {"ground", *(storey for storey, _ in shown)}
    shares = {storey: 1 if storey in used else _EMPTY_ATTIC for storey in _STOREYS if storey in {*used, "attic"}}
    unit = min((height - _SKY - _BELOW) / sum(shares.values()), _TALLEST_ROOM + _FLOOR)
    left = max((width - max(4.4 * unit, _NARROWEST)) / 2, _BESIDE)
    storeys: list[dict[str, Any]] = []
    top = height - _BELOW - unit * sum(shares.values())
    for storey, share in shares.items():
        top += _FLOOR
        h = unit * share - _FLOOR
        slope = h * 0.55 if storey == "attic" else 0
        rooms = list(_rooms(storey, BUILDINGS[land][storey], shown, left, width - 2 * left, slope))
        storeys.append({"kind": storey, "top": round(top, 1), "floor": round(top + h, 1), "rooms": rooms})
        top += h
    named = [
        {
            **room["place"],
            "x": room["middle"],
            "name_top": storey["floor"] + 0.2,
            "name_width": max(room["w"], _NARROWEST_NAME),
        }
        for storey in storeys
        for room in storey["rooms"]
        if room["place"]
    ]
    named.sort(key=lambda place: place["number"])
    return {"land": land, "left": round(left, 1), "storeys": storeys, "places": named}


def _rooms_of(places: Sequence[Place], sides: Sequence[str]) -> dict[tuple[str, str], Place]:
    """By storey and side. A place goes on its own storey, or else in the first free room. Stairs take the hall."""
    housed: dict[tuple[str, str], Place] = {}
    for place in sorted(places, key=lambda place: not place.get("storey")):
        storeys = [place["storey"], *_FILLED_FIRST] if place.get("storey") else _FILLED_FIRST
        is_stairs = place["symbol"] == "stairs" and not place["hidden"]
        rooms = ((storey, side) for storey in storeys for side in _sides_to_try(storey, sides, is_stairs))
        housed[next(room for room in rooms if room not in housed)] = place
    return housed


def _sides_to_try(storey: str, sides: Sequence[str], is_stairs: bool) -> Sequence[str]:
    """Upstairs starts on the other side, so that a few places are not all above each other."""
    if is_stairs and storey != "attic":
        return ["hall"]
    return sides[::-1] if storey == "upstairs" else sides


def _rooms(
    storey: str,
    furnishings: tuple[str, str],
    shown: Mapping[tuple[str, str], Place],
    left: float,
    width: float,
    slope: float,
) -> Iterator[dict[str, Any]]:
    """From the left. The `middle` of a room under the roof keeps away from its slope."""
    hall, wing = width * _HALL, width * (1 - _HALL) / 2
    first, second = furnishings
    for side, x, w, shift, furnishing in (
        ("left", left, wing, slope / 3, first),
        ("hall", left + wing, hall, 0, ""),
        ("right", left + wing + hall, wing, -slope / 3, second),
    ):
        yield {
            "side": side,
            "x": round(x, 1),
            "w": round(w, 1),
            "middle": round(x + w / 2 + shift, 1),
            "place": shown.get((storey, side)),
            "furnishing": furnishing,
        }
