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


class Interval(NamedTuple):
    low: int
    high: int

    @classmethod
    def of(cls, numbers: Iterable[int]) -> "Interval":
        ordered = sorted(numbers)
        return cls(ordered[0], ordered[-1])

    @property
    def values(self) -> range:
        return range(self.low, self.high + 1)


def interval_of(formula: Formula, intervals: Mapping[str, Interval]) -> Interval:
    """Exact where the cases are few enough to try, and otherwise never too narrow. Raises ArithmeticError."""
    return _interval_of(formula, tuple(intervals[name] for name in formula.names))


@lru_cache(maxsize=512)
def _interval_of(formula: Formula, intervals: tuple[Interval, ...]) -> Interval:
    ranges = [interval.values for interval in intervals]
    steps = prod(map(len, ranges)) * len(list(ast.walk(formula.tree)))
    if steps > _MOST_STEPS or any(name.startswith(ITEMS) for name in formula.names):
        return _interval(formula.tree, formula, dict(zip(formula.names, intervals, strict=True)))
    return Interval.of(int(formula.value(dict(zip(formula.names, case, strict=True)))) for case in product(*ranges))


def _interval(node: ast.expr, formula: Formula, intervals: Mapping[str, Interval]) -> Interval:
    parts = [_interval(child, formula, intervals) for child in _operands(node)]
    lows, highs = [part.low for part in parts], [part.high for part in parts]
    match node:
        case ast.Constant(value=int(number)):
            return Interval(number, number)
        case ast.Name():
            return intervals[formula.name_of(node)]
        case ast.BinOp(op=ast.Add()):
            return Interval(sum(lows), sum(highs))
        case ast.BinOp(op=ast.Sub()):
            return Interval(lows[0] - highs[1], highs[0] - lows[1])
        case ast.BinOp(op=ast.Mult()):
            return Interval.of(left * right for left, right in product(*parts))
        case ast.BinOp():
            if lows[1] <= 0 <= highs[1]:
                raise ZeroDivisionError(formula.text)
            return Interval.of(left // right for left, right in product(*parts))
        case ast.UnaryOp(op=ast.USub()):
            return Interval(-highs[0], -lows[0])
        case ast.UnaryOp(op=ast.UAdd()) | ast.BoolOp():
            return Interval(min(lows), max(highs))
        case ast.Call(func=ast.Name(id=function)):
            lists = [isinstance(each, ast.Name) and formula.name_of(each).startswith(ITEMS) for each in node.args]
            return _interval_of_call(function, parts, lists)
    return Interval(0, 1)


def _interval_of_call(function: str, parts: list[Interval], lists: list[bool]) -> Interval:
    """A list of items' numbers may be empty, or long."""
    if function == "sum":
        times = [(0, _MOST_ITEMS) if is_list else (1,) for is_list in lists]
        each = [Interval.of(end * n for end in part for n in counts) for part, counts in zip(parts, times, strict=True)]
        return Interval(sum(part.low for part in each), sum(part.high for part in each))
    everything = Interval.of(end for part in parts for end in part)
    certain = [part for part, is_list in zip(parts, lists, strict=True) if not is_list]
    if not certain:
        return Interval.of([0, *everything])
    if function == "min":
        return Interval(everything.low, min(part.high for part in certain))
    return Interval(max(part.low for part in certain), everything.high)


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Call):
        return node.args
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
