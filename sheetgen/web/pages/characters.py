"""What the pages of a party's characters share: which one is shown, and what is printed of them."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from sheetgen.api.games import Game
from sheetgen.api.printing import handout, sheets
from sheetgen.api.referee import adventure
from sheetgen.api.workspace import (
    Offer,
    Party,
    changing_party,
    games_in,
    read_event,
    read_party,
    rerolling,
    rules_on_offer,
)
from sheetgen.core.character import Character
from sheetgen.core.streams import fresh_seed
from sheetgen.web.orders import Order, Printed, facts_of
from sheetgen.web.pages.page import Page
from sheetgen.web.print_options import OF_THE_PRINTER

LISTED = 50
"""Characters on one page."""


class CharactersPage(Page):
    _party: Party | None = None

    @property
    def party(self) -> Party:
        if self._party is None or self._party.item != self.item:
            self._party = read_party(self.workspace, self.item)
        return self._party

    def changing(self, label: str, field: str = "") -> AbstractContextManager[Party]:
        self._party = None
        return changing_party(self.workspace, self.key, label, field)

    def render(self) -> str:
        self._party = None
        return super().render()

    def printing(self) -> Mapping[str, str]:
        """An event's sheets have the paper and the language of its pack, until others are chosen for them."""
        of_the_pack = read_event(self.workspace, self.item).printing if self.item.kind == "event" else {}
        return {name: stored for name, stored in of_the_pack.items() if name in OF_THE_PRINTER} | self.item.printing

    def games(self) -> Sequence[Game]:
        return self.party.games

    def offers(self) -> list[Offer]:
        return rules_on_offer(self.workspace, self.party.games or games_in(self.workspace), self.party.rules)

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        with self.changing("the change of rules") as party:
            rerolling.switch_rules(party, [offer.rules for offer in offers], is_on)

    def rules_in_use(self) -> set[str]:
        return {offer.id for offer in self.offers() if offer.rules in self.party.rules}

    def do_adventure(self, _: str) -> None:
        with self.workspace.changing(self.key, "the new adventure") as item:
            item.settings["adventure"] = fresh_seed()

    @property
    def showing(self) -> int:
        """The position of the character whose sheet is previewed."""
        typed = self.form.view("show")
        return min(max(int(typed), 1), len(self.party.members)) - 1 if typed.isdecimal() and len(typed) < 9 else 0

    def printouts(self) -> dict[str, str]:
        """What can be printed, each with its label."""
        offered = {"sheets": "All sheets", "one": "This sheet"}
        if len(self.party.games) == 1 and len(self._playing()) <= rerolling.LARGEST_PARTY:
            offered["handout"] = "Referee’s handout"
            if self.party.characters[0].ruleset.plots.plots:
                offered["adventure"] = "Adventure"
        return offered

    def order(self) -> Order:
        title, everyone = self.item.title, self.party.characters
        if not everyone:
            return Order(title)
        what, playing, one = self.form.view("what"), self._playing(), everyone[self.showing]
        if what in ("handout", "adventure") and what in self.printouts():
            game, things = self.party.games[0], "handout" if what == "handout" else "pages"
            seed = self.item.settings.get("adventure") or playing[0].profile.seed or self.key
            make, more = (handout, {"reader": "referee"}) if what == "handout" else (adventure, {"seed": seed})
            chosen: dict[str, Any] = self.arguments(things) | more
            pages = partial(make, game, party=playing, **chosen)
            return Order.whole(f"{title} {what}", things, pages, [chosen, facts_of(playing)], characters=everyone)
        if what == "one":
            return self.sheets_order(one.name, [one], one)
        # An event's title alone is the name of its pack.
        return self.sheets_order(f"{title} sheets" if self.item.kind == "event" else title, playing, one, everyone)

    def sheets_order(
        self, name: str, printed: list[Character], one: Character, saved: Sequence[Character] = ()
    ) -> Order:
        chosen = self.arguments("sheets")
        return Order(
            name,
            "sheets",
            lambda progress: Printed.of(sheets(printed, progress=progress, **chosen)),
            lambda: sheets([one], **chosen),
            [chosen, facts_of([one])],
            saved or printed,
        )

    def tabs(self) -> dict[str, str]:
        kind, play = self.item.kind, {"After the game": f"/party/{self.key}/play"}
        if kind == "event":
            return {"Players": f"/event/{self.key}", "Characters": f"/party/{self.key}", **play}
        if kind == "character":
            return super().tabs()
        if not self.party.members:
            return {}
        others = super().tabs()
        return {"Party": f"/party/{self.key}", **play, **{name: at for name, at in others.items() if name != "Party"}}

    def shown(self) -> dict[str, Any]:
        party, first = self.party, self.showing // LISTED * LISTED
        positions = range(first, min(first + LISTED, len(party.members))) if party.members else range(0)
        shown = {"party": party, "positions": positions, "showing": self.showing, "at_once": LISTED}
        return shown | {
            "printouts": self.printouts() if party.members else {},
            "game": party.games[0] if len(party.games) == 1 else None,
        }

    def _playing(self) -> list[Character]:
        """Where all have retired, they must be what is wanted."""
        return [each for each in self.party.characters if not each.profile.retired] or self.party.characters
