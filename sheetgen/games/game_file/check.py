"""Holding a character against its game's file."""

from collections.abc import Iterator, Mapping, Sequence

from sheetgen.core.models import Profile
from sheetgen.core.problems import Problem, broken_rule, note
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import closest, fold

from .formulas import Values
from .model import GameFile, Method, Pick
from .profile import own_values, picked
from .values import added_by, applies, formula_value, item_called, named_values, values_for_picks


def check(game: GameFile, profile: Profile, method: Method, carried: Sequence[str]) -> Iterator[Problem]:
    own, rolled = own_values(game, profile), before_rows(game, profile)
    yield from _scores(game, method, own, rolled)
    for key, number in game.numbers.items():
        if rolled[key] not in number.results:
            yield _impossible(key, number.name, own[key], rolled[key], number.results)
    values = values_for_picks(game, rolled)
    for key, pick in game.picks.items():
        yield from _pick(game, key, pick, picked(profile, key), values)
    if (load := load_of(game, profile, carried)) and load.spent > load.allowed:
        message = "the items take {spent:#slot}, and there is room for {allowed}"
        yield note("overloaded", message, spent=load.spent, allowed=load.allowed, field="items")


def ledger(game: GameFile, profile: Profile, method: Method, carried: Sequence[str]) -> Iterator[Budget]:
    rolled = before_rows(game, profile)
    if method.points is not None:
        yield Budget("points spent", sum(rolled[key] for key in game.scores), method.points)
    values = values_for_picks(game, rolled)
    for key, pick in game.picks.items():
        if pick.count > 1 and applies(pick, values):
            yield Budget(f"{pick.name.lower()} chosen", len(picked(profile, key)), pick.count)
    if load := load_of(game, profile, carried):
        yield load


def load_of(game: GameFile, profile: Profile, carried: Sequence[str]) -> Budget | None:
    if not game.items or not game.items.slots:
        return None
    room = formula_value(game.items.slots, named_values(game, own_values(game, profile), carried, profile.overrides))
    return Budget("slots filled", sum(item_called(game, name).slots for name in carried), max(room or 0, 0))


def before_rows(game: GameFile, profile: Profile) -> dict[str, int]:
    """Its scores and numbers, without what its rows add."""
    added = added_by(game, {key: picked(profile, key) for key in game.picks}, getattr(profile, "also", ()))
    untyped = [key for key in game.numbers if getattr(profile, key) is None]
    return {
        key: value - (0 if key in untyped else added.get(key, 0)) for key, value in own_values(game, profile).items()
    }


def _scores(game: GameFile, method: Method, own: Mapping[str, int], rolled: Mapping[str, int]) -> Iterator[Problem]:
    if not game.scores:
        return
    scores = [rolled[key] for key in game.scores]
    if method.values:
        if sorted(scores) != sorted(method.values):
            message = "the scores are {scores:and}, and must be {wanted:and} in any order"
            yield broken_rule("not-the-values", message, scores=scores, wanted=method.values, field="stats")
        return
    allowed = method.results(len(scores))
    for key, score in game.scores.items():
        if rolled[key] not in allowed:
            yield _impossible(f"stats.{key}", score.name, own[key], rolled[key], allowed)
    if method.points is not None and sum(scores) != method.points:
        code = "over-budget" if sum(scores) > method.points else "under-budget"
        message = "{spent} of {allowed} points spent"
        yield broken_rule(code, message, spent=sum(scores), allowed=method.points, field="stats")


def _impossible(field: str, name: str, value: int, rolled: int, allowed: Sequence[int]) -> Problem:
    added = value - rolled
    low, high = allowed[0] + added, allowed[-1] + added
    hint = f"That includes the {added:+} from its picks." if added else None
    message = (
        "{name} is {value}, and starts at {low}" if low == high else "{name} is {value}, and can be {low} to {high}"
    )
    if low <= value <= high:
        message = "{name} is {value}, which its dice cannot give"
    return broken_rule("impossible-score", message, name=name, value=value, low=low, high=high, field=field, hint=hint)


def _pick(game: GameFile, key: str, pick: Pick, names: Sequence[str], values: Values) -> Iterator[Problem]:
    table = game.tables[pick.table]
    allowed = pick.count if applies(pick, values) else 0
    if names and not allowed:
        yield broken_rule("pick-not-allowed", "is only for when {when}", when=str(pick.when), field=key)
    elif len(names) != allowed:
        report, code = (broken_rule, "too-many-picks") if len(names) > allowed else (note, "too-few-picks")
        yield report(code, "{count} of {allowed} chosen", count=len(names), allowed=allowed, field=key)
    for at, name in enumerate(names):
        if fold(name) in map(fold, names[:at]):
            yield broken_rule("listed-twice", "{value:quoted} is there twice", value=name, field=key)
        elif fold(name) not in table.by_name:
            near = closest(name, [row.name for row in table.rows.values()])
            hint = f"Did you mean {near}?" if near else "It is printed as you wrote it."
            yield note("not-in-table", "{value:quoted} is not in the table", value=name, field=key, hint=hint)
        elif pick.by and (due := table.row_at(formula_value(pick.by, values) or 0)) and fold(due.name) != fold(name):
            message = "is {value:quoted}, but {by} gives {due:quoted}"
            yield broken_rule("not-the-row", message, value=name, by=str(pick.by), due=due.name, field=key)
