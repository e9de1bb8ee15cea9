"""What a table needs besides its party: blanks, cards, handouts, foes, an adventure, or a stack of characters."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sheetgen.api.games import Game, already_read, decks_of, ruleset_for
from sheetgen.api.printing import READERS, Options, Printout, Progress, blanks, cards, handout, sheets, uploaded_cards
from sheetgen.api.referee import adventure, foes
from sheetgen.api.rolling import roll_characters, usable_seed
from sheetgen.api.workspace import File, Offer, game_called, rules_on_offer
from sheetgen.core import limits
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import fresh_seed
from sheetgen.web.form import choice_from, is_on, number_from, switched
from sheetgen.web.orders import Order, Printed
from sheetgen.web.pages.page import Page
from sheetgen.web.wording import label

_CARDS_ON_A_PAGE = 9
_USUAL = {"what": "blanks", "n": 1, "many": 20, "rules": [], "foes": []}
_OWN = "own"


class SuppliesPage(Page):
    template = "supplies.html"

    @property
    def game(self) -> Game:
        return game_called(self.workspace, self.item.game)

    @property
    def settings(self) -> dict[str, Any]:
        usual = {"deck": next(iter(self.decks())), "method": next(iter(self.game.methods))}
        return _USUAL | usual | self.item.settings

    def store(self, label: str, **settings: Any) -> None:
        with self.workspace.changing(self.key, label, next(iter(settings))) as item:
            item.settings |= settings

    def offered(self) -> dict[str, tuple[str, str]]:
        ruleset = self._ruleset()
        return {
            "blanks": ("Blank sheets", "To fill in with a pencil, or on a screen"),
            "cards": ("Cards", "The game’s decks, or your own"),
            "players": ("Players’ reference", "The rules that come up at the table"),
            "referee": ("Referee’s handout", "Tables, chances and rulings"),
            **({"foes": ("Foes", "With boxes for their damage")} if ruleset.rules.foes else {}),
            **({"adventure": ("An adventure", "One evening’s, with its map")} if ruleset.plots.plots else {}),
            "stack": ("A stack of characters", "Dozens or hundreds, ready to play"),
        }

    def decks(self) -> dict[str, str]:
        return decks_of(self.game) | {_OWN: "From a file or a spreadsheet, with a title and a text for each card"}

    def set_what(self, _: str, typed: str) -> None:
        self.store("the choice", what=choice_from(typed, self.offered()))

    def set_deck(self, _: str, typed: str) -> None:
        self.store("the deck", deck=choice_from(typed, self.decks()))

    def set_count(self, name: str, typed: str) -> None:
        name = choice_from(name, ["n", "many"])
        self.store("“How many”", **{name: number_from(typed, 1, limits.CHARACTERS) if typed.strip() else _USUAL[name]})

    def set_method(self, _: str, typed: str) -> None:
        self.store("the method", method=choice_from(typed, self.game.methods))

    def set_seed(self, _: str, typed: str) -> None:
        if typed.strip():
            self.store("the seed", seed=usable_seed(typed))

    def do_reroll(self, _: str) -> None:
        with self.workspace.changing(self.key, "the reroll") as item:
            item.settings["seed"] = fresh_seed()

    def set_foe(self, name: str, typed: str) -> None:
        self.store("the foes", foes=switched(self.settings["foes"], name, is_on(typed)))

    def games(self) -> Sequence[Game]:
        return [self.game]

    def offers(self) -> list[Offer]:
        return rules_on_offer(self.workspace, self.games())

    def rules_in_use(self) -> set[str]:
        return set(self.settings["rules"])

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        wanted = switched(self.settings["rules"], offers[0].id, is_on)
        self._ruleset(wanted)
        self.store("the change of rules", rules=wanted)

    def follow(self, rules: list[str]) -> None:
        """Takes on the rules of the tab that led here, unless those are the same as last time."""
        if self.item.settings.get("followed", []) != rules:
            self.store("the change of rules", followed=rules, rules=rules)

    def drop(self, control: str, files: Sequence[File]) -> None:
        if control != "drop.cards":
            super().drop(control, files)
            return
        with self.form.trying(control), self.workspace.changing(self.key, "your cards") as item:
            uploaded_cards(self.game, Options(), *files[0])
            self.workspace.attach(item, "cards", files[:1])

    def order(self) -> Order:
        settings, ruleset, game = self.settings, self._ruleset(), self.game
        what, rules = settings["what"], already_read(ruleset.house_rules)
        name, facts = f"{self.game.id} {what}", [id(self.game), ruleset.house_rules, settings, self.printing()]
        pages: Callable[..., Printout]
        if what == "stack":
            return self._stack(game, ruleset, facts)
        if what == "blanks":
            copies, count = partial(blanks, game, rules=rules, **self.arguments("blanks")), settings["n"]
            on_show = 1 if self.printing().get("layout") in (None, "", "sheet") else min(count, _CARDS_ON_A_PAGE)
            return Order(
                name,
                "blanks",
                lambda step: Printed.of(copies(count=count, progress=step)),
                lambda: copies(count=on_show),
                facts,
            )
        if what in READERS:
            things, pages = "handout", partial(handout, reader=what)
        elif what == "foes":
            things, pages = (
                "pages",
                partial(foes, names=[each for each in settings["foes"] if each in ruleset.rules.foes]),
            )
        elif what == "adventure":
            things, pages = "pages", partial(adventure, seed=settings["seed"])
        else:
            deck, own = settings["deck"], self.workspace.attached(self.item, "cards")
            things, name = "cards" if deck in self.game.decks else "cards plain-cards", f"{name} {deck}"
            if deck == _OWN and not own:
                return Order(name, things)
            pages = (
                partial(uploaded_cards, file=own[0][0], content=own[0][1])
                if deck == _OWN
                else partial(cards, deck=deck)
            )
            facts.append(own)
        return Order.whole(name, things, partial(pages, game, rules=rules, **self.arguments(things)), facts)

    def _stack(self, game: Game, ruleset: Ruleset[Any, Any], facts: object) -> Order:
        settings, chosen = self.settings, self.arguments("blanks")
        rolled = partial(
            roll_characters, game, seed=settings["seed"], method=settings["method"], rules=ruleset.house_rules
        )
        rolled, count = partial(rolled, language=chosen["options"].language), settings["many"]
        on_show = min(count, 1 if chosen["options"].large_print or chosen["options"].tagged else _CARDS_ON_A_PAGE)

        def make(progress: Progress) -> Printed:
            characters = rolled(count, after_each=lambda: progress(0, count)).characters
            return Printed.of(sheets(characters, progress=progress, **chosen), characters)

        name = f"{self.game.id} {settings['seed']}"
        return Order(name, "blanks", make, lambda: sheets(rolled(on_show).characters, **chosen), facts)

    def shown(self) -> dict[str, Any]:
        decks = {name: "Your own" if name == _OWN else label(name) for name in self.decks()}
        shown = {"game": self.game, "settings": self.settings, "offered": self.offered(), "printouts": {}}
        return shown | {"decks": decks, "foes": self._ruleset().rules.foes}

    def _ruleset(self, wanted: Sequence[str] | None = None) -> Ruleset[Any, Any]:
        offers = {offer.id: offer.rules for offer in self.offers()}
        names = self.item.settings.get("rules", ()) if wanted is None else wanted
        return ruleset_for(self.game, [offers[name] for name in names if name in offers])
