"""Reading characters from files, folders and uploads, with everything that is wrong with them."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.arguments import GameName, one_or_many
from sheetgen.core.character import Character
from sheetgen.core.checking import check_character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError, collecting, error, locating, note
from sheetgen.formats.content import read_bytes
from sheetgen.formats.kinds import READ_SUFFIXES, kind_of
from sheetgen.formats.pictures import picture_of, picture_path
from sheetgen.games import Game, find_game, ruleset_for
from sheetgen.games.edited_games import following
from sheetgen.games.house_rules import GivenRules, RuleFinder
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import NotCharacters, read_contents
from sheetgen.storage.copies import Copies, is_equal_copy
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
    game: Game | None = None
    given: Sequence[HouseRules] = ()
    """The game and the house rules that the caller named."""
    games: Sequence[Game] = ()
    """Those that were checked, since their own files were named."""

    @property
    def notes(self) -> list[Problem]:
        """What was guessed or left out in reading."""
        return [problem for problem in self.problems if problem.severity == "note" and problem not in self.check_only]

    def without_retired(self) -> "Loaded":
        """For printing. Where all have retired, they must be what is wanted."""
        retired = [character.name for character in self.characters if character.profile.retired]
        if len(retired) in (0, len(self.characters)):
            return self
        left_out = note("retired-left-out", "left out {names:and}, who retired", names=retired)
        playing = [character for character in self.characters if not character.profile.retired]
        return replace(self, characters=playing, problems=[*self.problems, left_out])

    def warnings(self, strict: bool = False) -> list[Problem]:
        """Broken rules, which referees may allow, and `notes`. Raises if there is worse."""
        faults = [problem for problem in self.problems if problem.severity != "note"]
        if any(strict or problem.severity == "error" for problem in faults):
            raise SheetgenError(faults)
        return [problem for problem in self.problems if problem not in self.check_only]


def read_paths(
    paths: Sequence[Path],
    game: GameName | None = None,
    rules: GivenRules = (),
    *,
    every_copy: bool = False,
    check_games: bool = False,
) -> Loaded:
    """`game` is for characters that name none, and each of `rules` applies to the games that it fits.

    A character that is in several files is read once, unless `every_copy` is wanted. Bad input is reported in the
    result. Only an unknown game or rule option raises, as UsageError.
    """
    run = _Run(find_game(game) if game else None, every_copy)
    with run.reporting():
        run.take_rules(rules, lambda: _games_of(read_paths(paths, check_games=check_games)))
        for path in paths:
            if os.path.isdir(path):  # noqa: PTH112 (`is_dir` raises at a name that is too long)
                run.read_folder(path)
            else:
                with run.going_on(), run.checking_a_game(path) if check_games else nullcontext():
                    run.keep(path, run.read_path(path))
    return run.loaded()


def read_upload(name: str, content: bytes, game: GameName | None = None, rules: Sequence[HouseRules] = ()) -> Loaded:
    """Like `read_paths`, but follows no path at all."""
    return _read_one(_Run(find_game(game) if game else None), name, content, None, rules)


def read_content(path: Path, content: bytes, game: GameName | None = None, rules: GivenRules = ()) -> Loaded:
    """Like `read_paths`, for a file whose bytes are in hand. Each character stays in its own version of `game`."""
    run = _Run(find_game(game) if game else None, follows_game=False)
    return _read_one(run, str(path), content, path.parent, rules)


def _games_of(loaded: Loaded) -> list[Game]:
    return [*loaded.games, *dict.fromkeys(type(character.ruleset) for character in loaded.characters)]


def _read_one(run: "_Run", name: str, content: bytes, folder: Path | None, rules: GivenRules) -> Loaded:
    with run.reporting():
        run.take_rules(rules, lambda: _games_of(_read_one(_Run(None), name, content, folder, ())))
        run.keep(name, run.read(name, content, folder))
    return run.loaded()


class _TooMany(SheetgenError):
    """Ends the whole run."""


@dataclass
class _Found:
    """What one file gave."""

    characters: list[tuple[Character, list[Problem]]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """Those that belong to none of these characters."""


@dataclass
class _Run:
    game: Game | None
    every_copy: bool = False
    follows_game: bool = True
    _games: list[Game] = field(default_factory=list)
    _found: list[_Found] = field(default_factory=list)
    _copies: Copies = field(default_factory=Copies)
    _files: list[Path] = field(default_factory=list)
    _asked: list[list[HouseRules]] = field(default_factory=list)
    """For each name of rules that the caller gave, those rules in each game that has them."""
    _check_only: set[Problem] = field(default_factory=set)
    _games_met: set[str] = field(default_factory=set)
    _real_paths: set[str] = field(default_factory=set)
    _sound_pictures: set[Path | bytes] = field(default_factory=set)

    def loaded(self) -> Loaded:
        """A copy that was not used has no problems."""
        used, problems = {id(character) for character in self._copies.characters}, []
        for found in self._found:
            own = (problem for character, its in found.characters if id(character) in used for problem in its)
            problems += sorted(dict.fromkeys([*found.problems, *own]), key=_position)
        problems += self._copies.notes
        return Loaded(
            self._copies.characters, problems, self._files, self._check_only, self.game, self._given, self._games
        )

    def take_rules(self, rules: GivenRules, games_in_use: Callable[[], Iterable[Game]]) -> None:
        finder = RuleFinder(files=self._files, games_in_use=games_in_use)
        self._asked = [finder.find_for_any(name, self.game) for name in one_or_many(rules)]
        self._tell(*finder.notes)

    @property
    def _given(self) -> list[HouseRules]:
        return [rules for named in self._asked for rules in named]

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except UsageError:
            raise
        except SheetgenError as raised:
            self._tell(*raised.problems)
        else:
            self._tell(*filter(None, map(self._unused, self._asked)))

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """A file that cannot be read does not stop the others from being read."""
        try:
            yield
        except _TooMany:
            raise
        except SheetgenError as raised:
            self._tell(*raised.problems)

    @contextmanager
    def checking_a_game(self, path: Path) -> Iterator[None]:
        """A file that turns out to be a game is held against the format, and so are any house rules for it."""
        try:
            yield
        except NotCharacters as raised:
            if raised.problems[0].code != "is-a-game":
                raise
            self._games.append(game := find_game(path))
            self._games_met.add(game.id)
            ruleset_for(game, [rules for rules in self._given if rules.game == game.id])

    def _tell(self, *problems: Problem) -> None:
        self._found.append(_Found(problems=list(problems)))

    def _unused(self, named: Sequence[HouseRules]) -> Problem | None:
        games = [rules.game for rules in named]
        if not self._games_met or self._games_met.intersection(games):
            return None
        message = "the rules {name:quoted} are for {games:and}, and no character here is"
        return error("rules-unused", message, name=named[0].name, games=games).at(named[0].record.locate(("game",)))

    def read_folder(self, folder: Path) -> None:
        """Reads the files directly inside, and passes over those that hold something else."""
        told = len(self._found)
        stems: set[str] = set()
        for path in _files_in(folder):
            with self.going_on(), suppress(NotCharacters):
                found = self.read_path(path)
                if path.suffix.lower() == ".pdf" and path.stem in stems and not self.every_copy:
                    self._pass_over(path, [character for character, _ in found.characters])
                else:
                    stems.add(path.stem)
                    self.keep(path, found)
        if len(self._found) == told:
            self._tell(error("empty-folder", "has no files of characters", file=str(folder)))

    def _pass_over(self, pdf: Path, characters: Sequence[Character]) -> None:
        """A PDF beside a data file of its name is a printout of that file, which may have been edited since."""
        pairs = zip(characters, self._copies.positions_of(characters), strict=True)
        if count := sum(at is None or not is_equal_copy(self._copies.characters[at], each) for each, at in pairs):
            message = "was passed over, but differs from the file beside it in {count:#character}"
            self._tell(note("pdf-differs", message, count=count, hint="Name it to read it.", file=str(pdf)))

    def read_path(self, path: Path) -> _Found:
        content = read_bytes(path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.DATA_BYTES)
        if os.path.realpath(path) in self._real_paths:
            return _Found()
        found = self.read(str(path), content, path.parent)
        self._real_paths.add(os.path.realpath(path))
        self._files.append(path)
        return found

    def read(self, file: str, content: bytes, folder: Path | None) -> _Found:
        parts = (
            read_pdf_contents(file, content)
            if kind_of(file, content) == "pdf"
            else [read_contents(file, content, self.game)]
        )
        _check_count(sum(len(contents.records) for contents in parts), file)
        found = _Found()
        for contents in parts:
            reader = CharacterReader(contents, folder, self.game, self._given)
            found.problems += contents.problems
            self._read_records(reader, found)
            found.problems += reader.notes
            self._files += reader.rules_files
            self._games_met |= reader.games_met
        return found

    def _read_records(self, reader: CharacterReader, found: _Found) -> None:
        errors: dict[Problem, None] = {}
        for record in reader.contents.records:
            if len(errors) >= _MOST_ERRORS:
                message = "was not read from here on, after {count:,} errors"
                errors[
                    error("too-many-errors", message, count=len(errors), hint="Mend those first.").at(record.place)
                ] = None
                break
            try:
                character = reader.character(record)
            except SheetgenError as raised:
                errors |= dict.fromkeys(raised.problems)
                continue
            character = following(character, self.game if self.follows_game else None, found.problems)
            judged = reader.located(character.ruleset, record, check_character(character))
            self._check_only.update(filter(_is_check_only, judged))
            with collecting(judged):
                self._check_picture(character)
            found.characters.append((character, judged))
        found.problems += errors

    def keep(self, file: Path | str, found: _Found) -> None:
        characters = [character for character, _ in found.characters]
        self._found.append(found)
        if self.every_copy:
            self._copies.characters += characters
        else:
            self._copies.add_file(characters)
        _check_count(len(self._copies.characters), str(file))

    def _check_picture(self, character: Character) -> None:
        """Opens it as printing will."""
        path = picture_path(character)
        if (path or character.source.picture) in self._sound_pictures or (picture := picture_of(character)) is None:
            return
        from sheetgen.render.photos import load_photo

        with locating(character.source.locate("portrait"), "portrait", character.name):
            load_photo(picture)
        self._sound_pictures.add(path or picture)
        self._files += filter(None, [path])


def _check_count(count: int, file: str) -> None:
    if count > limits.CHARACTERS:
        raise _TooMany(too_many_in_run(count, file))


def too_many_in_run(count: int, file: str) -> Problem:
    message = "brings the characters to {count:,}, and the limit for one run is {limit:,}"
    return error("too-many-in-run", message, count=count, limit=limits.CHARACTERS, file=file)


def _files_in(folder: Path) -> list[Path]:
    """PDFs come last, since they are copies of what data files hold."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in READ_SUFFIXES and path.is_file()]
    except OSError as failure:
        reason = str(failure.strerror).lower()
        raise SheetgenError(error("unreadable", "cannot be read: {reason}", reason=reason, file=str(folder))) from None
    wanted = (path for path in paths if not path.name.startswith((".", "~$")) and not is_backup(path))
    return sorted(wanted, key=lambda path: (path.suffix.lower() == ".pdf", path.name.casefold(), path.name))


def _is_check_only(problem: Problem) -> bool:
    """A note on a portrait says that another face will be drawn."""
    return problem.severity == "note" and problem.field != "portrait"


def _position(problem: Problem) -> tuple[str, str, int]:
    return problem.file or "", (problem.cell or "").rpartition("!")[0], problem.line or 0
