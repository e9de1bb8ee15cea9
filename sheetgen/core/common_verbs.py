"""What can be recorded in every game: a note, an item gained or lost, and retirement."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.models import Profile
from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import fold, match, suggest


def verbs_of(game: type[Ruleset[Any, Any]]) -> Mapping[str, Verb]:
    return {**game.verbs, **_COMMON}


def item_changes(starting: Sequence[str], carried: Sequence[str]) -> dict[str, list[str]]:
    """The `taken` and `dropped` that turn the items of creation into these."""
    taken, dropped = list(carried), []
    for item in starting:
        if item in taken:
            taken.remove(item)
        else:
            dropped.append(item)
    return {"taken": taken, "dropped": dropped}


def _note(ruleset: Ruleset[Any, Any], profile: Profile, words: Sequence[str], dice: TableDice) -> Outcome:
    return Outcome(None, _text(words))


def _take(ruleset: Ruleset[Any, Any], profile: Profile, words: Sequence[str], dice: TableDice) -> Outcome:
    item = match(_text(words), profile.dropped) or _text(words)
    return _carrying(ruleset, profile, [*ruleset.carried(profile), item], f"Took {item}")


def _drop(ruleset: Ruleset[Any, Any], profile: Profile, words: Sequence[str], dice: TableDice) -> Outcome:
    typed, carried = _text(words), ruleset.carried(profile)
    # "Rope" will do for "Rope, 10 m" where nothing else starts so.
    starting_so = {item for item in carried if fold(item).startswith(fold(typed)) and _has_word(item, typed)}
    item = (
        typed if typed in carried else match(typed, carried) or (starting_so.pop() if len(starting_so) == 1 else None)
    )
    if item is None:
        hint = suggest(typed, carried) if carried else "It carries nothing."
        raise SheetgenError(error("not-carried", "does not carry {item:quoted}", item=typed, hint=hint))
    carried.remove(item)
    return _carrying(ruleset, profile, carried, f"Dropped {item}")


def _has_word(item: str, typed: str) -> bool:
    return not item[len(typed) : len(typed) + 1].isalnum()


def _carrying(ruleset: Ruleset[Any, Any], profile: Profile, carried: Sequence[str], change: str) -> Outcome:
    lists = item_changes(ruleset.starting_items(profile), carried)
    return Outcome(None, change, keys={key: items for key, items in lists.items() if items != getattr(profile, key)})


def _retire(ruleset: Ruleset[Any, Any], profile: Profile, words: Sequence[str], dice: TableDice) -> Outcome:
    if profile.retired:
        raise SheetgenError(error("already-retired", "{name} has retired already", name=profile.name))
    return Outcome(None, "Retired", "It stays in the file, but is no longer printed.", {"retired": True})


def _text(words: Sequence[str]) -> str:
    if text := " ".join(words).strip():
        return text
    raise SheetgenError(error("empty-text", "cannot be empty"))


_COMMON = {
    "note": Verb("TEXT…", "Write a line in the character's log", _note),
    "take": Verb("ITEM…", "Gain an item", _take),
    "drop": Verb("ITEM…", "Lose an item, or give it away", _drop),
    "retire": Verb("", "Leave play, but stay in the file", _retire),
}
