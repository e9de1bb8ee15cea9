"""Taking a command line as people type it, and saying how to mend one that cannot be taken."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from sheetgen.core.problems import SheetgenError
from sheetgen.core.words import listed, quoted

if TYPE_CHECKING:
    from sheetgen.core.arguments import RuleSources


class Command(click.Command):
    """Reads a game's title typed without quotes, and explains any other word that is left over."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            spare = super().parse_args(ctx, args)
        except click.MissingParameter as missing:
            name = missing.param and missing.param.name
            if name in ("game", "kind"):
                ctx.fail(f"{missing.format_message()} The games are {games_listed()}.")
            if name == "verb":
                ctx.fail(f"{missing.format_message()} `sheetgen games GAME` lists what can be recorded.")
            raise
        named = next((key for key in ("kind", "game") if self._has(key, click.Argument)), None)
        for length in range(len(spare), 0, -1):
            if named and is_game(title := " ".join([ctx.params[named], *spare[:length]])):
                ctx.params[named], spare = title, spare[length:]
                break
        if spare and not ctx.resilient_parsing:
            ctx.fail(f"did not expect {quoted(' '.join(spare))}. {self._hint(spare[0])}")
        return []

    def invoke(self, ctx: click.Context) -> Any:
        """Commands that read files get the notes on their house rules with all the others."""
        result = super().invoke(ctx)
        if ctx.params.get("rules") and self._has("game", click.Argument):
            from sheetgen.api.games import notes_on_rules
            from sheetgen.cli.console import show_notes

            show_notes(notes_on_rules(ctx.params["game"], ctx.params["rules"]))
        return result

    def _has(self, name: str, kind: type[click.Parameter] = click.Option) -> bool:
        return any(param.name == name and isinstance(param, kind) for param in self.params)

    def _hint(self, word: str) -> str:
        if word.startswith(("–", "—")):
            return "Type its dash again: a word processor has made it a long one."
        if word.isdecimal() and self._has("count"):
            return f"For that many, write -n {word}."
        if "=" in word and self._has("choices"):
            return "Write --set before each choice."
        if self._has("game") and is_game(word):
            return f"Write --game {word}."
        for param in self.params:
            if isinstance(param.type, click.Choice) and word.lower() in param.type.choices:
                return f"Write {param.opts[0]} {word}."
        if self._has("deck"):
            return f"For a deck, write --deck {word}."
        return 'Put quotes around anything that holds a space, "like this".'


def is_game(name: str) -> bool:
    from sheetgen.api.games import find_game

    with suppress(SheetgenError):
        find_game(name)
        return True
    return False


def games_listed() -> str:
    from sheetgen.api.games import all_games

    return listed(game.id for game in all_games())


def read_rules(game: str, rules: Sequence[str]) -> RuleSources:
    """Given files, a public function would warn of what `Command.invoke` shows as notes."""
    from sheetgen.api.games import already_read, find_ruleset

    return already_read(find_ruleset(game, rules).house_rules) if rules else ()
