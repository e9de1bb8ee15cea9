"""Bringing the edits in returned forms and files into the characters that they came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Any

from sheetgen.core import limits
from sheetgen.core.arguments import GameName
from sheetgen.core.character import Character
from sheetgen.core.checking import check_character
from sheetgen.core.identity import fingerprint
from sheetgen.core.models import LogEntry
from sheetgen.core.problems import Problem, SheetgenError, UsageError, collecting, error, note, raise_errors
from sheetgen.core.words import match, quoted, suggest
from sheetgen.games.edited_games import all_following, is_of_other_version
from sheetgen.games.house_rules import GivenRules
from sheetgen.storage.character_file import changing
from sheetgen.storage.history import logged, next_batch
from sheetgen.storage.loading import read_paths
from sheetgen.storage.merging import Difference, Keys, data_of, differences, shared_lines, values_of
from sheetgen.storage.originals import Originals
from sheetgen.storage.returning_forms import ReturningForm

PREFERENCES = ("file", "returned")


@dataclass(frozen=True)
class Change:
    """`key` is dotted, and None for a character that is new. A value of None is no value."""

    character: str
    key: str | None
    old: Any
    new: Any
    file: str | None

    def __str__(self) -> str:
        if self.key is None:
            return f"{self.character}: is new, and was added"
        return f"{self.character}: {self.key}: {_shown(self.old)} -> {_shown(self.new)}"


@dataclass(frozen=True)
class Updated:
    """All the characters afterwards, and each change. With any `conflicts`, they are not to be saved."""

    characters: list[Character]
    changes: list[Change] = field(default_factory=list)
    conflicts: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    backups: list[Path] = field(default_factory=list)


def update_file(
    path: Path,
    returned: Sequence[Path],
    prefer: str | None = None,
    game: GameName | None = None,
    rules: GivenRules = (),
) -> Updated:
    if not returned:
        raise UsageError(error("nothing-returned", "there are no returned files to update from"))
    prefer = _preference(prefer)
    loaded = read_paths(returned, game, rules, every_copy=True)
    raise_errors(loaded.problems)
    with changing(path, game, rules) as file:
        notes = list(file.notes)
        updated = merge(all_following(file.characters, file.game, notes), loaded.characters, prefer)
        if updated.conflicts:
            raise SheetgenError(updated.conflicts)
        adds = len(updated.characters) > len(file.characters)
        backups = file.write(updated.characters, or_rewrite=adds)
    return replace(updated, notes=[*notes, *loaded.notes, *updated.notes], backups=backups)


def merge(characters: Sequence[Character], returned: Sequence[Character], prefer: str | None = None) -> Updated:
    """Writes nothing. A value that both sides changed is a conflict, unless `prefer` is "file" or "returned"."""
    updated, prefer, batch = Updated(list(characters)), _preference(prefer), next_batch(characters)
    originals = Originals(updated.characters)
    for copy in returned:
        with collecting(updated.conflicts, copy.source.place, character=copy.name):
            if (at := originals.position_of(copy)) is None:
                originals.add(logged(copy, {}, LogEntry(change="Added by an update", batch=batch, added=True)))
                updated.changes.append(Change(copy.name, None, None, None, copy.source.place.file))
            else:
                updated.characters[at] = _merged(updated.characters[at], copy, prefer, batch, updated)
    return updated


def _preference(typed: str | None) -> str | None:
    if typed is not None and (known := match(typed, PREFERENCES)) is None:
        message = "cannot prefer {value:quoted}"
        raise UsageError(error("unknown-preference", message, value=typed, hint=suggest(typed, PREFERENCES)))
    return typed and known


def _merged(kept: Character, copy: Character, prefer: str | None, batch: int, updated: Updated) -> Character:
    file, mark = copy.source.place.file, fingerprint(copy.to_dict())
    form, differing = ReturningForm.of(copy, kept, batch), list(differences(kept, copy))
    found = list(form.what_is_new(differing))
    # Play that was recorded in the copy becomes the note of one line, so that one undo takes it all back.
    story = "; ".join(map(str, copy.profile.log[shared_lines(kept, copy) :]))[: limits.LETTERS]
    if (differing or story) and any(line.returned == mark for line in kept.profile.log):
        seen = note("already-brought-in", "was brought in before, and has not changed since")
        updated.notes.append(seen.at(copy.source.place, copy.name))
        return kept
    if [each.rules for each in kept.ruleset.house_rules] != [each.rules for each in copy.ruleset.house_rules]:
        other_rules = note("other-rules", "has other house rules here, which were not brought in")
        updated.notes.append(other_rules.at(copy.source.place, copy.name))
    updated.notes.extend(_withdrawn(keys, value, copy) for keys, value in form.withdrawn(kept, found))
    if conflicts := [_conflict(each, kept, copy) for each in found if each.is_conflict]:
        if prefer is None:
            updated.conflicts.extend(conflicts)
            return kept
        if prefer == "file":
            updated.notes.extend(_overruled(each, copy) for each in found if each.is_conflict)
            found = [each for each in found if not each.is_conflict]
    if not found and not story:
        return kept
    data = data_of(values_of(kept.to_dict()) | {each.keys: each.returned for each in found})
    keys = ", ".join(".".join(each.keys) for each in found) or "log"
    change = f"Updated from {PurePath(file).name}: {keys}" if file else f"Updated: {keys}"
    line = LogEntry(
        change=_printable(change), note=story or None, batch=batch, returned=mark, form=form.mark, edits=[*form.edits]
    )
    try:
        result = logged(kept, {each.keys[0]: data.get(each.keys[0]) for each in found}, line)
    except SheetgenError:
        if is_of_other_version(kept, type(copy.ruleset)):
            message = "is from another version of {game}, and its changes to {keys} do not fit the saved character"
            raise SheetgenError(error("other-version", message, game=kept.ruleset.title, keys=keys)) from None
        raise
    updated.changes.extend(Change(kept.name, ".".join(each.keys), each.kept, each.returned, file) for each in found)
    if story:
        updated.changes.append(Change(kept.name, "log", None, story, file))
    known = check_character(kept)
    faults = [problem for problem in check_character(result) if problem.severity != "note" and problem not in known]
    raise_errors(faults)
    updated.notes.extend(faults)
    return result


def _conflict(difference: Difference, kept: Character, copy: Character) -> Problem:
    values: dict[str, Any] = {
        "field": ".".join(difference.keys),
        "returned": _shown(difference.returned),
        "kept": _shown(difference.kept),
        "other": kept.source.place.file or "the saved character",
    }
    if difference.is_certain:
        problem = error("conflict", "was changed to {returned} here, but to {kept} in {other}", **values)
    else:
        message = "is {returned} here, but {kept} in {other}, and there is no telling which is newer"
        problem = error("conflict", message, **values)
    return problem.at(copy.source.locate(problem.field), kept.name)


def _overruled(difference: Difference, copy: Character) -> Problem:
    message, key = "{returned} was not brought in, and {kept} stays", ".".join(difference.keys)
    problem = note("not-preferred", message, returned=_shown(difference.returned), kept=_shown(difference.kept))
    return problem.within(copy.source.locate(key), key, copy.name)


def _withdrawn(keys: Keys, value: Any, copy: Character) -> Problem:
    message, key = "is as it was printed again, but {kept} from the last time stays", ".".join(keys)
    problem = note("edit-withdrawn", message, kept=_shown(value), hint="If that was meant, change the saved character.")
    return problem.within(copy.source.locate(key), key, copy.name)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value is None else quoted(value) if isinstance(value, str) else str(value)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[: limits.LETTERS])
