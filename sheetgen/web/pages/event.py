"""An event: its tables, who has which character, and its pack."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from sheetgen.api.events import PackPlan, PackRequest
from sheetgen.api.games import Game
from sheetgen.api.printing import Progress
from sheetgen.api.rolling import usable_seed
from sheetgen.api.workspace import (
    PRINT_KEYS,
    Dropped,
    Offer,
    StoredEvent,
    Table,
    changing_event,
    event_characters,
    game_called,
    games_in,
    is_empty_table,
    line_of,
    name_for,
    offers_called,
    read_event,
    read_party,
    read_players,
    rules_on_offer,
    set_key,
)
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.values import to_text
from sheetgen.web.form import choice_from, is_on, number_from
from sheetgen.web.orders import Order, Printed
from sheetgen.web.pages.page import Page, refuse_others
from sheetgen.web.print_options import PRINT_OPTIONS

PARTS = {
    "cover": "Cover",
    "register": "Register",
    "handout": "Referee’s handout",
    "party": "Party summary",
    "deck": "Cards",
    "reference": "Players’ references",
    "tents": "Name tents",
}
"""What a pack can do without."""
MEANINGS = {
    "none": "Not used",
    "name": "Player",
    "table": "Table",
    "game": "Game",
    "large_print": "Large print",
    "pronouns": "Pronouns",
    "id": "Player’s id",
    "character_name": "Character’s name",
    "referee": "Referee",
}
_MOST = 1_000


class EventPage(Page):
    template = "event.html"
    _plan: PackPlan | None = None

    @property
    def event(self) -> StoredEvent:
        return read_event(self.workspace, self.item)

    def changing(self, label: str, field: str = "") -> AbstractContextManager[StoredEvent]:
        return changing_event(self.workspace, self.key, label, field)

    # Tables

    def set_players(self, number: str, typed: str) -> None:
        with self.changing("the players", f"players {number}") as event:
            known = [player for table in (_table(event, number), *event.file.tables) for player in table["players"]]
            _table(event, number)["players"] = read_players(typed, known)

    def set_table(self, number: str, typed: str) -> None:
        with self.changing("the table’s name", f"table {number}") as event:
            set_key(_table(event, number), "name", to_text(typed))

    def set_spares(self, number: str, typed: str) -> None:
        with self.changing("the spares", f"spares {number}") as event:
            set_key(_table(event, number), "spares", number_from(typed, 0, _MOST) if typed.strip() else None)

    def set_game(self, number: str, typed: str) -> None:
        game = game_called(self.workspace, choice_from(typed, [each.id for each in games_in(self.workspace)]))
        usable = {offer.file or offer.id for offer in rules_on_offer(self.workspace, [game])}
        with self.changing("the game") as event:
            table = _table(event, number)
            table["game"] = name_for(self.workspace, game)
            set_key(table, "rules", [name for name in table.get("rules", ()) if name in usable])

    def set_rule(self, name: str, typed: str) -> None:
        number, _, wanted = name.partition(".")
        with self.changing("the change of rules") as event:
            table = _table(event, number)
            [offer] = offers_called([offer for offer, _ in self._rules_at(event, table)], wanted)
            event_characters.switch_table_rules(event, [table], offer, is_on(typed))

    def do_add(self, _: str) -> None:
        with self.changing("the new table") as event:
            event.add_table()

    def do_remove(self, number: str) -> None:
        with self.changing("removing the table") as event:
            _table(event, number)
            del event.file.tables[int(number) - 1]

    def set_size(self, _: str, typed: str) -> None:
        with self.changing("the seating", "size") as event:
            event.seat_at_most(number_from(typed, 1, _MOST) if typed.strip() else None)

    # The whole event

    def set_date(self, _: str, typed: str) -> None:
        self._set("the date", "date", to_text(typed))

    def set_seed(self, _: str, typed: str) -> None:
        if typed.strip():
            self._set("the seed", "seed", usable_seed(typed))

    def set_without(self, part: str, typed: str) -> None:
        self._set("what is left out", choice_from(part, PARTS), False if is_on(typed) else None)

    def set_adventure(self, _: str, typed: str) -> None:
        self._set("the adventures", "adventure", is_on(typed) or None)

    def store_option(self, name: str, stored: str) -> None:
        if name in PRINT_KEYS:
            self._set(f"“{PRINT_OPTIONS[name].label}”", name, True if stored == "1" else stored)
        else:
            super().store_option(name, stored)

    def printing(self) -> Mapping[str, str]:
        """What is chosen for the sheets on the other tabs has no bearing on the pack."""
        beside_the_file = {name: stored for name, stored in self.item.printing.items() if name not in PRINT_KEYS}
        return beside_the_file | self.event.printing

    def _set(self, label: str, key: str, value: Any) -> None:
        with self.changing(label, key) as event:
            set_key(event.file.keys, key, value)

    # Files

    def games(self) -> Sequence[Game]:
        return ()

    def offers(self) -> list[Offer]:
        return rules_on_offer(self.workspace, games_in(self.workspace))

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        with self.changing("the change of rules") as event:
            for offer in offers:
                tables = [
                    each for each in event.file.tables if (game := event.game_of(each)) and game.id == offer.rules.game
                ]
                event_characters.switch_table_rules(event, tables, offer, is_on)

    def take(self, dropped: Dropped, control: str) -> None:
        refuse_others(dropped, "characters", "event", "picture", "unknown")
        unknown = dropped.get("unknown", [])
        lists = [*dropped.get("event", ()), *([] if control == "drop.logo" else unknown)]
        logos = [*dropped.get("picture", ()), *(unknown if control == "drop.logo" else [])]
        if len(lists) > 1:
            raise SheetgenError(error("several-lists", "a pack comes from one list of players", hint="Drop only one."))
        with self.changing("dropping files") as event:
            for file in lists:
                event.take_list(file)
            for file in logos[:1]:
                event.take_logo(file)
            if "characters" in dropped:
                self.form.tell(control, event.take_characters(dropped["characters"]))

    def set_column(self, number: str, typed: str) -> None:
        with self.changing("the column’s meaning") as event:
            headings = list(event.meanings())
            heading = headings[number_from(number, 1, len(headings)) - 1]
            others = {each: key for each, key in event.columns.items() if key != typed or key == "none"}
            event.item.settings["columns"] = others | {heading: choice_from(typed, MEANINGS)}
            event.read_sheet()

    def do_forget(self, what: str) -> None:
        with self.changing(f"removing the {what}") as event:
            if what == "logo":
                event.take_logo(None)
            else:
                event.forget_sheet()

    # Characters

    def set_match(self, seat_id: str, typed: str) -> None:
        with self.changing("the match") as event:
            if typed == "retire":
                event_characters.deal_anew(event, seat_id)
            elif typed:
                event_characters.match_by_hand(event, seat_id, typed)

    def tabs(self) -> dict[str, str]:
        others = {"Characters": f"/party/{self.key}", "After the game": f"/party/{self.key}/play"}
        return {"Players": self.address, **(others if self.workspace.disk.has(self.item.characters_file) else {})}

    def order(self) -> Order:
        event, title, self._plan = self.event, self.item.title, None
        is_changed = self.form.view("what") == "changed" and event.has_been_packed
        request = PackRequest(options=self.arguments("pack")["options"], changed=is_changed)
        self.form.tell("drop.files", event.sheet_problems())
        if all(map(is_empty_table, event.file.tables)):
            return Order(title, "pack")
        try:
            self._plan = plan = event.plan(request)
        except SheetgenError as raised:
            self._tell_at_tables(event, raised.problems)
            return Order(title, "pack")
        self.form.tell("seating", self.plainly(plan.notes))

        def make(progress: Progress) -> Printed:
            packed = event.pack(request, progress)
            news = [note for note in packed.notes if note not in plan.notes]
            return Printed(packed.pdf, packed.advice, packed.plan.everyone, self.plainly(news))

        return Order(f"{title} changes" if is_changed else title, "pack", make if plan.bundles else None)

    def shown(self) -> dict[str, Any]:
        event, plan = self.event, self._plan
        tables = [
            {"keys": table, "game": event.game_of(table), "rules": self._rules_at(event, table)}
            | {"players": "\n".join(map(line_of, table["players"]))}
            for table in event.file.tables
        ]
        waiting = plan.roll_call.waiting if plan else [each for each in self._saved() if each.in_play]
        return {
            "event": event,
            "game": None,
            "tables": tables,
            "plan": plan,
            "waiting": {event_characters.mark_of(character): character for character in waiting},
            "reprinted": {bundle.seat for bundle in plan.bundles} if plan and not plan.is_whole else None,
            "parts": PARTS,
            "meanings": MEANINGS,
            "printouts": {"whole": "The whole pack", "changed": "Only what changed"} if event.has_been_packed else {},
        }

    def _saved(self) -> list[Any]:
        try:
            return read_party(self.workspace, self.item).characters
        except SheetgenError:
            return []

    def _rules_at(self, event: StoredEvent, table: Table) -> list[tuple[Offer, bool]]:
        """Each offer for a table, and whether it is in use: asked for, or carried by the table's characters."""
        if (game := event.game_of(table)) is None:
            return []
        everyone = self._saved()
        saved = [everyone[at] for at in event_characters.saved_at(table, everyone) if everyone[at].game == game.id]
        carried = [rules.as_given for character in saved for rules in character.ruleset.house_rules]
        offers = rules_on_offer(self.workspace, [game], carried)
        return [(each, event_characters.is_asked_for(event, table, each) or each.rules in carried) for each in offers]

    def _tell_at_tables(self, event: StoredEvent, problems: Sequence[Problem]) -> None:
        for problem in problems:
            at = event.table_with(problem)
            place = "seating" if at is None else f"{'game' if problem.field == 'game' else 'players'}.{at + 1}"
            self.form.tell(place, self.plainly([problem]))


def _table(event: StoredEvent, number: str) -> Table:
    return event.table(number_from(number, 1, _MOST) - 1)
