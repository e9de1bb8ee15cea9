"""The one way to change a file of characters: lock it, read it, edit it, read it back, and only then replace it."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.arguments import GameName
from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, error, raise_errors
from sheetgen.formats.checksums import is_untouched, with_checksum
from sheetgen.formats.content import exists, read_bytes
from sheetgen.formats.editor import Uneditable, Unspellable
from sheetgen.formats.kinds import kind_of
from sheetgen.games import Game
from sheetgen.games.house_rules import GivenRules
from sheetgen.storage.edit_in_place import edited
from sheetgen.storage.loading import read_content
from sheetgen.storage.saving import check_readable, serialize
from sheetgen.storage.writing import Writing, check_writable, unwritable

LOCK_SECONDS = 60
"""How long to wait for another sheetgen to finish with a file."""


@dataclass(frozen=True)
class CharacterFile:
    """A YAML or JSON file as it was read. `content` is empty if there was none."""

    path: Path
    content: bytes = b""
    characters: Sequence[Character] = ()
    notes: Sequence[Problem] = ()
    """What was guessed or left out in reading."""
    game: Game | None = None
    given: Sequence[HouseRules] = ()

    def write(
        self,
        characters: Sequence[Character],
        *,
        removing: Collection[int] = (),
        back_up: bool = False,
        or_rewrite: bool = False,
        first: Writing | None = None,
    ) -> list[Path]:
        """Makes the file hold these characters: its own in their places, changed or not, and then any new ones.

        Call it inside `changing`. Those at the positions in `removing` are taken out. Comments and spelling stay. Where
        they cannot, the file is refused, or with `or_rewrite` backed up and written afresh. The files of `first` are
        written before it, and if they cannot be, nothing is. Returns the backups.
        """
        writing = first or Writing({}, [])
        is_same = len(characters) == len(self.characters) and all(map(_is_unchanged, self.characters, characters))
        if removing or not is_same:
            content, loses_text = self._content_with(characters, removing, or_rewrite)
            check_writable(self.path)
            if _content_of(self.path) != self.content:
                message = "was changed by another program just now, so nothing was written"
                raise SheetgenError(error("changed-meanwhile", message, hint="Try again.", file=str(self.path)))
            to_back_up = [self.path] if self.content and (back_up or loses_text) else []
            writing = Writing({**writing.contents, self.path: content}, [*writing.to_back_up, *to_back_up])
        return writing.carry_out()

    def _content_with(
        self, characters: Sequence[Character], removing: Collection[int], or_rewrite: bool
    ) -> tuple[bytes, bool]:
        """The new content, and whether anything that was typed is missing from it."""
        # A new checksum lets other commands replace the file unasked, which must not happen to one that holds play.
        has_play = any(character.profile.log for character in characters)
        staying = [character for at, character in enumerate(characters) if at not in removing]
        if not self.content.strip() or (or_rewrite and is_untouched(self.content) and not has_play):
            return self._afresh(staying), False
        try:
            content = edited(self.path, self.content, self.characters, characters, self.game, self.given, removing)
        except Unspellable:
            raise self._not_utf8() from None
        except Uneditable:
            if any(note.code == "guessed-encoding" for note in self.notes):
                raise self._not_utf8() from None
            if or_rewrite:
                return self._afresh(staying), True
            message = "is written in a way that cannot be changed safely, so nothing was written"
            hint = "Write each character out in full, without & or *."
            raise SheetgenError(error("uneditable", message, hint=hint, file=str(self.path))) from None
        return check_readable(content), False

    def _afresh(self, characters: Sequence[Character]) -> bytes:
        suffix = ".json" if self.path.suffix.lower() == ".json" else ".yaml"
        return with_checksum(serialize(characters, suffix, self.path.parent), suffix)

    def _not_utf8(self) -> SheetgenError:
        message = "does not say its encoding, and this change could garble its letters, so nothing was written"
        return SheetgenError(error("not-utf-8", message, hint="Save it as UTF-8 first.", file=str(self.path)))


@contextmanager
def changing(
    path: Path, game: GameName | None = None, rules: GivenRules = (), *, missing_ok: bool = False
) -> Iterator[CharacterFile]:
    """The file, which no other sheetgen changes until the block ends."""
    if not missing_ok:
        # A slip in the name must be told as such, and must not make the lock's folder.
        read_bytes(path)
    with locked(path):
        yield read_character_file(path, game, rules, missing_ok=missing_ok)


def read_character_file(
    path: Path, game: GameName | None = None, rules: GivenRules = (), *, missing_ok: bool = False
) -> CharacterFile:
    """Raises at any error in it. With `missing_ok`, the file may be absent, or hold no characters yet."""
    content = _content_of(path) if missing_ok else read_bytes(path)
    if content and kind_of(str(path), content) != "document":
        message = "is not a YAML or JSON file, so it cannot be changed"
        raise SheetgenError(error("not-editable", message, file=str(path)))
    loaded = read_content(path, content, game, rules)
    if missing_ok and [problem.code for problem in loaded.problems] in (["empty-file"], ["no-characters"]):
        return CharacterFile(path, content)
    raise_errors(loaded.problems)
    return CharacterFile(path, content, loaded.characters, loaded.notes, loaded.game, loaded.given)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The lock is a hidden file beside it, so that it holds on a shared drive too. A crashed holder's is cleared."""
    from filelock import SoftFileLock, Timeout

    real = Path(os.path.realpath(path))
    lock = SoftFileLock(real.with_name(f".{real.name[:60]}.lock"))
    try:
        lock.acquire(LOCK_SECONDS)
    except Timeout:
        hint = f"Try again when that has finished. If none is running, delete {lock.lock_file}."
        raise SheetgenError(
            error("locked", "is being changed by another sheetgen", hint=hint, file=str(path))
        ) from None
    except OSError as failure:
        raise SheetgenError(unwritable(path, failure)) from None
    try:
        yield
    finally:
        lock.release()


def _is_unchanged(old: Character, new: Character) -> bool:
    same_game = old.ruleset.definition == new.ruleset.definition
    return old is new or (same_game and old == new and old.ruleset.house_rules == new.ruleset.house_rules)


def _content_of(path: Path) -> bytes:
    return read_bytes(path) if exists(path) else b""
