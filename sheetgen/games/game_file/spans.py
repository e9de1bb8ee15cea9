"""The least and the most that a formula can come to, worked out before any character exists."""

import ast
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from .formulas import ITEMS, Formula

_MOST_ITEMS = 30
"""As many of one item as a sum is expected to meet."""
_MOST_STEPS = 20_000
"""For trying every case of one formula."""


class Span(NamedTuple):
    low: int
    high: int

    @classmethod
    def of(cls, numbers: Iterable[int]) -> "Span":
        ordered = sorted(numbers)
        return cls(ordered[0], ordered[-1])

    @property
    def values(self) -> range:
        return range(self.low, self.high + 1)


def span_of(formula: Formula, spans: Mapping[str, Span]) -> Span:
    """Exact where the cases are few enough to try, and otherwise never too narrow. Raises ArithmeticError."""
    return _span_of(formula, tuple(spans[name] for name in formula.names))


@lru_cache(maxsize=512)
def _span_of(formula: Formula, spans: tuple[Span, ...]) -> Span:
    ranges = [span.values for span in spans]
    steps = prod(map(len, ranges)) * len(list(ast.walk(formula.tree)))
    if steps > _MOST_STEPS or any(name.startswith(ITEMS) for name in formula.names):
        return _span(formula.tree, formula, dict(zip(formula.names, spans, strict=True)))
    return Span.of(int(formula.value(dict(zip(formula.names, case, strict=True)))) for case in product(*ranges))


def _span(node: ast.expr, formula: Formula, spans: Mapping[str, Span]) -> Span:
    parts = [_span(child, formula, spans) for child in _operands(node)]
    lows, highs = [part.low for part in parts], [part.high for part in parts]
    match node:
        case ast.Constant(value=int(number)):
            return Span(number, number)
        case ast.Name():
            return spans[formula.name_of(node)]
        case ast.BinOp(op=ast.Add()):
            return Span(sum(lows), sum(highs))
        case ast.BinOp(op=ast.Sub()):
            return Span(lows[0] - highs[1], highs[0] - lows[1])
        case ast.BinOp(op=ast.Mult()):
            return Span.of(left * right for left, right in product(*parts))
        case ast.BinOp():
            if lows[1] <= 0 <= highs[1]:
                raise ZeroDivisionError(formula.text)
            return Span.of(left // right for left, right in product(*parts))
        case ast.UnaryOp(op=ast.USub()):
            return Span(-highs[0], -lows[0])
        case ast.UnaryOp(op=ast.UAdd()) | ast.BoolOp():
            return Span(min(lows), max(highs))
        case ast.Call(func=ast.Name(id=function)):
            lists = [isinstance(each, ast.Name) and formula.name_of(each).startswith(ITEMS) for each in node.args]
            return _span_of_call(function, parts, lists)
    return Span(0, 1)


def _span_of_call(function: str, parts: list[Span], lists: list[bool]) -> Span:
    """A list of items' numbers may be empty, or long."""
    if function == "sum":
        times = [(0, _MOST_ITEMS) if is_list else (1,) for is_list in lists]
        each = [Span.of(end * n for end in part for n in counts) for part, counts in zip(parts, times, strict=True)]
        return Span(sum(part.low for part in each), sum(part.high for part in each))
    everything = Span.of(end for part in parts for end in part)
    certain = [part for part, is_list in zip(parts, lists, strict=True) if not is_list]
    if not certain:
        return Span.of([0, *everything])
    if function == "min":
        return Span(everything.low, min(part.high for part in certain))
    return Span(max(part.low for part in certain), everything.high)


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Call):
        return node.args
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
