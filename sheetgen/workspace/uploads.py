"""Files of characters that were dropped in. They are kept as they came, and read into a party."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath

from sheetgen.core import limits
from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem
from sheetgen.games import Game
from sheetgen.storage.copies import Copies
from sheetgen.storage.loading import read_upload, too_many_in_run
from sheetgen.workspace import rerolling
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.games import game_called, games_in
from sheetgen.workspace.items import File, Item
from sheetgen.workspace.members import Member
from sheetgen.workspace.party import Party, changing_party, read_party
from sheetgen.workspace.rules import Offer, rules_on_offer

_FILES = "files"


@dataclass(frozen=True)
class Uploaded:
    """What the files gave."""

    characters: Sequence[Character]
    problems: Sequence[Problem]

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


def read_files(files: Sequence[File], game: Game | None = None, rules: Sequence[HouseRules] = ()) -> Uploaded:
    """A character that is in several files is read once. Rules for a game that a file lacks are left aside."""
    copies, problems = Copies(), list[Problem]()
    for name, content in files:
        loaded = read_upload(name, content, game, rules)
        problems += [problem for problem in loaded.problems if problem.code != "rules-unused"]
        copies.add_file(loaded.characters)
        if len(copies.characters) > limits.CHARACTERS:
            problems.append(too_many_in_run(len(copies.characters), name))
            break
    return Uploaded(copies.characters, [*problems, *copies.notes])


def keep_upload(
    workspace: Workspace, files: Sequence[File], after: Item | None = None, rules: Sequence[str] = ()
) -> Item:
    """New files are read as those of `after` were. Mended ones take their place, unless that would undo an edit."""
    names = [name for name, _ in files]
    if after and _is_mended_by(workspace, after, names):
        with changing_party(workspace, after.key, "dropping files") as party:
            _take(workspace, party, files)
        return party.item
    stem = PurePath(names[0]).stem
    title = stem if len(names) == 1 else f"{stem} and {len(names) - 1} more"
    settings, printing = (
        ({"rules": after.settings.get("rules", [])}, after.printing) if after else ({"rules": list(rules)}, {})
    )
    with (
        workspace.creating("upload", title, stem=stem, settings=settings, printing=printing) as item,
        changing_party(workspace, item.key, "") as party,
    ):
        _take(workspace, party, files)
    return party.item


def names_uploaded(item: Item) -> list[str]:
    return [each.name for each in item.attachments.get(_FILES, ())]


def reading_of(workspace: Workspace, party: Party) -> Uploaded | None:
    """What the files gave, for as long as the party is just that."""
    if party.item.kind != "upload":
        return None
    reading = _read(workspace, party.item)
    return reading if party.characters == ([] if reading.has_errors else list(reading.characters)) else None


def read_again(workspace: Workspace, party: Party) -> None:
    """By the settings "game" and "rules". Nobody is taken until all of it can be read."""
    reading = _read(workspace, party.item)
    party.members = [] if reading.has_errors else [Member(character) for character in reading.characters]


def switch_rules(workspace: Workspace, party: Party, offers: Sequence[Offer], is_on: bool) -> None:
    """For these characters, and for whatever is dropped in after them."""
    is_as_read, ids = reading_of(workspace, party), list(dict.fromkeys(offer.id for offer in offers))
    others = [each for each in party.item.settings.get("rules", ()) if each not in ids]
    party.item.settings["rules"] = [*others, *ids] if is_on else others
    if is_as_read:
        read_again(workspace, party)
    rerolling.switch_rules(party, [offer.rules for offer in offers], is_on)


def _take(workspace: Workspace, party: Party, files: Sequence[File]) -> None:
    workspace.attach(party.item, _FILES, files)
    read_again(workspace, party)


def _is_mended_by(workspace: Workspace, item: Item, names: list[str]) -> bool:
    reading = reading_of(workspace, read_party(workspace, item))
    return reading is not None and (reading.has_errors or names == names_uploaded(item))


@dataclass(frozen=True)
class _Asked:
    """Equal when the same files are read in the same way."""

    files: Sequence[File]
    game: Game | None
    rules: Sequence[HouseRules]

    def __hash__(self) -> int:
        return hash(self.game)


def _read(workspace: Workspace, item: Item) -> Uploaded:
    offers = rules_on_offer(workspace, games_in(workspace))
    rules = [offer.rules for wanted in item.settings.get("rules", ()) for offer in offers if offer.id == wanted]
    game = game_called(workspace, item.settings["game"]) if item.settings.get("game") else None
    return _read_once(_Asked(workspace.attached(item, _FILES), game, rules))


@lru_cache(maxsize=2)
def _read_once(asked: _Asked) -> Uploaded:
    """Reading a large file again at every click would be slow."""
    return read_files(asked.files, asked.game, asked.rules)
