"""From the names that people give to the house rules that they mean. Every such name is resolved here."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from sheetgen.core.arguments import GameName, RuleSources, StrPath, one_or_many
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import fold, match, suggest
from sheetgen.formats.content import typed_path
from sheetgen.formats.documents import DOCUMENT_SUFFIXES
from sheetgen.games import Game, all_games, find_game, rule_option, ruleset_for
from sheetgen.games.house_rule_files import read_rules_file
from sheetgen.games.rule_doubts import doubts_about

RuleName = StrPath | HouseRules
"""The name of a rule option or of stored house rules, the path of a file, or rules that were read already."""
GivenRules = RuleName | Iterable[RuleName]

OF_ANOTHER_GAME = ("unknown-rule-option", "rules-of-other-game")
"""The codes by which `RuleFinder.find` says that a name is not one of this game's."""


@dataclass
class RuleFinder:
    """Finds the house rules that are named in one place: a call, or one file."""

    folder: Path | None = field(default_factory=Path)
    """Where paths start. With None, no path is followed."""
    known: Sequence[HouseRules] = ()
    """Rules that go by their names here, such as those that the file stores. They come before rule options."""
    files: list[Path] = field(default_factory=list)
    """Each file that was read."""
    notes: list[Problem] = field(default_factory=list)
    """What is doubtful in those files."""
    games_in_use: Callable[[], Iterable[Game]] = tuple
    """House rules may name any of these by its id. It is asked only for an id that is not built in."""

    def ruleset(self, game: Game, names: GivenRules) -> Ruleset[Any, Any]:
        return ruleset_for(game, [self.find(game, name) for name in one_or_many(names)])

    def find(self, game: Game, name: RuleName) -> HouseRules:
        """The rules of that name, which must be for this game."""
        found = self.find_for_any(name, game, [game])[0]
        if found.game != game.id:
            problem = error(
                "rules-of-other-game",
                "the house rules {name:quoted} are for {other}, not {game}",
                name=found.name,
                other=found.game,
                game=game.id,
            )
            raise SheetgenError(problem.at(found.record.locate(("game",))))
        return found

    def find_for_any(self, name: RuleName, game: Game | None = None, among: Sequence[Game] = ()) -> list[HouseRules]:
        """The rules of that name in each game that has them. `game` is for a file that names none."""
        if isinstance(name, HouseRules):
            return [name]
        if isinstance(name, str):
            found = [rules for each in among or all_games() if (rules := self._named(each, name))]
            if found:
                return found
            if not names_a_file(name):
                raise self._unknown(name, [game] if game else all_games())
        return [self._read(name, game)]

    def _named(self, game: Game, name: str) -> HouseRules | None:
        namesakes = (rules for rules in self.known if rules.game == game.id and fold(rules.name) == fold(name))
        return next(namesakes, None) or (None if names_a_file(name) else rule_option(game, name))

    def _read(self, name: StrPath, game: Game | None) -> HouseRules:
        if self.folder is None:
            raise SheetgenError(error("path-not-followed", "{path:quoted} did not come with the file", path=str(name)))
        path = typed_path(self.folder, name) if isinstance(name, str) else self.folder / name
        self.files.append(path)
        named: list[Game] = []

        def find(typed: str) -> Game:
            named.append(self._game_called(typed, path.parent))
            return named[0]

        rules = read_rules_file(path, game, find)
        self.notes += doubts_about(rules, named[0] if named else game or find_game(rules.game))
        return rules

    def _game_called(self, name: str, folder: Path) -> Game:
        try:
            return find_game(name, folder)
        except UsageError:
            if game := next((each for each in self.games_in_use() if match(name, {each.id: [each.title]})), None):
                return game
            raise

    def _unknown(self, name: str, games: Sequence[Game]) -> UsageError:
        ids = [game.id for game in games]
        names = [rules.name for rules in self.known if rules.game in ids]
        names += [option for game in games for option in game.rule_options()]
        hint = suggest(name, list(dict.fromkeys(names)))
        return UsageError(
            error("unknown-rule-option", "there is no rule option called {name:quoted}", hint=hint, name=name)
        )


def find_ruleset(game: GameName, rules: GivenRules = ()) -> Ruleset[Any, Any]:
    """The game of that name under the rules that a caller gave."""
    return RuleFinder().ruleset(find_game(game), rules)


def notes_on_rules(game: GameName, rules: GivenRules) -> list[Problem]:
    """What is doubtful in the files among them. Errors are left to whatever uses the rules."""
    finder = RuleFinder()
    with suppress(SheetgenError):
        for name in filter(names_a_file, (each for each in one_or_many(rules) if not isinstance(each, HouseRules))):
            finder.find(find_game(game), name)
    return finder.notes


def names_a_file(given: StrPath) -> bool:
    """Whether it is written as a path. A bare word is a name."""
    return not isinstance(given, str) or given.lower().endswith(DOCUMENT_SUFFIXES) or Path(given).name != given


def already_read(house_rules: Sequence[HouseRules]) -> RuleSources:
    """For giving uploaded rules to a public function, which takes them but does not promise to."""
    return cast(RuleSources, house_rules)
