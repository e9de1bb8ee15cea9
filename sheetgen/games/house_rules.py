"""Finding a game under rule options and house-rules files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, cast

from sheetgen.core.arguments import RuleSources, StrPath, one_or_many
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import quoted, suggest
from sheetgen.formats.content import read_bytes
from sheetgen.formats.documents import DOCUMENT_SUFFIXES, read_record
from sheetgen.games import Game, find_game, rule_option, ruleset_for
from sheetgen.games.house_rule_files import BLANK, read_overlay

GivenRules = RuleSources | Iterable[HouseRules]
"""Inside sheetgen, rules may also have been read already."""


def already_read(overlays: Sequence[HouseRules]) -> RuleSources:
    """For giving uploaded rules to a public function, which takes them but does not promise to."""
    return cast(RuleSources, overlays)


def find_ruleset(game: str, rules: GivenRules = ()) -> Ruleset[Any, Any]:
    found = find_game(game)
    return ruleset_for(found, read_house_rules(found, rules))


def read_house_rules(game: Game, rules: GivenRules) -> list[HouseRules]:
    """The overlays for names of rule options and paths of house-rules files, each once."""
    overlays: list[HouseRules] = []
    for given in one_or_many(rules):
        overlay = given if isinstance(given, HouseRules) else _option_or_file(game, given)
        if overlay.game != game.id:
            problem = Problem(f"the house rules {quoted(overlay.name)} are for {overlay.game}, not {game.id}")
            raise SheetgenError(problem.at(overlay.record.locate(("game",))))
        if overlay not in overlays:
            overlays.append(overlay)
    return overlays


def read_rules_file(path: Path, game: Game | None = None) -> HouseRules:
    return read_rules_upload(str(path), read_bytes(path), game)


def read_rules_upload(name: str, content: bytes, game: Game | None = None) -> HouseRules:
    """`game` stands in where the file names none."""
    return read_overlay(read_record(name, content, BLANK), game, Path(name).stem)


def names_a_file(given: StrPath) -> bool:
    """Whether it is written as a path. A bare word is first tried as a rule option."""
    return not isinstance(given, str) or given.lower().endswith(DOCUMENT_SUFFIXES) or Path(given).name != given


def unknown_option(name: str, options: Sequence[str]) -> UsageError:
    hint = f"{suggest(name, options)} For your own house rules, give the path of their file."
    return UsageError(f"there is no rule option called {quoted(name)}", hint)


def _option_or_file(game: Game, given: StrPath) -> HouseRules:
    if names_a_file(given):
        return read_rules_file(Path(given), game)
    if option := rule_option(game, str(given)):
        return option
    raise unknown_option(str(given), list(game.rule_options()))
