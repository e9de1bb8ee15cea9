"""What a request says. A bad value becomes a problem beside its field, so that the page still shows what was typed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from sheetgen.api.games import Game, find_game, read_rules_upload, ruleset_for
from sheetgen.api.printing import PAPERS, Options, local_paper
from sheetgen.api.rolling import usable_seed
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number, to_text
from sheetgen.core.words import match, suggest
from sheetgen.web.uploads import Upload, recall_upload


def rule_options_of(games: Iterable[Game]) -> list[HouseRules]:
    return [option for game in games for option in game.rule_options().values()]


class Form:
    def __init__(self, values: MultiDict[str, str]) -> None:
        self.values = values
        self.problems: list[Problem] = []
        self._shown: set[Problem] = set()
        self._owners: dict[Problem, str] = {}
        """The field that uploaded the file which a problem lies in."""

    def __getitem__(self, name: str) -> str:
        """The value exactly as it was typed."""
        return self.values.get(name, "")

    def complain(self, name: str, *problems: Problem) -> None:
        """Puts problems beside a field."""
        self.problems += [replace(problem, field=name).at(Place()) for problem in problems]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in dict.fromkeys(self.problems) if problem.severity == "error"]

    def beside(self, name: str) -> list[Problem]:
        """The problems to show at one field."""
        return self._take(lambda problem: self._owners.get(problem, not problem.file and problem.field) == name)

    def from_files(self) -> list[Problem]:
        return self._take(lambda problem: bool(problem.file) and problem not in self._owners)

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
        except SheetgenError as raised:
            self.complain(name, *raised.problems)
            return ""

    def number(self, name: str, default: int, least: int, most: int) -> int:
        try:
            number = to_number(self[name].strip() or default, least)
            if number > most:
                raise SheetgenError(
                    error("too-big", "{value:,} is over the limit of {most:,}", value=number, most=most)
                )
        except SheetgenError as raised:
            self.complain(name, *raised.problems)
            return default
        return number

    def choice(self, name: str, known: Iterable[str], default: str | None = None) -> str:
        """One of the known values, by default the first."""
        options = list(known)
        found = match(self[name], options) if self[name] else None
        if self[name] and found is None:
            self.complain(
                name,
                error(
                    "not-offered", "{value:quoted} is not known", value=self[name], hint=suggest(self[name], options)
                ),
            )
        return found or (options[0] if default is None else default)

    def seed(self, name: str = "seed") -> int | str:
        try:
            return usable_seed(self[name])
        except SheetgenError as raised:
            self.complain(name, *raised.problems)
            return 0

    def upload(self, name: str) -> Upload | None:
        """The files whose key is the value."""
        upload = recall_upload(self[name])
        if upload:
            self.problems += upload.problems
        elif self[name]:
            self.complain(
                name,
                error("upload-forgotten", "that file is no longer in memory", hint="Choose it again, or remove it."),
            )
        return upload

    def rules(self, games: Sequence[Game]) -> list[HouseRules]:
        return [*self._rule_options(games), *self.house_rules(games)]

    def house_rules(self, games: Sequence[Game]) -> list[HouseRules]:
        """The uploaded ones. Each must be for one of these games."""
        upload, overlays = self.upload("house"), []
        for name, content in upload.files if upload else ():
            try:
                overlay = read_rules_upload(name, content, games[0] if len(games) == 1 else None)
                game = find_game(overlay.game)
                if game not in games:
                    message, titles = "these rules are for {other}, not {games:or}", [each.title for each in games]
                    raise SheetgenError(error("rules-for-no-table", message, other=game.title, games=titles, file=name))
                ruleset_for(game, [overlay])
                overlays.append(overlay)
            except SheetgenError as raised:
                self.problems += raised.problems
                self._owners |= dict.fromkeys(raised.problems, "house")
        return overlays

    def _rule_options(self, games: Iterable[Game]) -> list[HouseRules]:
        """Only options that ship with a game: the API would take any other word for a path."""
        offered = rule_options_of(games)
        names = list(dict.fromkeys(option.name for option in offered))
        wanted = list(dict.fromkeys(filter(None, self.values.getlist("rules"))))
        for unknown in (each for each in wanted if each not in names):
            self.complain(
                "rules",
                error(
                    "unknown-rule-option",
                    "there is no rule option called {name:quoted}",
                    name=unknown,
                    hint=suggest(unknown, names),
                ),
            )
        return [option for each in wanted for option in offered if option.name == each]

    def ruleset(self, game: Game) -> Ruleset[Any, Any]:
        try:
            return ruleset_for(game, self.rules([game]))
        except SheetgenError as raised:
            self.complain("rules", *raised.problems)
            return ruleset_for(game)

    def options(self) -> Options:
        paper = self.choice("paper", PAPERS, local_paper())
        return Options(
            paper=paper, mono=self.flag("mono"), large_print=self.flag("large_print"), tagged=self.flag("tagged")
        )
