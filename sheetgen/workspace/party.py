"""The characters of one item, as a value that is read, changed and written back."""

import operator
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.identity import with_new_uid
from sheetgen.core.problems import SheetgenError, error, raise_errors
from sheetgen.games import Game
from sheetgen.storage.character_file import CharacterFile, read_character_file
from sheetgen.storage.loading import read_upload
from sheetgen.storage.saving import serialize
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.items import Item, Kind, digest
from sheetgen.workspace.members import Member

_SLOW_TO_READ = 100_000
"""Bytes."""


class Absent(BaseModel):
    """A member who has left a place in the party, and may come back to it."""

    position: int
    name: str
    file: str
    """The text of a file that holds the character alone."""
    known: dict[str, Any]

    @classmethod
    def of(cls, position: int, member: Member) -> "Absent":
        file = serialize([member.character], ".yaml").decode()
        return cls(position=position, name=member.character.name, file=file, known=member.to_dict())

    def member(self) -> Member:
        loaded = read_upload("absent.yaml", self.file.encode())
        raise_errors(loaded.problems)
        return Member.from_dict(loaded.characters[0], self.known)


class Rolling(BaseModel):
    """How a party's new members are made."""

    seed: int | str
    method: str
    is_fair: bool
    is_from_seed: bool = True
    """Whether the seed alone would roll this very party again."""
    aside: list[Absent] = []
    """Those who left when the party got smaller. The last is the first to come back."""
    rerolled: list[Absent] = []
    """Those whom the last reroll replaced."""


@dataclass
class Party:
    item: Item
    members: list[Member]
    rolling: Rolling | None = None
    """Only a party that was rolled here has this."""

    @property
    def characters(self) -> list[Character]:
        return [member.character for member in self.members]

    @property
    def games(self) -> list[Game]:
        return list(dict.fromkeys(type(character.ruleset) for character in self.characters))

    @property
    def rules(self) -> list[HouseRules]:
        """Those that any of its characters plays by."""
        rulesets = dict.fromkeys(character.ruleset for character in self.characters)
        return list(
            {repr(each.as_given): each.as_given for ruleset in rulesets for each in ruleset.house_rules}.values()
        )

    def id_of(self, position: int) -> str:
        return f"{position + 1}-{self.members[position].mark}"

    def position_of(self, member_id: str) -> int:
        """Where the member is now. If it has been replaced, the place that it had."""
        number, _, mark = member_id.partition("-")
        place = int(number) - 1 if number.isdecimal() and len(number) < 9 else -1
        if 0 <= place < len(self.members) and self.members[place].mark == mark:
            return place
        found = next((at for at, member in enumerate(self.members) if mark and member.mark == mark), place)
        if not 0 <= found < len(self.members):
            raise SheetgenError(error("member-gone", "that character is no longer here"))
        return found

    def join(self, member: Member) -> None:
        """A copy that has been changed into someone else joins as someone else."""
        character = member.character
        if any(each.profile == character.profile for each in self.characters):
            raise SheetgenError(error("already-joined", "{name} is already there", name=character.name))
        if any(each.profile.uid == character.profile.uid for each in self.characters):
            character = with_new_uid(character)
        self.members.append(replace(member, character=character, is_locked=True))
        self.leave_seed()

    def remove(self, member_id: str) -> None:
        """Never whoever has taken its place."""
        position = self.position_of(member_id)
        if not member_id.endswith(f"-{self.members[position].mark}"):
            return
        if len(self.members) == 1:
            raise SheetgenError(error("last-member", "the last character cannot be taken out"))
        del self.members[position]
        self.leave_seed()

    def leave_seed(self) -> None:
        """Notes that the seed alone no longer gives this party."""
        if self.rolling:
            self.rolling.is_from_seed = False


def read_party(workspace: Workspace, item: Item) -> Party:
    """Raises SheetgenError if its file has been made unreadable."""
    return _party(item, _read_file(workspace, item))


def create_party(
    workspace: Workspace,
    kind: Kind,
    title: str,
    members: Sequence[Member],
    rolling: Rolling | None = None,
    stem: str = "",
) -> Item:
    with workspace.creating(kind, title, stem=stem) as item, changing_party(workspace, item.key, "") as party:
        party.members, party.rolling = list(members), rolling
    return party.item


@contextmanager
def changing_party(workspace: Workspace, key: str, label: str, field: str = "") -> Iterator[Party]:
    """One step to undo. No command changes the file meanwhile."""
    with workspace.changing(key, label, field) as item, party_of(workspace, item) as party:
        yield party


@contextmanager
def party_of(workspace: Workspace, item: Item) -> Iterator[Party]:
    """The same, inside `Workspace.changing`."""
    with workspace.disk.locked(item.characters_file):
        file = _read_file(workspace, item)
        party = _party(item, file)
        yield party
        _write_file(workspace, item, file, party.characters)
    known = [member.to_dict() for member in party.members if member.given is not None or not member.is_locked]
    item.settings |= {"members": known, "rolling": party.rolling and party.rolling.model_dump()}
    if item.kind != "event":
        item.game = party.games[0].id if len(party.games) == 1 else ""


def _party(item: Item, file: CharacterFile) -> Party:
    known = {data["mark"]: data for data in item.settings.get("members", ())}
    members = [Member(character) for character in file.characters]
    if known:
        members = [Member.from_dict(each.character, known.get(each.mark, {})) for each in members]
    party = Party(item, members)
    if item.settings.get("rolling") and len(party.games) == 1:
        party.rolling = Rolling.model_validate(item.settings["rolling"])
    if len(known) != len(members) or any(member.given is None for member in members):
        party.leave_seed()
    return party


def _read_file(workspace: Workspace, item: Item) -> CharacterFile:
    path, content = workspace.disk.path(item.characters_file), workspace.disk.read(item.characters_file)
    if len(content) > _SLOW_TO_READ:
        return _read_large_file(path, digest(content))
    return read_character_file(path, missing_ok=True)


@lru_cache(maxsize=2)
def _read_large_file(path: Path, version: str) -> CharacterFile:
    return read_character_file(path, missing_ok=True)


def _write_file(workspace: Workspace, item: Item, file: CharacterFile, characters: Sequence[Character]) -> None:
    """A file that a person wrote keeps its comments where it can. Undo brings them back where it cannot."""
    if len(characters) == len(file.characters) and all(map(operator.is_, characters, file.characters)):
        return
    is_by_hand = file.content and item.settings.get("written") != digest(file.content)
    if is_by_hand and _edited_in_place(file, characters):
        return
    content = serialize(characters, file.path.suffix, workspace.folder) if characters else b""
    workspace.disk.write({item.characters_file: content})
    item.settings["written"] = digest(content)


def _edited_in_place(file: CharacterFile, characters: Sequence[Character]) -> bool:
    pairs = zip(file.characters, characters, strict=False)
    if len(characters) < len(file.characters) or any(old.source.picture != new.source.picture for old, new in pairs):
        return False
    try:
        file.write(characters)
    except SheetgenError as raised:
        if raised.problems[0].code != "uneditable":
            raise
        return False
    return True
