"""A formula as players read it: words and plain arithmetic."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from sheetgen.core.translator import Translator

from .formulas import ITEMS, Formula

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.Eq: ast.NotEq}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


class _Binding(IntEnum):
    """How tightly a text holds together. It needs brackets inside one that holds tighter."""

    CLAUSE = 0
    """It has a comma or an "and" of its own."""
    SUM = 1
    PRODUCT = 2
    PHRASE = 3
    SINGLE = 4


class _Said(NamedTuple):
    text: str
    binding: _Binding

    def within(self, binding: _Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def amount_in_words(formula: Formula | None, names: Mapping[str, str], _: Translator) -> str:
    """Such as "the total armor of your items, at most 3". `names` has what to print for each key."""
    return _Wording(formula, names, _).amount(formula.tree).text if formula else ""


def condition_in_words(formula: Formula | None, names: Mapping[str, str], _: Translator) -> str:
    """In words that can follow "if"."""
    return _Wording(formula, names, _).condition(formula.tree) if formula else ""


@dataclass(frozen=True)
class _Wording:
    formula: Formula
    names: Mapping[str, str]
    translator: Translator

    def amount(self, node: ast.expr) -> _Said:
        match node:
            case ast.Constant(value=number):
                return _Said(str(number), _Binding.SINGLE)
            case ast.Name():
                key = self.formula.name_of(node)
                return _Said(self.names.get(key, key), _Binding.SINGLE)
            case ast.UnaryOp(op=ast.UAdd()):
                return self.amount(node.operand)
            case ast.UnaryOp(op=ast.USub()):
                return _Said("−" + self.amount(node.operand).within(_Binding.SINGLE), _Binding.PHRASE)
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.Call(func=ast.Name(id=function)):
                return self._call(function, node.args)
            case ast.BoolOp(values=[first, *others]) if not _is_yes_or_no(node):
                # Between numbers, `and` and `or` give one of the numbers.
                rest = ast.BoolOp(node.op, others) if others[1:] else others[0]
                if isinstance(node.op, ast.And):
                    return self._choice(first, rest, ast.Constant(0))
                return self._choice(first, ast.Constant(1) if _is_yes_or_no(first) else first, rest)
        return self._choice(node, ast.Constant(1), ast.Constant(0))

    def condition(self, node: ast.expr, holds: bool = True, is_part: bool = False) -> str:
        """Without `holds`, its opposite."""
        match node:
            case ast.UnaryOp(op=ast.Not()):
                return self.condition(node.operand, not holds, is_part)
            case ast.BoolOp():
                parts = [self.condition(each, holds, is_part=True) for each in node.values]
                needs_all = isinstance(node.op, ast.And) == holds
            case ast.Compare():
                pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
                parts = [self._comparison(left, type(sign), right, holds) for left, sign, right in pairs]
                needs_all = holds
            case _:
                return self._comparison(node, ast.NotEq, ast.Constant(0), holds)
        said = self.translator.listed(parts, "and" if needs_all else "or")
        return f"({said})" if is_part and parts[1:] else said

    def _comparison(self, left: ast.expr, sign: type[ast.cmpop], right: ast.expr, holds: bool) -> str:
        _ = self.translator
        this, that = (self.amount(each).within(_Binding.SUM) for each in (left, right))
        return {
            ast.Lt: _("{this} is under {that}", this=this, that=that),
            ast.LtE: _("{this} is at most {that}", this=this, that=that),
            ast.Gt: _("{this} is over {that}", this=this, that=that),
            ast.GtE: _("{this} is at least {that}", this=this, that=that),
            ast.Eq: _("{this} is exactly {that}", this=this, that=that),
            ast.NotEq: _("{this} is not {that}", this=this, that=that),
        }[sign if holds else _OPPOSITES[sign]]

    def _choice(self, asked: ast.expr, if_so: ast.expr, if_not: ast.expr) -> _Said:
        _ = self.translator
        this, that = (self.amount(each).within(_Binding.SUM) for each in (if_so, if_not))
        said = _("{this} if {condition}, otherwise {that}", this=this, condition=self.condition(asked), that=that)
        return _Said(said, _Binding.CLAUSE)

    def _arithmetic(self, node: ast.BinOp) -> _Said:
        _ = self.translator
        left, right = self._operand(node.left), self._operand(node.right)
        if isinstance(node.op, ast.Add) and _is_yes_or_no(node.right):
            this, condition = left.within(_Binding.SUM), self.condition(node.right)
            return _Said(_("{this}, plus 1 if {condition}", this=this, condition=condition), _Binding.CLAUSE)
        if isinstance(node.op, ast.Add | ast.Sub):
            sign = "+" if isinstance(node.op, ast.Add) else "−"
            return _Said(f"{left.within(_Binding.SUM)} {sign} {right.within(_Binding.PRODUCT)}", _Binding.SUM)
        first, second = left.within(_Binding.PRODUCT), right.within(_Binding.SINGLE)
        if isinstance(node.op, ast.Mult):
            return _Said(f"{first} × {second}", _Binding.PRODUCT)
        return _Said(_("{division}, rounded down", division=f"{first} ÷ {second}"), _Binding.CLAUSE)

    def _operand(self, node: ast.expr) -> _Said:
        """Beside a sign, a phrase needs brackets to show where it ends."""
        said = self.amount(node)
        is_phrase = isinstance(node, ast.Call) and said.binding == _Binding.PHRASE
        return said._replace(binding=_Binding.CLAUSE) if is_phrase else said

    def _call(self, function: str, arguments: Sequence[ast.expr]) -> _Said:
        _ = self.translator
        parts = [self._argument(function, each) for each in arguments]
        if len(parts) == 1:
            return parts[0]
        if function == "sum":
            return _Said(" + ".join(part.within(_Binding.SUM) for part in parts), _Binding.SUM)
        limits = [part for part, each in zip(parts, arguments, strict=True) if isinstance(each, ast.Constant)]
        if len(parts) == 2 and len(limits) == 1:
            this, that = parts[1 - parts.index(limits[0])].text, limits[0].text
            if function == "min":
                return _Said(_("{this}, but at most {that}", this=this, that=that), _Binding.CLAUSE)
            return _Said(_("{this}, but at least {that}", this=this, that=that), _Binding.CLAUSE)
        values = _.listed(part.within(_Binding.SINGLE) for part in parts)
        if function == "min":
            return _Said(_("the lowest of {values}", values=values), _Binding.PHRASE)
        return _Said(_("the highest of {values}", values=values), _Binding.PHRASE)

    def _argument(self, function: str, node: ast.expr) -> _Said:
        _ = self.translator
        if not (isinstance(node, ast.Name) and (key := self.formula.name_of(node)).startswith(ITEMS)):
            return self.amount(node)
        number = key.removeprefix(ITEMS).replace("_", " ")
        said = {
            "sum": _("the total {number} of your items", number=number),
            "min": _("the lowest {number} among your items", number=number),
            "max": _("the highest {number} among your items", number=number),
        }
        return _Said(said[function], _Binding.PHRASE)


def _is_yes_or_no(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_yes_or_no, node.values))
    return isinstance(node, ast.Compare) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))
