"""A party: rolled here, dropped in as files, or saved by an event."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sheetgen.api.games import Game
from sheetgen.api.rolling import usable_seed
from sheetgen.api.workspace import Dropped, Offer, editing, games_in, rerolling, uploads
from sheetgen.web.addresses import address_of
from sheetgen.web.form import choice_from, is_on, number_from
from sheetgen.web.pages.characters import CharactersPage
from sheetgen.web.pages.page import refuse_others


class PartyPage(CharactersPage):
    template = "party.html"

    @property
    def address(self) -> str:
        return f"/party/{self.key}"

    # Members

    def set_name(self, member_id: str, typed: str) -> None:
        if typed.strip():
            with self.changing("the new name", f"name {member_id}") as party:
                at = rerolling.position_to_keep(party, member_id)
                party.members[at] = replace(party.members[at].with_text("name", typed), is_locked=True)

    def set_player(self, member_id: str, typed: str) -> None:
        with self.changing("the player", f"player {member_id}") as party:
            at = party.position_of(member_id)
            party.members[at] = party.members[at].with_text("player", typed)
            if party.item.kind == "event":
                party.members[at] = party.members[at].with_keys(id=party.members[at].character.profile.player)

    def set_lock(self, member_id: str, typed: str) -> None:
        with self.changing("locking" if is_on(typed) else "unlocking") as party:
            at = rerolling.position_to_keep(party, member_id) if is_on(typed) else party.position_of(member_id)
            party.members[at] = replace(party.members[at], is_locked=is_on(typed))

    def do_reroll(self, member_id: str) -> None:
        with self.changing("the reroll") as party:
            position = party.position_of(member_id) if member_id else None
            rerolling.reroll(party, position)
        if position is not None:
            self.form.values["view.show"] = str(position + 1)

    # How they are rolled

    def set_size(self, _: str, typed: str) -> None:
        with self.changing("the party’s size") as party:
            rerolling.resize(party, number_from(typed, 1, rerolling.LARGEST_PARTY))

    def set_fair(self, _: str, typed: str) -> None:
        with self.changing("“A fair party”") as party:
            rerolling.roll_otherwise(party, is_fair=is_on(typed))

    def set_method(self, _: str, typed: str) -> None:
        with self.changing("the method") as party:
            rerolling.roll_otherwise(party, method=choice_from(typed, party.games[0].methods))

    def set_seed(self, _: str, typed: str) -> None:
        if typed.strip():
            with self.changing("the seed") as party:
                rerolling.roll_otherwise(party, seed=usable_seed(typed))

    # How dropped files are read

    def games(self) -> Sequence[Game]:
        return () if self.item.kind == "upload" else super().games()

    def take(self, dropped: Dropped, control: str) -> None:
        if self.item.kind != "upload":
            refuse_others(dropped)
        refuse_others(dropped, "characters", "unknown")
        kept = uploads.keep_upload(self.workspace, [file for files in dropped.values() for file in files], self.item)
        self.leads_to = address_of(kept) if kept.key != self.key else None

    def set_game(self, _: str, typed: str) -> None:
        with self.changing("the game") as party:
            is_as_read = uploads.reading_of(self.workspace, party)
            party.item.settings["game"] = choice_from(typed, ["", *(game.id for game in games_in(self.workspace))])
            if is_as_read:
                uploads.read_again(self.workspace, party)

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        if self.item.kind != "upload":
            super().switch_rules(offers, is_on)
            return
        with self.changing("the change of rules") as party:
            uploads.switch_rules(self.workspace, party, offers, is_on)

    def rules_in_use(self) -> set[str]:
        return super().rules_in_use() if self.party.members else set(self.item.settings.get("rules", ()))

    def shown(self) -> dict[str, Any]:
        shown, party = super().shown(), self.party
        reading = uploads.reading_of(self.workspace, party)
        for position in shown["positions"] if reading is None else ():
            broken = (each for each in editing.problems_of(party.members[position]) if each.severity != "note")
            self.form.tell(f"member.{position}", broken)
        self.form.tell("fair", rerolling.shortfalls(party))
        largest = max(rerolling.LARGEST_PARTY, len(party.members))
        return shown | {"reading": reading, "uploaded": uploads.names_uploaded(party.item), "largest": largest}
