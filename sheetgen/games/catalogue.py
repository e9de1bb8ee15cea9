"""What each game offers."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheetgen.core.common_verbs import verbs_of
from sheetgen.core.fields import Field
from sheetgen.games import Game, ruleset_for
from sheetgen.games.decks import decks_of


@dataclass(frozen=True)
class GameInfo:
    """Each map gives a line of help for every name. Defaults come first."""

    id: str
    title: str
    methods: Mapping[str, str]
    choices: Mapping[str, str]
    rule_options: Mapping[str, str]
    decks: Mapping[str, str]
    verbs: Mapping[str, str]


def game_info(game: Game) -> GameInfo:
    ruleset = ruleset_for(game)
    keys = [*ruleset.choice_fields.leaves(), *ruleset.fields.leaves()]
    return GameInfo(
        id=game.id,
        title=game.title,
        methods=dict(game.methods),
        choices={key.path: _help(key) for key in keys if not key.about.recorded and not key.path.startswith("now.")},
        rule_options={name: option.about for name, option in game.rule_options().items()},
        decks=decks_of(game),
        verbs={f"{name} {verb.usage}".strip(): verb.help for name, verb in verbs_of(game).items()},
    )


def _help(key: Field) -> str:
    if key.bounds and key.kind == "number":
        return f"{key.bounds[0]}..{key.bounds[1]}"
    return "|".join(key.choices) if 0 < len(key.choices) <= 6 else ""
