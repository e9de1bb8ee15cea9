"""Where everything lies on an adventure's map. The templates draw it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from sheetgen.core.streams import Stream
from sheetgen.generate.houses import BUILDINGS, lay_out_house

Point = tuple[float, float]

_ROUTES: dict[int, list[list[Point]]] = {
    3: [
        [(0, 0.9), (0.5, 0), (1, 0.85)],
        [(0, 0.1), (0.45, 1), (1, 0.2)],
        [(0, 1), (0.35, 0), (1, 0.6)],
    ],
    4: [
        [(0, 0.95), (0.32, 0), (0.66, 1), (1, 0.1)],
        [(0, 0.05), (0.33, 1), (0.68, 0), (1, 0.9)],
        [(0, 0.9), (0.285, 0), (0.715, 0.1), (1, 1)],
        [(0, 0.05), (0.285, 0.9), (0.715, 1), (1, 0)],
    ],
}
"""The places in order, as shares of the room that they may take."""
_SCENERY: dict[str, dict[str, float]] = {
    "town": {"home": 6, "terrace": 4, "leafy": 2, "streetlamp": 0.5, "cobbles": 1},
    "garden": {"bush": 3, "flower": 3, "leafy": 2, "fence": 1, "grass": 1},
    "farm": {"wheat": 3, "leafy": 2, "haystack": 1, "fence": 1.5, "grass": 1},
    "forest": {"pine": 5, "leafy": 5, "bush": 1, "toadstool": 0.6},
    "valley": {"leafy": 4, "reeds": 2, "bush": 2, "grass": 1},
    "marsh": {"reeds": 5, "puddle": 3, "snag": 1, "grass": 1},
    "shore": {"dune": 3, "grass": 2, "pebbles": 2, "bush": 1},
    "hills": {"knoll": 4, "peak": 2, "pine": 3, "pebbles": 0.6},
    "steppe": {"grass": 3, "dune": 2, "mesa": 2, "spire": 1.5, "pebbles": 1},
}
_FILLERS = {"town": "cobbles"}
_WIDE = {"knoll", "peak", "mesa", "dune", "terrace", "puddle", "fence"}
_ROOM = dict.fromkeys(_WIDE, 6.5) | {"grass": 5.5, "cobbles": 5.5, "home": 4.2}
_LEAST_ROOM = 3.4
_LONE = {"streetlamp", "toadstool", "snag", "haystack", "spire", "pebbles"}
_ON_WATER = {"river", "bridge", "waterfall", "watermill", "boat"}
_CLEARING = (23.0, 15.0, 25.0)
"""The room that a place keeps to each side, above and below, which includes its name."""
_SEA = 13.0


def lay_out_map(adventure: Mapping[str, Any], width: float, height: float, secrets: bool) -> dict[str, Any]:
    """At any size, the places lie the same way from each other. Without `secrets`, hidden ones leave no trace."""
    key = adventure["game"], adventure["seed"], "map"
    land, sea = adventure["land"], _SEA if adventure["land"] == "shore" else 0
    numbered = [{"number": number, **place} for number, place in enumerate(adventure["places"], 1)]
    if land in BUILDINGS:
        return lay_out_house(land, numbered, width, height, secrets, Stream(*key))
    spots = _spots(len(adventure["places"]), width, height - sea, Stream(*key))
    places = [
        {**place, "x": x, "y": y, "name_top": y + 11.5, "name_width": 2 * _CLEARING[0]}
        for place, (x, y) in zip(numbered, spots, strict=True)
    ]
    known = [place for place in places if not place["hidden"]]
    shown = places if secrets else known
    entry = (0 if spots[0][0] < width / 2 else width, spots[0][1] + 3)
    roads = [_way(start, end, Stream(*key, n)) for n, (start, end) in enumerate(pairwise([entry, *map(_foot, known)]))]
    trails = [
        _way(_foot(one), _foot(other), Stream(*key, "trail", one["number"]))
        for one, other in pairwise(places)
        if secrets and (one["hidden"] or other["hidden"])
    ]
    if land == "valley":
        wet, river = None, _river_past(spots, width)
    else:
        wet = next((place for place in known if place["symbol"] in _ON_WATER), None)
        river = _river(_foot(wet), height, Stream(*key, "river")) if wet else []
    coast = _coast(width, height - sea + 2, Stream(*key, "coast")) if sea else []
    lines = [point for line in (*roads, *trails, river, coast) for point in line]
    corners = [(x, y) for x in (13, width - 13) for y in (15, height - sea - 12)]
    compass = max(corners, key=lambda corner: min(math.dist(corner, other) for other in [*spots, entry]))
    scenery = _scenery(land, (width, height - sea), shown, lines, compass, Stream(*key, "scenery"))
    return {
        "land": land,
        "places": [place | {"on_river": place is wet} for place in shown],
        "roads": [_path(road) for road in roads],
        "trails": [_path(trail) for trail in trails],
        "river": _path(river),
        "footbridges": [bridge for road in roads if wet for bridge in _footbridges(road, river, _foot(wet))],
        "coast": _path(coast),
        "compass": compass,
        "scenery": sorted(scenery, key=lambda each: each["y"]),
    }


def _spots(count: int, width: float, height: float, dice: Stream) -> list[Point]:
    route, mirrored = dice.pick(_ROUTES[count]), dice.chance(0.35)
    side, top, bottom = _CLEARING[0] + 4, _CLEARING[1] + 4 + height * 0.03, _CLEARING[2] + 2 + height * 0.03
    return [
        (
            round(side + (width - 2 * side) * (1 - across if mirrored else across), 1),
            round(top + (height - top - bottom) * down + dice.between(-2, 2), 1),
        )
        for across, down in route
    ]


def _foot(place: Mapping[str, Any]) -> Point:
    return place["x"], place["y"] + 7


def _way(start: Point, end: Point, dice: Stream) -> list[Point]:
    """From one place to the next. It leaves and arrives sideways, and so keeps clear of their names."""
    reach = math.copysign(max(abs(end[0] - start[0]) * 0.6, abs(end[1] - start[1]) * 0.45), end[0] - start[0])
    steps, sway = int(math.dist(start, end)) + 1, dice.pick([-1, 1]) * dice.between(10, 22) / 10
    points = []
    for step in range(steps + 1):
        t = step / steps
        eased, pull = t * t * (3 - 2 * t), 3 * t * (1 - t) * (1 - 2 * t)
        wobble = sway * math.sin(math.pi * t) * math.sin(math.pi * t * (steps // 16))
        x, y = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
        points.append((x + reach * pull + wobble, y + wobble))
    return points


def _coast(width: float, down: float, dice: Stream) -> list[Point]:
    long, short = dice.between(0, 60) / 10, dice.between(0, 60) / 10
    return [(x, down + 2 * math.sin(x / 17 + long) + math.sin(x / 6 + short)) for x in range(int(width) + 2)]


def _river(through: Point, height: float, dice: Stream) -> list[Point]:
    """From the top of the map to the bottom. It runs straight where it passes the place."""
    (x, y), phase, lean = through, dice.between(0, 60) / 10, dice.between(-20, 20) / 100
    points = []
    for down in range(-4, int(height) + 5):
        freedom = min(max(abs(down - y + 4) - 12, 0) / 22, 1)
        points.append((x + freedom**1.5 * (5 * math.sin(down / 9 + phase) + lean * (down - y)), float(down)))
    return points


def _river_past(spots: Sequence[Point], width: float) -> list[Point]:
    """From side to side of the map, behind every place. It keeps to the upper side of the roads between them."""
    ordered = sorted(spots)
    stops = [(-30.0, ordered[0][1]), *ordered, (width + 30, ordered[-1][1])]
    points = []
    for (x, y), (next_x, next_y) in pairwise(stops):
        steps, drop = int(math.dist((x, y), (next_x, next_y))), next_y - y
        for t in (step / steps for step in range(steps)):
            aside = max(-8, min(8, drop / 4)) * math.sin(math.pi * t)
            eased, pull = t * t * (3 - 2 * t), 3 * t * (1 - t) * (1 - 2 * t)
            reach = max((next_x - x) * 0.6, abs(drop) * 0.45)
            points.append((x + (next_x - x) * eased + reach * pull + aside, y + drop * eased))
    return points


def _footbridges(road: Sequence[Point], river: Sequence[Point], wet_place: Point) -> Iterator[str]:
    """The stretches of a road that are over the river, away from the place that has a crossing of its own."""
    for is_over, stretch in groupby(road, lambda point: any(math.dist(point, other) < 4 for other in river)):
        points = list(stretch)
        if is_over and len(points) > 2 and all(math.dist(point, wet_place) > 10 for point in points):
            yield _path(points)


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) if points else ""


def _scenery(
    land: str, size: Point, places: Sequence[Mapping[str, Any]], lines: Sequence[Point], compass: Point, dice: Stream
) -> Iterator[dict[str, Any]]:
    """Things of a kind grow in patches, with open ground between them. `x` and `y` are where each one stands."""
    width, height = size

    def anywhere() -> Point:
        return dice.between(70, int(width * 10) - 70) / 10, dice.between(120, int(height * 10) - 40) / 10

    patches = [(anywhere(), dice.weighted(_SCENERY[land])) for _ in range(int(width * height / 420))]
    taken: list[tuple[Point, float, str]] = []
    for _ in range(int(width * height / 9)):
        x, y = spot = anywhere()
        centre, kind = min(patches, key=lambda patch: math.dist(patch[0], spot))
        crowded = kind in _LONE and any(other == kind and math.dist(at, spot) < 20 for at, _, other in taken)
        if crowded or math.dist(centre, spot) > 12:
            kind = _FILLERS.get(land, "grass")
        room = _ROOM.get(kind, _LEAST_ROOM)
        middle = x, y - 3
        if (
            room + 3 < x < width - room - 3
            and math.dist(middle, compass) > 11 + room
            and not any(_is_near(place, middle, room) for place in places)
            and all(math.hypot(x - at[0], (y - at[1]) * 1.25) > room + other for at, other, _ in taken)
            and all(math.dist(middle, point) > room + 3 for point in lines[::2])
        ):
            taken.append((spot, room, kind))
            yield {"kind": kind, "x": x, "y": y, "size": dice.between(85, 115) / 100, "flipped": dice.chance(0.5)}


def _is_near(place: Mapping[str, Any], point: Point, room: float) -> bool:
    side, above, below = _CLEARING
    across, down = abs(point[0] - place["x"]), point[1] - place["y"]
    by_symbol = math.hypot(across, down) < above + 1 + room
    return by_symbol or (across < side - 3 + room and 8 < down < below)
