"""What a request says. A bad value becomes a problem beside its field, so that the page still shows what was typed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from sheetgen.api.options import Options, local_paper
from sheetgen.api.rolling import usable_seed
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import BadValue, to_number, to_text
from sheetgen.core.words import match, quoted, suggest
from sheetgen.games import Game, ruleset_for
from sheetgen.render.style import PAPERS


def rule_options_of(games: Iterable[Game]) -> list[HouseRules]:
    return [option for game in games for option in game.rule_options().values()]


class Form:
    def __init__(self, values: MultiDict[str, str]) -> None:
        self.values = values
        self.problems: list[Problem] = []
        self._shown: set[Problem] = set()

    def __getitem__(self, name: str) -> str:
        """The value exactly as it was typed."""
        return self.values.get(name, "")

    def complain(self, name: str | None, message: str, hint: str | None = None) -> None:
        self.problems.append(Problem(message, field=name, hint=hint))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in dict.fromkeys(self.problems) if problem.severity == "error"]

    def beside(self, name: str) -> list[Problem]:
        """The problems to show at one field."""
        return self._take(lambda problem: problem.field == name and not problem.file)

    def from_files(self) -> list[Problem]:
        return self._take(lambda problem: bool(problem.file))

    def _take(self, wanted: Callable[[Problem], bool]) -> list[Problem]:
        found = list(filter(wanted, dict.fromkeys(self.problems)))
        self._shown.update(found)
        return found

    def unshown(self) -> list[Problem]:
        """The problems that no field has taken."""
        return [problem for problem in dict.fromkeys(self.problems) if problem not in self._shown]

    def query(self, changes: Mapping[str, object] | None = None, only: Iterable[str] | None = None) -> str:
        """The form as the end of an address. A change to None removes a value."""
        changes, wanted = changes or {}, set(self.values if only is None else only)
        pairs = [pair for pair in self.values.items(multi=True) if pair[0] in wanted and pair[0] not in changes]
        query = urlencode([pair for pair in [*pairs, *changes.items()] if pair[1] not in (None, "")])
        return query and f"?{query}"

    def flag(self, name: str) -> bool:
        return self[name].lower() not in ("", "0", "off", "no", "false")

    def text(self, name: str) -> str:
        try:
            return to_text(self[name])
        except BadValue as bad:
            self.complain(name, str(bad), bad.hint)
            return ""

    def number(self, name: str, default: int, least: int, most: int) -> int:
        try:
            number = to_number(self[name].strip() or default, least)
            if number > most:
                raise BadValue(f"{number:,} is over the limit of {most:,}")
        except BadValue as bad:
            self.complain(name, str(bad), bad.hint)
            return default
        return number

    def choice(self, name: str, known: Iterable[str], default: str | None = None) -> str:
        """One of the known values, by default the first."""
        options = list(known)
        found = match(self[name], options) if self[name] else None
        if self[name] and found is None:
            self.complain(name, f"{quoted(self[name])} is not known", suggest(self[name], options))
        return found or (options[0] if default is None else default)

    def seed(self, name: str = "seed") -> int | str:
        try:
            return usable_seed(self[name])
        except SheetgenError as error:
            self.complain(name, error.problems[0].message, error.problems[0].hint)
            return 0

    def rule_options(self, games: Iterable[Game], name: str = "rules") -> list[HouseRules]:
        """Only options that ship with a game: the API would take any other word for a path."""
        offered = rule_options_of(games)
        names = list(dict.fromkeys(option.name for option in offered))
        wanted = list(dict.fromkeys(filter(None, self.values.getlist(name))))
        for unknown in (each for each in wanted if each not in names):
            self.complain(name, f"there is no rule option called {quoted(unknown)}", suggest(unknown, names))
        return [option for each in wanted for option in offered if option.name == each]

    def ruleset(self, game: Game) -> Ruleset[Any, Any]:
        try:
            return ruleset_for(game, self.rule_options([game]))
        except SheetgenError as error:
            for problem in error.problems:
                self.complain("rules", problem.message, problem.hint)
            return ruleset_for(game)

    def options(self) -> Options:
        paper = self.choice("paper", PAPERS, local_paper())
        return Options(
            paper=paper, mono=self.flag("mono"), large_print=self.flag("large_print"), tagged=self.flag("tagged")
        )
