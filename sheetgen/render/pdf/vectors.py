"""The small part of SVG that portraits, marks and guides use, as PDF drawing operators."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from sheetgen.core.problems import SheetgenError, error

_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?")
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
_COLOUR = re.compile(r"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})")
_INHERITED = ("fill", "stroke", "fill-rule")
_GEOMETRY = {"d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height"}
_LINE_STYLES = {
    "stroke-linecap": {"butt": "0 J", "round": "1 J", "square": "2 J"},
    "stroke-linejoin": {"miter": "0 j 4 M", "round": "1 j", "bevel": "2 j"},
}
_KNOWN = {*_INHERITED, *_GEOMETRY, "id", "transform", "clip-path", "stroke-width", "stroke-dasharray", *_LINE_STYLES}
_KAPPA = 0.5523

Point = tuple[float, float]


class _Paint(NamedTuple):
    """The attributes in _INHERITED."""

    fill: str = "none"
    stroke: str = "#000"
    fill_rule: str = "nonzero"


@lru_cache(maxsize=4096)
def to_operators(fragment: str, pen: float) -> str:
    """Draws in the fragment's own coordinates, with y running down."""
    try:
        # Inside an element, no entity can be declared.
        root = fromstring(f"<g>{fragment}</g>")
        clips = {f"url(#{clip.get('id')})": clip for clip in root.iter("clipPath")}
        return f"1 J 1 j {pen:g} w 0 G {_drawn(root, _Paint(), clips)}"
    except (ParseError, ValueError, KeyError, TypeError, IndexError) as fault:
        raise SheetgenError(
            error("unknown-svg", "a portrait or mark holds SVG that cannot be drawn: {what}", what=str(fault))
        ) from None


def rounded_box(x: float, y: float, width: float, height: float, corners: list[Point]) -> str:
    """SVG path data. `corners` are pairs of radii, clockwise from the top left."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    right, bottom, k = x + width, y + height, 1 - _KAPPA
    steps = [
        f"M{x + ax} {y}H{right - bx}",
        f"C{right - bx * k} {y} {right} {y + by * k} {right} {y + by}" if bx or by else "",
        f"V{bottom - cy}",
        f"C{right} {bottom - cy * k} {right - cx * k} {bottom} {right - cx} {bottom}" if cx or cy else "",
        f"H{x + dx}",
        f"C{x + dx * k} {bottom} {x} {bottom - dy * k} {x} {bottom - dy}" if dx or dy else "",
        f"V{y + ay}",
        f"C{x} {y + ay * k} {x + ax * k} {y} {x + ax} {y}" if ax or ay else "",
    ]
    return "".join(steps) + "Z"


@lru_cache(maxsize=4096)
def path_operators(data: str, transform: Transform | None = None) -> str:
    pen = _OperatorPen(transform)
    parse_path(data, pen)
    return " ".join(pen.operators)


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self, transform: Transform | None) -> None:
        super().__init__()
        self.transform = transform
        self.operators: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        for x, y in self.transform.transformPoints(points) if self.transform else points:
            self.operators.append(f"{round(x, 2):g} {round(y, 2):g}")
        self.operators.append(operator)

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")


def _drawn(element: Element, inherited: _Paint, clips: Mapping[str, Element]) -> str:
    moved, styled, paint = _parts(element.tag, tuple(element.items()), inherited)
    clipped = ""
    if clip := element.get("clip-path"):
        paths = (
            path_operators(_outline(each.tag, each.attrib), _transform(each.get("transform", "")))
            for each in clips[clip]
        )
        clipped = f"{' '.join(paths)} W n"
    inside = [_drawn(child, paint, clips) for child in element if child.tag != "clipPath"] if element.tag == "g" else []
    return " ".join(filter(None, ["q", moved, clipped, styled, *inside, "Q"]))


@lru_cache(maxsize=8192)
def _parts(tag: str, attributes: tuple[tuple[str, str], ...], inherited: _Paint) -> tuple[str, str, _Paint]:
    """An element's transform, its style with any shape, and the paint of what is in it. Drawings share many."""
    own = dict(attributes)
    if unknown := own.keys() - _KNOWN:
        raise ValueError(f"the attribute {min(unknown)}")
    paint = _Paint(*map(own.get, _INHERITED, inherited))
    moved = " ".join(f"{number:.4f}" for number in _transform(own["transform"])) + " cm" if "transform" in own else ""
    styled = [*_style(own)]
    if tag != "g" and (path := path_operators(_outline(tag, own))):
        styled += [path, _painter(paint)]
    return moved, " ".join(styled), paint


def _style(own: Mapping[str, str]) -> Iterator[str]:
    for attribute, operator in (("fill", "rg"), ("stroke", "RG")):
        if own.get(attribute, "none") != "none":
            yield f"{_rgb(own[attribute])} {operator}"
    if "stroke-width" in own:
        yield f"{float(own['stroke-width']):g} w"
    yield from (styles[own[name]] for name, styles in _LINE_STYLES.items() if name in own)
    if "stroke-dasharray" in own:
        yield f"[{' '.join(_NUMBER.findall(own['stroke-dasharray']))}] 0 d"


def _painter(paint: _Paint) -> str:
    stroked = paint.stroke != "none"
    if paint.fill == "none":
        return "S" if stroked else "n"
    return ("B" if stroked else "f") + ("*" if paint.fill_rule == "evenodd" else "")


def _outline(tag: str, own: Mapping[str, str]) -> str:
    if tag == "path":
        return own.get("d", "")
    size = {key: float(value) for key, value in own.items() if key in _GEOMETRY}
    rx = size.get("r", size.get("rx", size.get("ry", 0)))
    ry = size.get("ry", rx)
    if tag in ("circle", "ellipse"):
        return rounded_box(size.get("cx", 0) - rx, size.get("cy", 0) - ry, 2 * rx, 2 * ry, [(rx, ry)] * 4)
    if tag == "rect":
        width, height = size["width"], size["height"]
        corner = min(rx, width / 2), min(ry, height / 2)
        return rounded_box(size.get("x", 0), size.get("y", 0), width, height, [corner] * 4)
    raise ValueError(f"the element {tag}")


@lru_cache(maxsize=1024)
def _transform(text: str) -> Transform:
    matrix = Transform()
    for name, arguments in _TRANSFORM.findall(text):
        numbers = [float(number) for number in _NUMBER.findall(arguments)]
        if name == "rotate":
            x, y = numbers[1:] or (0, 0)
            matrix = matrix.translate(x, y).rotate(math.radians(numbers[0])).translate(-x, -y)
        elif name in ("skewX", "skewY"):
            matrix = matrix.skew(**{name[-1].lower(): math.radians(numbers[0])})
        elif name == "matrix":
            matrix = matrix.transform(numbers)
        else:
            matrix = {"translate": matrix.translate, "scale": matrix.scale}[name](*numbers)
    return matrix


@lru_cache(maxsize=64)
def _rgb(colour: str) -> str:
    if not _COLOUR.fullmatch(colour):
        raise ValueError(f"the colour {colour}")
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return " ".join(f"{level / 255:.4g}" for level in bytes.fromhex(digits))
