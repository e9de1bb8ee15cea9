"""Reading such an address. A bad value is told beside the control that has taken its place."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from werkzeug.datastructures import MultiDict

from sheetgen.api.games import Game, ruleset_for
from sheetgen.api.rolling import usable_seed
from sheetgen.api.workspace import File, Workspace, keep_rules, offers_called, read_party, rules_on_offer
from sheetgen.core import limits
from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.memory import Memory
from sheetgen.core.problems import Problem, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import fresh_seed
from sheetgen.web.form import Form, choice_from, is_on, number_from
from sheetgen.web.pages.page import Page
from sheetgen.web.print_options import OF_THE_PRINTER, PRINT_OPTIONS

_UPLOADS = Memory[Sequence[File]](64, 2 * limits.PDF_BYTES, lambda files: sum(len(content) for _, content in files))


def key_for_files(files: Sequence[File]) -> str:
    """By which an address can name them, for as long as they stay in memory."""
    _UPLOADS.keep(key := secrets.token_urlsafe(12), files)
    return key


@dataclass
class Query:
    workspace: Workspace
    values: MultiDict[str, str]
    form: Form = field(default_factory=Form)
    unreadable: list[Problem] = field(default_factory=list)
    """The errors in its files of characters, which their page shows by itself."""

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def is_bare(self) -> bool:
        """It describes nothing, and only asks for something new."""
        return self.values.keys() <= {"like"}

    def flag(self, name: str) -> bool:
        return is_on(self[name])

    def number(self, name: str, default: int, least: int, most: int, place: str = "") -> int:
        with self.form.trying(place or name):
            return number_from(self[name], least, most) if self[name].strip() else default
        return default

    def seed(self, name: str = "seed") -> int | str:
        with self.form.trying(name, self[name]):
            return usable_seed(self[name]) if self[name].strip() else fresh_seed()
        return 0

    def method(self, game: Game) -> str:
        with self.form.trying("method"):
            return choice_from(self["method"] or next(iter(game.methods)), game.methods)
        return next(iter(game.methods))

    def files(self, name: str, place: str) -> Sequence[File]:
        if (files := _UPLOADS.recall(self[name])) is None and self[name]:
            self.form.tell(
                place, [error("upload-forgotten", "that file is no longer in memory", hint="Choose it again.")]
            )
        return files or ()

    def rule_ids(self, games: Sequence[Game]) -> list[str]:
        """The rule options that it names and its uploaded house rules, or else those of the item that it is `like`."""
        if (like := self.workspace.find(self["like"])) and not like.is_deleted and like.file:
            in_use = read_party(self.workspace, like).rules
            return [
                offer.id for rules in in_use for offer in rules_on_offer(self.workspace, games) if offer.rules == rules
            ]
        ids, offers = [], rules_on_offer(self.workspace, games)
        for name in dict.fromkeys(filter(None, self.values.getlist("rules"))):
            with self.form.trying("rule."):
                ids.append(offers_called(offers, name)[0].id)
        for file in self.files("house", "drop.rules"):
            with self.form.trying("drop.rules"):
                ids.append(keep_rules(self.workspace, file, games)[0].key)
        return ids

    def ruleset(self, game: Game) -> Ruleset[Any, Any]:
        ids = self.rule_ids([game])
        offers = {offer.id: offer.rules for offer in rules_on_offer(self.workspace, [game])}
        with self.form.trying("rule."):
            return ruleset_for(game, [offers[each] for each in ids])
        return ruleset_for(game)

    def print_option(self, name: str) -> str:
        """As typed. New work starts with some as they were last chosen."""
        return self.workspace.recent().get(name, "") if self.is_bare and name in OF_THE_PRINTER else self[name]

    def language(self) -> str:
        with self.form.trying("print.language"):
            return PRINT_OPTIONS["language"].read(self.print_option("language")) or ENGLISH
        return ENGLISH

    def set_printing(self, page: Page) -> None:
        for name in PRINT_OPTIONS:
            if typed := self.print_option(name):
                page.edit(f"print.{name}", typed)
        self.form.values |= {f"view.{name}": self[name] for name in ("show", "page")}
