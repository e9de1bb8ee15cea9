"""After the game: recording what happened, and bringing in the forms that came back."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, raise_errors
from sheetgen.storage.loading import read_upload
from sheetgen.storage.play import Play, Recorded
from sheetgen.storage.recording import record_at
from sheetgen.storage.updating import Updated, merge
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.items import File
from sheetgen.workspace.members import Member
from sheetgen.workspace.party import Party

UNDECIDED = "returned"
"""The purpose of attached forms that wait for someone to say which side wins."""


def record_for(party: Party, position: int | None, play: Play) -> Recorded:
    """For one member, or with None for everyone in play."""
    characters, recorded = record_at(party.characters, position, play)
    _become(party, characters)
    return recorded


def bring_in(workspace: Workspace, party: Party, files: Sequence[File], prefer: str | None = None) -> list[Problem]:
    """Returns notes. With conflicts, nobody changes, and the files are kept until `prefer` is given."""
    updated = merged_with(party, files, prefer)
    if any(problem.code != "conflict" for problem in updated.conflicts):
        raise_errors(updated.conflicts)
    workspace.attach(party.item, UNDECIDED, files if updated.conflicts else [])
    if updated.conflicts:
        party.item.settings.pop("changes", None)
        return []
    _become(party, updated.characters)
    party.item.settings["changes"] = [[each.character, each.key, each.old, each.new] for each in updated.changes]
    return updated.notes


def merged_with(party: Party, files: Sequence[File], prefer: str | None = None) -> Updated:
    game = party.games[0] if len(party.games) == 1 else None
    loaded = [read_upload(name, content, game) for name, content in files]
    raise_errors(problem for each in loaded for problem in each.problems)
    updated = merge(party.characters, [character for each in loaded for character in each.characters], prefer)
    updated.notes.extend(note for each in loaded for note in each.notes)
    return updated


def last_changes(party: Party) -> list[list[Any]] | None:
    """What the last forms changed: the character, the key (None for a newcomer), the old value and the new."""
    changes: list[list[Any]] | None = party.item.settings.get("changes")
    return changes


def _become(party: Party, characters: Sequence[Character]) -> None:
    """A character that has been played is someone's own."""
    earlier = dict(enumerate(party.members))
    party.members = [
        earlier[at] if at in earlier and earlier[at].character is character else Member(character)
        for at, character in enumerate(characters)
    ]
