"""How to roll on a table of any length, with dice that exist."""

from sheetgen.core.translator import Translator

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)


def sides_for(rows: int) -> int:
    """The smallest die that has a side for each row, or for half of them if a coin helps."""
    if _needs_coin(rows):
        return sides_for((rows + 1) // 2)
    return next(sides for sides in _REAL_DICE if sides >= min(rows, 100))


def table_die(rows: int, _: Translator) -> str:
    """In words that can follow "Roll"."""
    sides = sides_for(rows)
    die, highest = _.dice(f"d{sides}"), sides
    if _needs_coin(rows):
        die, highest = _("{die}, +{sides} if a coin shows heads", die=die, sides=sides), 2 * sides
    return die if highest <= rows else _("{die} (again if over {rows})", die=die, rows=rows)


def _needs_coin(rows: int) -> bool:
    """Too many rows for a d20, and so few that a d100 would mostly be rolled again."""
    return 20 < rows <= 40
