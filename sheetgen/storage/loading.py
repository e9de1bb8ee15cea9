"""Reading characters from files, folders and uploads, with everything that is wrong with them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.arguments import one_or_many
from sheetgen.core.character import Character
from sheetgen.core.checking import check_character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error, note
from sheetgen.formats.content import read_bytes
from sheetgen.formats.kinds import READ_SUFFIXES, kind_of
from sheetgen.formats.pictures import picture_name, picture_of, picture_path
from sheetgen.games import Game, find_game
from sheetgen.games.house_rules import GivenRules, RuleFinder
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import NotCharacters, read_contents
from sheetgen.storage.pdf_contents import read_pdf_contents
from sheetgen.storage.writing import is_backup

_MOST_ERRORS = 1_000


@dataclass(frozen=True)
class Loaded:
    """`problems` has every reading error and every broken rule, in file order. `files` is every file read."""

    characters: list[Character]
    problems: list[Problem]
    files: list[Path]
    check_only: set[Problem] = field(default_factory=set)
    """The notes that a game makes on a character. Only `check` shows them."""

    @property
    def notes(self) -> list[Problem]:
        """What was guessed or left out in reading."""
        return [problem for problem in self.problems if problem.severity == "note" and problem not in self.check_only]

    def warnings(self, strict: bool = False) -> list[Problem]:
        """Broken rules, which referees may allow, and `notes`. Raises if there is worse."""
        faults = [problem for problem in self.problems if problem.severity != "note"]
        if any(strict or problem.severity == "error" for problem in faults):
            raise SheetgenError(faults)
        return [problem for problem in self.problems if problem not in self.check_only]


def read_paths(paths: Sequence[Path], game: str | None = None, rules: GivenRules = ()) -> Loaded:
    """`game` is for characters that name none, and each of `rules` applies to the games that it fits.

    Bad input is reported in the result. Only an unknown game or rule option raises, as UsageError.
    """
    run = _Run(find_game(game) if game else None)
    with run.reporting():
        run.take_rules(rules)
        for path in paths:
            if os.path.isdir(path):  # noqa: PTH112 (`is_dir` raises at a name that is too long)
                run.read_folder(path)
            else:
                run.read_file(path)
        run.check_rules_were_used()
    return run.loaded


def read_upload(name: str, content: bytes, game: str | None = None, rules: Sequence[HouseRules] = ()) -> Loaded:
    """Like `read_paths`, but follows no path at all."""
    run = _Run(find_game(game) if game else None)
    with run.reporting():
        run.take_rules(rules)
        run.keep(run.read(name, content, None))
        run.check_rules_were_used()
    return run.loaded


class _TooMany(SheetgenError):
    """Ends the whole run."""


_Found = list[tuple[Character | None, Sequence[Problem]]]
"""Each character of one file with its problems, or problems alone."""


@dataclass
class _Run:
    game: Game | None
    loaded: Loaded = field(default_factory=lambda: Loaded([], [], []))
    _given: list[list[HouseRules]] = field(default_factory=list)
    """For each rule that was asked for, its house rules in each game that has it."""
    _games_met: set[str] = field(default_factory=set)
    _read: set[Path] = field(default_factory=set)
    _pictures: set[Path] = field(default_factory=set)
    _count: int = 0

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except UsageError:
            raise
        except SheetgenError as raised:
            self.loaded.problems.extend(raised.problems)

    def take_rules(self, rules: GivenRules) -> None:
        finder = RuleFinder(files=self.loaded.files)
        self._given = [finder.find_for_any(name, self.game) for name in one_or_many(rules)]

    def check_rules_were_used(self) -> None:
        for named in self._given:
            games = [rules.game for rules in named]
            if self._games_met and self._games_met.isdisjoint(games):
                message = "the rules {name:quoted} are for {games:and}, and no character here is"
                problem = error("rules-unused", message, name=named[0].name, games=games)
                self.loaded.problems.append(problem.at(named[0].record.locate(("game",))))

    def read_file(self, path: Path) -> None:
        try:
            self.keep(self._read_path(path))
        except _TooMany:
            raise
        except SheetgenError as raised:
            self.loaded.problems.extend(raised.problems)

    def read_folder(self, folder: Path) -> None:
        """Reads the files directly inside. A character who is in several of them is read once."""
        problems_before = len(self.loaded.problems)
        met: set[str] = set()
        stems: set[str] = set()
        for path in _files_in(folder):
            try:
                found = self._read_path(path, counts=False)
            except NotCharacters:
                continue
            except _TooMany:
                raise
            except SheetgenError as raised:
                self.loaded.problems.extend(raised.problems)
                continue
            identities = [_identity(character) if character else None for character, _ in found]
            found = [item for item, identity in zip(found, identities, strict=True) if identity not in met]
            differing = sum(character is not None for character, _ in found)
            if path.suffix.lower() == ".pdf" and path.stem in stems:
                if differing:
                    message = "was passed over, but differs from the file beside it in {count:#character}"
                    hint = "Name it to read it."
                    self.loaded.problems.append(
                        note("pdf-differs", message, count=differing, hint=hint, file=str(path))
                    )
                continue
            stems.add(path.stem)
            met.update(filter(None, identities))
            self._count_in(differing, str(path))
            self.keep(found)
        if not stems and len(self.loaded.problems) == problems_before:
            self.loaded.problems.append(error("empty-folder", "has no files of characters", file=str(folder)))

    def _read_path(self, path: Path, counts: bool = True) -> _Found:
        content = read_bytes(path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.DATA_BYTES)
        if path.resolve() in self._read:
            return []
        found = self.read(str(path), content, path.parent, counts)
        self._read.add(path.resolve())
        self.loaded.files.append(path)
        return found

    def read(self, file: str, content: bytes, folder: Path | None, counts: bool = True) -> _Found:
        contents = (read_pdf_contents if kind_of(file, content) == "pdf" else read_contents)(file, content)
        if counts or len(contents.records) > limits.CHARACTERS:
            self._count_in(len(contents.records), file)
        reader = CharacterReader(contents, folder, self.game, [rules for named in self._given for rules in named])
        found: _Found = [(None, contents.problems)]
        errors: set[Problem] = set()
        for record in contents.records:
            if len(errors) >= _MOST_ERRORS:
                message = "was not read from here on, after {count:,} errors"
                problem = error("too-many-errors", message, count=len(errors), hint="Mend those first.")
                found.append((None, [problem.at(record.place)]))
                break
            try:
                character = reader.character(record)
            except SheetgenError as raised:
                errors.update(raised.problems)
                found.append((None, raised.problems))
            else:
                judged = check_character(character)
                self.loaded.check_only.update(filter(_is_check_only, judged))
                found.append((character, [*judged, *self._picture_problems(character)]))
        found.append((None, reader.notes))
        self.loaded.files.extend(reader.rules_files)
        self._games_met |= reader.games_met
        return found

    def keep(self, found: _Found) -> None:
        self.loaded.characters.extend(character for character, _ in found if character is not None)
        problems = dict.fromkeys(problem for _, problems in found for problem in problems)
        self.loaded.problems.extend(sorted(problems, key=_position))

    def _count_in(self, count: int, file: str) -> None:
        self._count += count
        if self._count > limits.CHARACTERS:
            message = "brings the characters to {count:,}, and the limit for one run is {limit:,}"
            raise _TooMany(error("too-many-in-run", message, count=self._count, limit=limits.CHARACTERS, file=file))

    def _picture_problems(self, character: Character) -> Sequence[Problem]:
        path = picture_path(character)
        if path in self._pictures:
            return ()
        try:
            picture_of(character)
        except SheetgenError as raised:
            return raised.problems
        if path is not None:
            self._pictures.add(path)
            self.loaded.files.append(path)
        return ()


def _files_in(folder: Path) -> list[Path]:
    """PDFs come last, since they are copies of what data files hold."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in READ_SUFFIXES and path.is_file()]
    except OSError as failure:
        reason = str(failure.strerror).lower()
        raise SheetgenError(error("unreadable", "cannot be read: {reason}", reason=reason, file=str(folder))) from None
    wanted = (path for path in paths if not path.name.startswith((".", "~$")) and not is_backup(path))
    return sorted(wanted, key=lambda path: (path.suffix.lower() == ".pdf", path.name.casefold(), path.name))


def _identity(character: Character) -> str:
    """The same for every copy, though the path of a picture changes with the file."""
    data = character.to_dict()
    return repr(data | {"portrait": True} if picture_name(character) else data)


def _is_check_only(problem: Problem) -> bool:
    """A note on a portrait says that another face will be drawn."""
    return problem.severity == "note" and problem.field != "portrait"


def _position(problem: Problem) -> tuple[str, str, int]:
    return problem.file or "", (problem.cell or "").rpartition("!")[0], problem.line or 0
