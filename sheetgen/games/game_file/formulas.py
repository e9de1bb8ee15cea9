"""The formulas of a game file: whole-number arithmetic over named values, and nothing else."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from simpleeval import SimpleEval  # type: ignore[import-untyped]

from sheetgen.core.text_schema import text_schema

LONGEST = 200
LARGEST = 1_000_000
"""No value in a game goes beyond this, either way."""
FUNCTIONS = ("min", "max", "sum")
WORDS = ("and", "or", "not", *FUNCTIONS)
ITEMS = "items."

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*(?:\.\w+)*")
_TYPED_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "\n": " ", "\xa0": " "})
_STRAY = re.compile(r"[^\w\s.,()+\-*/<>=!]")
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.USub, ast.UAdd, ast.Not, ast.And, ast.Or)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_STRUCTURE = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.Name, ast.Load)
_ALLOWED = "a formula can have whole numbers, names, + - * //, comparisons, and, or, not, min, max and sum"

Values = Mapping[str, int | list[int]]


@dataclass(frozen=True)
class Formula:
    """Usable as a model's field. In `tree`, each name is replaced by `_N`, its index in `names`."""

    text: str
    names: tuple[str, ...] = field(compare=False)
    tree: ast.expr = field(compare=False, repr=False)

    @classmethod
    def parse(cls, text: object) -> Formula:
        """Raises ValueError, saying what is wrong."""
        if isinstance(text, dict | list):
            raise ValueError("expected a formula: put it in quotes")
        return _parsed(str(text).strip())

    def name_of(self, node: ast.Name) -> str:
        return self.names[int(node.id[1:])]

    def value(self, values: Values) -> int:
        """A comparison gives True or False, which count as 1 and 0. Raises ArithmeticError."""
        names = {f"_{index}": values[name] for index, name in enumerate(self.names)}
        functions = {"min": _least, "max": _most, "sum": _total}
        result: int = SimpleEval(functions=functions, names=names).eval(self.text, previously_parsed=self.tree)
        if abs(result) > LARGEST:
            raise OverflowError(self.text)
        return result

    def __str__(self) -> str:
        return self.text

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        return text_schema(cls.parse, or_number=True)


@lru_cache(maxsize=512)
def _parsed(text: str) -> Formula:
    if len(text) > LONGEST:
        raise ValueError(f"a formula can have at most {LONGEST} letters")
    plain = text.translate(_TYPED_SIGNS).lower()
    if stray := _STRAY.search(plain):
        raise ValueError(f"{stray[0]!r} is not understood: {_ALLOWED}")
    if re.search(r"(?<![<>=!])=(?!=)", plain):
        raise ValueError("write == to ask whether two values are equal")
    if word := re.search(r"\b\d+[^\W\d]\w*", plain):
        raise ValueError(f"{word[0]!r} is not understood: write * to multiply, and give dice an entry under numbers")
    names: dict[str, str] = {}

    # Scores such as `def` and `class` would be Python's own words.
    def numbered(name: re.Match[str]) -> str:
        return name[0] if name[0] in WORDS else names.setdefault(name[0], f"_{len(names)}")

    try:
        tree = ast.parse(_NAME.sub(numbered, plain), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError(f"cannot be read as a formula: {_ALLOWED}") from None
    formula = Formula(text, tuple(names), tree)
    if fault := next(_faults(formula, tree, known=set(names.values())), None):
        raise ValueError(fault)
    return formula


def _faults(formula: Formula, node: ast.AST, known: set[str], in_call: bool = False) -> Iterator[str]:
    inside: list[ast.AST] = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(func=ast.Name(id=name), args=[_, *_], keywords=[]) if name in FUNCTIONS:
            inside = list(node.args)
        case ast.Call():
            yield "the only functions are min, max and sum, each with one value or more"
        case ast.Constant(value=int(number)):
            if number > LARGEST:
                yield f"a number can be at most {LARGEST:,}"
        case ast.Name(id=name) if name not in known:
            yield f"{name} needs values in brackets after it"
        case ast.Name() if formula.name_of(node).startswith(ITEMS) and not in_call:
            yield f"{formula.name_of(node)} is a list: write sum({formula.name_of(node)}), or use min or max"
        case ast.Div():
            yield "write // to divide and round down"
        case _ if not isinstance(node, (*_OPERATORS, *_COMPARISONS, *_STRUCTURE)):
            yield _ALLOWED
    for child in inside:
        yield from _faults(formula, child, known, isinstance(node, ast.Call))


def _flat(arguments: tuple[int | list[int], ...]) -> list[int]:
    return [number for each in arguments for number in (each if isinstance(each, list) else [each])]


def _least(*arguments: int | list[int]) -> int:
    return min(_flat(arguments), default=0)


def _most(*arguments: int | list[int]) -> int:
    return max(_flat(arguments), default=0)


def _total(*arguments: int | list[int]) -> int:
    return sum(_flat(arguments))
