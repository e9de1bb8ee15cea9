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
    keys = _item_keys(profile, ruleset.starting_items(profile), [*ruleset.carried(profile), item])
    return Outcome(None, f"Took {item}", keys=keys)


def _drop(ruleset: Ruleset[Any, Any], profile: Profile, words: Sequence[str], dice: TableDice) -> Outcome:
    typed = _text(words)
    ready = ruleset.put_away(profile, typed)
    carried = ruleset.carried(ready)
    # "Rope" will do for "Rope, 10 m" where nothing else starts so.
    starting_so = {item for item in carried if fold(item).startswith(fold(typed)) and _has_word(item, typed)}
    item = (
        typed if typed in carried else match(typed, carried) or (starting_so.pop() if len(starting_so) == 1 else None)
    )
    if item is None:
        hint = suggest(typed, carried) if carried else "It carries nothing."
        raise SheetgenError(error("not-carried", "does not carry {item:quoted}", item=typed, hint=hint))
    carried.remove(item)
    keys = _item_keys(profile, ruleset.starting_items(ready), carried)
    return Outcome(None if ready is profile else getattr(ready, "now", None), f"Dropped {item}", keys=keys)


def _has_word(item: str, typed: str) -> bool:
    return not item[len(typed) : len(typed) + 1].isalnum()


def _item_keys(profile: Profile, starting: Sequence[str], carried: Sequence[str]) -> dict[str, list[str]]:
    """Those of `taken` and `dropped` that must change."""
    return {key: items for key, items in item_changes(starting, carried).items() if items != getattr(profile, key)}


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
