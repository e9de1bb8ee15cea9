"""Applying what happened in play to a character in its file."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sheetgen.core.arguments import RuleSources
from sheetgen.core.character import Character, character_of
from sheetgen.core.models import LogEntry
from sheetgen.core.nested import leaves
from sheetgen.core.play import TableDice, Verb
from sheetgen.core.problems import SheetgenError, UsageError, error, locating, raise_errors
from sheetgen.core.streams import Stream, fresh_seed
from sheetgen.core.values import to_text
from sheetgen.core.words import closest, fold, listed, match, suggest
from sheetgen.formats.content import read_bytes
from sheetgen.formats.kinds import kind_of
from sheetgen.formats.yaml_writing import inline
from sheetgen.storage.edit_in_place import edited
from sheetgen.storage.loading import read_paths
from sheetgen.storage.writing import replace_file

_UNDO = "undo"
_MOST_NAMES_LISTED = 20


@dataclass(frozen=True)
class Recorded:
    """The character as it now is, what changed, what the referee should know, and the dice that sheetgen rolled."""

    character: Character
    change: str
    advice: str = ""
    rolled: tuple[int, ...] = ()


def record_in_file(
    file: Path,
    name: str,
    verb: str,
    arguments: Sequence[str],
    dice: Sequence[int],
    note: str | None,
    game: str | None,
    rules: RuleSources,
) -> Recorded:
    content = read_bytes(file)
    if kind_of(str(file), content) != "document":
        raise SheetgenError(
            error("not-editable", "is not a YAML or JSON file, so it cannot be changed", file=str(file))
        )
    loaded = read_paths([file], game, rules)
    raise_errors(loaded.problems)
    position = _position_of(name, loaded.characters, str(file))
    character, verbs = loaded.characters[position], loaded.characters[position].ruleset.verbs
    if (known := match(verb, [*verbs, _UNDO])) is None:
        message, hint = "{game} has no verb {verb:quoted}", suggest(verb, [*verbs, _UNDO])
        raise UsageError(error("unknown-verb", message, game=character.ruleset.title, verb=verb, hint=hint))
    if known != _UNDO:
        recorded = _apply(character, known, verbs[known], arguments, dice, note)
    elif arguments or dice or note:
        raise UsageError(
            error(
                "undo-takes-nothing",
                "undo takes no arguments, dice or note",
                hint="It takes back the last line of the log.",
            )
        )
    else:
        recorded = _undo(character)
    changed = edited(str(file), content, position, character, recorded.character)
    if read_bytes(file) != content:
        message = "was changed by another program just now, so nothing was written"
        raise SheetgenError(error("changed-meanwhile", message, hint="Try again.", file=str(file)))
    replace_file(file, changed)
    return recorded


def _position_of(name: str, characters: Sequence[Character], file: str) -> int:
    """By the character's name, or else its player's id or name, or else its place in the file."""
    for key in ("name", "id", "player"):
        names = [getattr(character.profile, key) or "" for character in characters]
        found = [index for index, own in enumerate(names) if own and fold(own) == fold(name)]
        found = [index for index in found if names[index] == name] or found
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((_told_apart(characters[index], index) for index in found[:_MOST_NAMES_LISTED]), "or")
            message, hint = "{name:quoted} fits {count} characters", f"Give a number instead: {choices}."
            raise SheetgenError(error("which-character", message, name=name, count=len(found), hint=hint, file=file))
    if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(characters):
        return int(name) - 1
    spellings = {each.name: [*filter(None, [each.profile.player])] for each in characters}
    can_suggest = len(spellings) <= _MOST_NAMES_LISTED or closest(name, spellings)
    message, advice = (
        "has no character or player called {name:quoted}",
        suggest(name, spellings) if can_suggest else None,
    )
    raise SheetgenError(error("unknown-character", message, name=name, hint=advice, file=file))


def _told_apart(character: Character, index: int) -> str:
    return f"{index + 1} ({character.name}, line {character.source.place.line})"


def _apply(
    character: Character, word: str, verb: Verb, arguments: Sequence[str], given: Sequence[int], note: str | None
) -> Recorded:
    usage = verb.usage.split()
    too_many = len(arguments) > len(usage) and "…" not in verb.usage
    if too_many or len(arguments) < sum(not part.startswith("[") for part in usage):
        typed = " ".join([word, *usage])
        raise UsageError(error("verb-usage", "write it as “{usage}”", usage=typed, hint=f"{verb.help}."))
    profile, dice = character.profile, TableDice(given, Stream(fresh_seed()))
    with locating(field="note"):
        note = to_text(note or "") or None
    with locating(field=" ".join([word, *usage])):
        outcome = verb.apply(character.ruleset, profile, [to_text(argument) for argument in arguments], dice)
    before = character.to_dict().get("now", {})
    entry = LogEntry(change=outcome.change, date=datetime.date.today().isoformat(), note=note, before=before)
    changed = profile.model_copy(update={"now": outcome.now, "log": [*profile.log, entry]})
    spare = f"Not every die was needed: {listed(dice.unused)} went unused." if dice.unused else ""
    advice = " ".join(filter(None, [outcome.advice, spare]))
    return Recorded(
        _as_read(character, replace(character, profile=changed).to_dict()), entry.change, advice, (*dice.rolled_here,)
    )


def _undo(character: Character) -> Recorded:
    data, log = character.to_dict(), character.profile.log
    with locating(character.source.locate("log"), character=character.name):
        if not log:
            raise SheetgenError(error("nothing-to-undo", "there is nothing to undo: its log is empty"))
        if log[-1].before is None:
            message = "there is nothing to undo: the last line of its log was written by hand"
            raise SheetgenError(error("cannot-undo", message, hint="Change “now” by hand."))
    restored = _as_read(character, data | {"now": log[-1].before, "log": data["log"][:-1]})
    # Saying what went back shows up anything that was typed in after the change.
    was, now = (leaves(each.to_dict().get("now", {})) for each in (character, restored))
    changed = [key for key in was | now if was.get(key) != now.get(key)]
    told = [f"{key} is {inline(now[key])} again" if key in now else f"{key} is cleared" for key in changed]
    return Recorded(restored, f"Undid “{log[-1].change}”", f"Under now: {'; '.join(told)}." if told else "")


def _as_read(character: Character, data: dict[str, object]) -> Character:
    """The changed character, as its file will give it back."""
    read = character_of(character.ruleset, data, character.source.locate("log"))
    return replace(read, source=character.source)
