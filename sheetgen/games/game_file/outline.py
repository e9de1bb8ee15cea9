"""A file's game, described for the kit's pages. Its keys are those of `view`."""

import operator
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from sheetgen.core import outline
from sheetgen.core.outline import Entry, Figure, Outline
from sheetgen.core.translator import Translator
from sheetgen.core.words import fold

from .formula_words import amount_in_words, condition_in_words
from .intervals import interval_of
from .model import MOST_SLOTS, GameFile, Item, Method, Row, Test
from .values import formula_value, full_intervals, item_called
from .view import item_words, plain_text

_FEWEST_ITEM_ROWS = 6
_SOME_ITEM = "Lantern, "
_MOST_TRIED = 15_000
_COMPARISONS = {"at most": operator.le, "under": operator.lt, "at least": operator.ge, "over": operator.gt}


def outline_of(game: GameFile, _: Translator) -> Outline:
    for_creation = _creation_tables(game)
    return Outline(
        scores=list(_scores(game)),
        numbers=list(_numbers(game, _)),
        tracks=[outline.Track(f"now.{key}", each.name, each.boxes, each.about) for key, each in game.tracks.items()],
        entries=list(_entries(game, _)),
        items=_items(game, _) if game.has_items else None,
        methods=[_method(method, len(game.scores)) for method in game.ways.values() if game.scores],
        test=_test(game, game.test, _) if game.test else None,
        rules=[outline.Paragraph(each.title, each.text) for each in game.rules],
        tables={key: _table(game, key, key in for_creation) for key in game.tables},
        chances="test" if game.test else "",
    )


def _scores(game: GameFile) -> Iterator[Figure]:
    for key, score in game.scores.items():
        now_key, chance_key = f"now.stats.{key}" if score.track else "", f"chances.{key}" if game.test else ""
        yield Figure(f"stats.{key}", score.name, score.about, now_key, chance_key=chance_key)


def _numbers(game: GameFile, _: Translator) -> Iterator[Figure]:
    for key, number in game.numbers.items():
        yield Figure(
            key,
            number.name,
            number.about,
            now_key=f"now.{key}" if number.track else "",
            has_maximum=number.track != "unlimited",
            chance_key=f"chances.{key}" if game.test and not game.scores else "",
            roll=str(number.roll or ""),
            value=number.value,
        )
    for key, each in game.derived.items():
        now_key = f"now.{key}" if each.track else ""
        formula = amount_in_words(each.formula, _names(game), _)
        yield Figure(f"derived.{key}", each.name, each.about, now_key, formula=formula)


def _entries(game: GameFile, _: Translator) -> Iterator[Entry]:
    for key, pick in game.picks.items():
        rows = game.tables[pick.table].rows.values()
        texts = [plain_text(row) for row in rows if row.text]
        yield Entry(
            key,
            pick.name,
            pick.count,
            is_list=pick.count > 1,
            choices=[row.name for row in rows],
            text_key=f"picked.{key}" if texts else "",
            texts=texts,
            table=pick.table,
            when=condition_in_words(pick.when, _names(game), _),
            by=amount_in_words(pick.by, _names(game), _),
            take=amount_in_words(pick.take, _names(game), _),
        )
    if game.further_rows:
        noted: dict[str, Row] = {}

        def is_noted(row: Row, is_picked: bool, for_items: bool) -> int:
            if not is_picked and row.is_noted(for_items):
                noted[row.name] = row
                return 1
            return 0

        count = _most(game, is_noted)
        texts = [plain_text(row) for row in noted.values() if row.text]
        yield Entry("also", "", count, True, list(noted), "picked.also" if texts else "", texts)


def _items(game: GameFile, _: Translator) -> outline.Items:
    kit = game.items
    start = kit.start if kit else []
    rolled = _most(game, lambda row, is_picked, for_items: len(_items_of(game, row, for_items)))
    letters = _most(
        game, lambda row, is_picked, for_items: sum(len(name) + 2 for name in _items_of(game, row, for_items))
    )
    letters += sum(len(item_words(item_called(game, item.name))) + 2 for item in start)
    slots = 0
    if kit and kit.slots:
        with suppress(ArithmeticError, KeyError):
            slots = interval_of(kit.slots, full_intervals(game)).high
    has_slots = bool(kit and kit.slots)
    return outline.Items(
        rows=min(max(slots or _FEWEST_ITEM_ROWS, len(start) + rolled, 1), MOST_SLOTS),
        row_key="carried.{}.item",
        list_key="about.items",
        choices=[item_words(item) for item in game.catalogue.values()],
        longest=(_SOME_ITEM * letters)[:letters],
        slots_key="carried.{}.slots" if has_slots else "",
        room_key="about.room" if has_slots else "",
        filled_key="about.filled" if has_slots else "",
        room=amount_in_words(kit.slots if kit else None, _names(game), _),
        start=[item_words(item_called(game, item.name)) for item in start],
        rolls=[game.table_name(name) for name in (kit.rolls if kit else ())],
    )


def _most(game: GameFile, counted: Callable[[Row, bool, bool], int]) -> int:
    """The most that one character's rows can add up to. `counted` is told if a row is picked, and if for items."""

    @cache
    def on(table: str, is_picked: bool, for_items: bool) -> list[int]:
        totals = (
            counted(row, is_picked, for_items) + sum(on(name, False, for_items)[0] for name in row.rolls)
            for row in game.tables[table].rows.values()
        )
        return sorted(totals, reverse=True)

    picked = sum(sum(on(pick.table, True, False)[: pick.count]) for pick in game.picks.values())
    return picked + sum(on(name, False, True)[0] for name in (game.items.rolls if game.items else ()))


def _items_of(game: GameFile, row: Row, for_items: bool) -> list[str]:
    return (
        [row.name]
        if for_items and row.is_plain
        else [item_words(item_called(game, item.name)) for item in row.items or ()]
    )


def _method(method: Method, scores: int) -> outline.Method:
    results = method.results(scores)
    return outline.Method(str(method.dice or ""), method.swaps, method.points, results[0], results[-1], method.values)


def _test(game: GameFile, test: Test, _: Translator) -> outline.Test:
    """It is given one of the usual kinds only where trying its formula shows that they mean the same."""
    names = {"roll": _("the roll"), "score": _("your score")}
    described = outline.Test(test.name, str(test.roll), condition_in_words(test.succeeds, names, _))
    rolls = test.roll.results
    lowest, highest = rolls[0], rolls[-1]
    intervals = full_intervals(game)
    ends = [0, lowest - 1, highest + 1, *(end for key in game.scores or game.numbers for end in intervals[key])]
    scores = range(min(ends), max(ends) + 1)
    if len(rolls) * len(scores) > _MOST_TRIED:
        return described
    passes = {
        roll: [bool(formula_value(test.succeeds, {"roll": roll, "score": score})) for score in scores] for roll in rolls
    }
    for kind, compare in _COMPARISONS.items():
        odd = {roll: found for roll, found in passes.items() if found != [compare(roll, score) for score in scores]}
        always = [roll for roll, found in odd.items() if all(found)]
        never = [roll for roll, found in odd.items() if not any(found)]
        if len(always) + len(never) == len(odd) < len(rolls) and len(always) <= 1 and len(never) <= 1:
            return replace(described, kind=kind, always=next(iter(always), None), never=next(iter(never), None))
    return described


def _creation_tables(game: GameFile) -> set[str]:
    found, waiting = set(), [*(pick.table for pick in game.picks.values()), *(game.items.rolls if game.items else ())]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += [further for row in game.tables[name].rows.values() for further in row.rolls]
    return found


def _table(game: GameFile, key: str, is_for_creation: bool) -> outline.Table:
    table = game.tables[key]
    rows = [_row(game, result, row) for result, row in table.rows.items()]
    return outline.Table(game.table_name(key), rows, str(table.roll or ""), is_for_creation)


def _row(game: GameFile, result: str, row: Row) -> outline.Row:
    names = game.scores | game.numbers
    described = outline.Row(
        re.sub(r"(?<=\d)\s*(?:-|—|\.\.|to)\s*", "–", result.strip()),
        row.name,
        row.text,
        items=[_item(game, item) for item in row.items or ()],
        adds=[f"{amount:+} {names[name].name}".replace("-", "−", amount < 0) for name, amount in row.add.items()],
        rolls=[game.table_name(name) for name in row.rolls],
    )
    if [fold(item.name) for item in row.items or ()] == [fold(row.name)]:
        return replace(described, name=described.items[0].name, slots=described.items[0].slots, items=())
    return described


def _item(game: GameFile, item: Item) -> outline.Item:
    described = item_called(game, item.name)
    return outline.Item(item_words(described), described.slots if game.items and game.items.slots else 1)


def _names(game: GameFile) -> dict[str, str]:
    return {key: each.name for key, each in (game.scores | game.numbers | game.derived).items()}
