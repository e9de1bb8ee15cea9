"""The rule options and the house rules that are on offer, and putting characters under them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePath

from sheetgen.core.character import Character, character_of
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, error, locating
from sheetgen.core.words import suggest
from sheetgen.games import Game, ruleset_for
from sheetgen.games.house_rule_files import read_rules_upload
from sheetgen.games.rule_doubts import doubts_about
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.games import game_called, games_in
from sheetgen.workspace.items import File, Item, digest


@dataclass(frozen=True)
class Offer:
    """`id` is the name of a rule option, the key of an item, or a mark for rules that only characters carry."""

    id: str
    rules: HouseRules
    file: str = ""


def rules_on_offer(workspace: Workspace, games: Iterable[Game], carried: Iterable[HouseRules] = ()) -> list[Offer]:
    """Games may share the name of an option, and those offers then share an id."""
    by_id = {game.id: game for game in games}
    offers = [Offer(name, option) for game in by_id.values() for name, option in game.rule_options().items()]
    for item in sorted(workspace.items("rules"), key=lambda item: item.title):
        with suppress(SheetgenError):
            if item.game in by_id:
                offers.append(Offer(item.key, _read(workspace, item, by_id[item.game]), item.file))
    for rules in (each.as_given for each in carried):
        if rules.game in by_id and all(offer.rules != rules for offer in offers):
            offers.append(Offer(f"own-{digest([rules.name, rules.rules, rules.notes])[:6]}", rules))
    return offers


def offers_called(offers: Sequence[Offer], wanted: str) -> list[Offer]:
    """Never a path, as it might be for a command."""
    if found := [offer for offer in offers if offer.id == wanted]:
        return found
    hint = suggest(wanted, list(dict.fromkeys(offer.id for offer in offers if offer.rules.built_in)))
    message = "there is no rule option called {name:quoted}"
    raise SheetgenError(error("unknown-rule-option", message, name=wanted, hint=hint))


def keep_rules(workspace: Workspace, file: File, games: Sequence[Game] = ()) -> tuple[Item, list[Problem]]:
    """Keeps a file of house rules for one of these games, or for any. It replaces an earlier one of its name."""
    name, content = file
    own = [game for game in games_in(workspace) if game.definition and game.id.encode() in content]
    rules = read_rules_upload(name, content, games[0] if len(games) == 1 else next(iter(own), None))
    game = next((each for each in games if each.id == rules.game), None) or game_called(workspace, rules.game)
    if games and game not in games:
        message, titles = "these rules are for {other}, not {games:or}", [each.title for each in games]
        raise SheetgenError(error("rules-for-no-table", message, other=game.title, games=titles, file=name))
    ruleset_for(game, [rules])
    same = (each for each in workspace.items("rules") if (each.game, _name_of(each)) == (game.id, rules.name))
    if earlier := next(same, None):
        with workspace.changing(earlier.key, "replacing the file") as item:
            workspace.disk.write({item.file: content})
    else:
        stem, suffix = PurePath(name).stem, ".json" if name.lower().endswith(".json") else ".yaml"
        settings = {"name": rules.name}
        with workspace.creating("rules", rules.name, stem=stem, suffix=suffix, game=game.id, settings=settings) as item:
            workspace.disk.write({item.file: content})
    return item, list(doubts_about(rules, game))


def under_rules(character: Character, rules: Iterable[HouseRules], is_on: bool) -> Character:
    """The same character, with or without whichever of these rules are for its game."""
    own = list(character.ruleset.house_rules)
    for each in (each for each in rules if each.game == character.game):
        own = _with(own, each) if is_on else [other for other in own if other.as_given != each.as_given]
    if own == list(character.ruleset.house_rules):
        return character
    with locating(character=character.name):
        ruleset = ruleset_for(type(character.ruleset), own)
        return replace(character_of(ruleset, character.to_dict()), source=character.source)


def _with(own: Sequence[HouseRules], rules: HouseRules) -> list[HouseRules]:
    """They take the place of an older version of themselves."""
    updated = [rules if each.is_version_of(rules) else each for each in own]
    return updated if rules in updated else [*updated, rules]


def _name_of(item: Item) -> str:
    """Characters know the rules by this name, whatever the item is renamed to."""
    return str(item.settings.get("name", item.title))


def _read(workspace: Workspace, item: Item, game: Game) -> HouseRules:
    rules = read_rules_upload(item.file, workspace.disk.read(item.file), game)
    is_named_by_file = "name" in item.settings and ("name",) not in rules.record.places
    return replace(rules, name=_name_of(item)) if is_named_by_file else rules
