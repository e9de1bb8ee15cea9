"""What a file stores beside its characters, so that they open anywhere. Every format and form goes through here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import fold, match
from sheetgen.games import Game, built_in_packages, find_game
from sheetgen.games.house_rule_files import read_house_rules
from sheetgen.games.house_rules import RuleFinder

STORED_KEYS = ("games", "house_rules")
"""Beside `characters`, each of these holds a list of maps. In a spreadsheet, each is a column."""

_MOST_GAMES = 50
_STORED_AS = "stored_as"
"""Names a further version of a game, for the characters that were made after its file was edited."""


class StoredRules:
    """The house rules of one file, and its games that came from files, each under a name of its own."""

    def __init__(self) -> None:
        self.games: dict[str, Game] = {}
        self.house_rules: list[HouseRules] = []
        self._names: dict[int, tuple[HouseRules, str]] = {}
        """By identity, the rules that were stored, and the name that they got."""
        self._options: set[tuple[str, str]] = set()

    # Reading

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], place: Place) -> StoredRules:
        """The reverse of `to_dict`."""
        stored = cls()
        for key in STORED_KEYS:
            for item in data.get(key, ()):
                stored.read(key, Record(item, place))
        return stored

    def read(self, key: str, record: Record) -> None:
        """Takes in one item of the list under one of `STORED_KEYS`."""
        if key == "games":
            self._read_game(record)
        else:
            self._read_rules(record)

    def _read_game(self, record: Record) -> None:
        from sheetgen.games.game_file.files import stored_game

        if len(self.games) >= _MOST_GAMES:
            raise SheetgenError(_too_many_games().at(record.place))
        game = stored_game(record.without({_STORED_AS}))
        name = stored_name(record.data)
        if self.games.setdefault(name, game).definition != game.definition:
            message = "two different games are called {name:quoted}"
            hint = f"Add “{_STORED_AS}: {name} (2)” to one, and give its characters that as their game."
            raise SheetgenError(error("games-named-alike", message, hint=hint, name=name).at(record.place))

    def _read_rules(self, record: Record) -> None:
        own_game = next((game for game in self.games.values() if game.id == record.data.get("game")), None)
        rules = read_house_rules(record, own_game, "house rules", stored=True)
        namesake = self._called(rules.game, rules.name)
        if namesake is None:
            self.house_rules.append(rules)
        elif namesake != rules:
            problem = error(
                "rules-named-alike",
                "two different house rules are called {name:quoted}",
                hint="Rename one.",
                name=rules.name,
            )
            raise SheetgenError(problem.at(record.place))

    def game(self, name: str, folder: Path | None = None) -> Game:
        """The game that a character of this file names."""
        return self.own_game(name) or find_game(name, folder)

    def own_game(self, name: str) -> Game | None:
        """By its name here, or by a title that is none of sheetgen's own ids."""
        titles = {
            key: [] if match(game.title, built_in_packages()) else [game.title] for key, game in self.games.items()
        }
        return self.games.get(name) or self.games.get(match(name, titles) or "")

    def ruleset(self, character: Mapping[str, Any]) -> Ruleset[Any, Any]:
        """The reverse of `keys_of`."""
        game = self.game(str(character.get("game")))
        return RuleFinder(None, self.house_rules).ruleset(game, character.get("rules", ()))

    # Writing

    @classmethod
    def of(cls, rulesets: Iterable[Ruleset[Any, Any]]) -> StoredRules:
        stored = cls()
        stored.add(rulesets)
        return stored

    def add(self, rulesets: Iterable[Ruleset[Any, Any]]) -> None:
        """Stores what these rulesets need. What is stored already keeps its name."""
        distinct = dict.fromkeys(rulesets)
        for game in (type(ruleset) for ruleset in distinct if ruleset.definition is not None):
            if self._name_of(game) is None:
                if len(self.games) >= _MOST_GAMES:
                    raise SheetgenError(_too_many_games())
                names = chain([game.id], (f"{game.id} ({number})" for number in count(2)))
                self.games[next(name for name in names if name not in self.games)] = game
        used = [rules for ruleset in distinct for rules in ruleset.house_rules]
        self._options |= {(rules.game, fold(rules.name)) for rules in used if rules.built_in}
        for rules in used:
            self._names[id(rules)] = rules, rules.name if rules.built_in else self._store(rules)

    def keys_of(self, ruleset: Ruleset[Any, Any]) -> dict[str, Any]:
        """The `game` and `rules` of a character in this file. Its ruleset must have been added."""
        names = [self._names[id(rules)][1] for rules in ruleset.house_rules]
        game = {"game": self.name_for(ruleset)}
        return {**game, "rules": names} if names else game

    def name_for(self, ruleset: Ruleset[Any, Any]) -> str:
        return self._name_of(type(ruleset)) or ruleset.id

    def to_dict(self, character: Mapping[str, Any] | None = None) -> dict[str, list[dict[str, Any]]]:
        """The lists to write, by key: all of them, or what a character with these `game` and `rules` needs."""
        games = {name: game for name, game in self.games.items() if character is None or name == character["game"]}
        played = character and (games[character["game"]].id if games else character["game"])
        needed = [
            _as_stored(rules)
            for rules in self.house_rules
            if character is None or (rules.game == played and rules.name in character.get("rules", ()))
        ]
        described = [
            {**({} if name == game.id else {_STORED_AS: name}), **(game.definition or {})}
            for name, game in games.items()
        ]
        return {key: items for key, items in zip(STORED_KEYS, (described, needed), strict=True) if items}

    def _name_of(self, game: Game) -> str | None:
        same = (name for name, own in self.games.items() if own.definition == game.definition)
        return next(same, None)

    def _store(self, rules: HouseRules) -> str:
        """Different rules get different names, so that each character finds its own again."""
        named, number = rules, 1
        while (rules.game, fold(named.name)) in self._options or (
            self._called(rules.game, named.name) not in (None, named)
        ):
            number += 1
            named = replace(rules, name=f"{rules.name} ({number})")
        if named not in self.house_rules:
            self.house_rules.append(named)
        return named.name

    def _called(self, game: str, name: str) -> HouseRules | None:
        return next((each for each in self.house_rules if (each.game, fold(each.name)) == (game, fold(name))), None)


def stored_name(game: Mapping[str, Any]) -> str:
    """What the characters of a file call one of its `games`."""
    keys = {fold(key): str(value) for key, value in game.items() if isinstance(value, str | int)}
    return keys.get(fold(_STORED_AS)) or keys.get("id", "").strip().lower()


def is_stored(key: str, value: Any) -> bool:
    """A column headed “Games” may as well be one of the user's own."""
    return fold(key) != "games" or not isinstance(value, str) or value.lstrip().startswith(("[", "{"))


def _too_many_games() -> Problem:
    return error("too-many-games", "a file of characters can hold at most {limit} games", limit=_MOST_GAMES)


def _as_stored(rules: HouseRules) -> dict[str, Any]:
    about = {"about": rules.about} if rules.about else {}
    notes = {"notes": list(rules.notes)} if rules.notes else {}
    return {"name": rules.name, "game": rules.game, **about, **notes, "rules": dict(rules.rules)}
