"""Building one character by hand: one that stands alone, or a member of any party."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from sheetgen.api.previews import face_url, portrait_url
from sheetgen.api.rolling import usable_seed
from sheetgen.api.workspace import Dropped, Member, Offer, Workspace, changing_party, editing, faces, rows, under_rules
from sheetgen.core.identity import with_new_uid
from sheetgen.core.nested import get_path
from sheetgen.core.streams import fresh_seed
from sheetgen.web.addresses import address_of
from sheetgen.web.controls import sections_of
from sheetgen.web.form import Form, is_on, switched
from sheetgen.web.orders import Order
from sheetgen.web.pages.characters import CharactersPage
from sheetgen.web.pages.page import refuse_others

FACES = 10
_PARTIES_OFFERED = 12


class BuilderPage(CharactersPage):
    template = "build.html"

    def __init__(self, workspace: Workspace, key: str, form: Form, member_id: str = "1") -> None:
        super().__init__(workspace, key, form)
        self.member_id, self._last_edited = member_id, ""

    @property
    def stands_alone(self) -> bool:
        return self.item.kind == "character"

    @property
    def address(self) -> str:
        return address_of(self.item) if self.stands_alone else f"/party/{self.key}/{self.member_id}"

    @property
    def showing(self) -> int:
        return self.party.position_of(self.member_id)

    def change(self, label: str, edit: Callable[[Member], Member], field: str = "") -> None:
        with self.changing(label, field) as party:
            at = party.position_of(self.member_id)
            before = party.members[at]
            party.members[at] = replace(edit(before), is_locked=True)
            party.leave_seed()
            if party.item.kind == "character" and party.item.title == before.character.name[:100]:
                party.item.title = party.members[at].character.name[:100]
            self.member_id = party.id_of(at)

    def change_key(self, path: str, edit: Callable[[Member], Member], is_typing: bool = False) -> None:
        self._last_edited = path
        key = editing.key_at(self.party.members[self.showing], path)
        self.change(f"“{key.label}”", edit, path if is_typing else "")

    def set_key(self, path: str, typed: str) -> None:
        self.change_key(path, lambda member: editing.with_value(member, path, typed), is_typing=len(typed) > 1)

    def set_steer(self, path: str, typed: str) -> None:
        self.change_key(path, lambda member: editing.with_choice(member, path, typed))

    def set_tick(self, name: str, typed: str) -> None:
        path, _, option = name.rpartition(".")
        ticked = switched(self.party.members[self.showing].choices.get(path, ()), option, is_on(typed))
        self.change_key(path, lambda member: editing.with_choice(member, path, ticked))

    def set_row(self, name: str, typed: str) -> None:
        path, _, row = name.rpartition(".")
        self.change_key(path, lambda member: rows.with_row(member, path, row, typed))

    def set_rank(self, name: str, typed: str) -> None:
        path, _, row = name.rpartition(".")
        self.change_key(path, lambda member: rows.with_rank(member, path, row, typed))

    def do_remove(self, name: str) -> None:
        path, _, row = name.rpartition(".")
        self.change_key(path, lambda member: rows.without_row(member, path, row))

    def set_method(self, _: str, typed: str) -> None:
        self.change("the method", lambda member: editing.with_method(member, typed))

    def set_seed(self, _: str, typed: str) -> None:
        if typed.strip():
            self._roll_again("the seed", usable_seed(typed))

    def do_reroll(self, _: str) -> None:
        self._roll_again("the reroll", fresh_seed())

    def _roll_again(self, label: str, seed: int | str) -> None:
        stands_alone, language = self.stands_alone, self.item.language

        def edit(member: Member) -> Member:
            rolled = editing.rolled_again(replace(member, language=language), seed)
            # One that stands alone may have been added to a party, and is now somebody else.
            return replace(rolled, character=with_new_uid(rolled.character)) if stands_alone else rolled

        self.change(label, edit)

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        if not self.stands_alone:
            super().switch_rules(offers, is_on)
            return
        rules = [offer.rules for offer in offers]
        self.change(
            "the change of rules", lambda old: editing.under_new_rules(old, under_rules(old.character, rules, is_on))
        )

    def do_face(self, face: str) -> None:
        """A face comes with its features, so that it is the very one that was shown."""
        edits = {"dice": faces.with_face_unpicked, faces.NO_PORTRAIT: faces.without_portrait}
        self.change("the portrait", edits.get(face, lambda member: faces.with_face(member, dict(parse_qsl(face)))))

    def set_look(self, feature: str, typed: str) -> None:
        self.change("the portrait", lambda member: faces.with_face(member, {feature: typed}))

    def take(self, dropped: Dropped, control: str) -> None:
        refuse_others(dropped, "picture", "unknown")
        _, picture = next(iter(dropped.values()))[0]
        self.change("the picture", lambda member: faces.with_photo(member, picture))

    def do_join(self, key: str) -> None:
        member = self.party.members[self.showing]
        with changing_party(self.workspace, key, f"adding {member.character.name}") as party:
            alike = [each for each in party.characters if each.game == member.character.game]
            character = under_rules(member.character, alike[0].ruleset.house_rules if alike else (), is_on=True)
            party.join(replace(member, character=character))
        self.leads_to = f"/party/{key}?view.show={len(party.members)}"

    def do_leave(self, _: str) -> None:
        with self.changing("taking one out") as party:
            party.remove(self.member_id)
        self.leads_to = f"/party/{self.key}"

    def order(self) -> Order:
        character = self.party.characters[self.showing]
        return self.sheets_order(character.name, [character], character)

    def shown(self) -> dict[str, Any]:
        member = self.party.members[self.showing]
        character, sections = member.character, sections_of(member)
        for problem in editing.problems_of(member):
            # What is wrong with a whole group goes beside the score that was just set.
            place = self._last_edited if self._last_edited.startswith(f"{problem.field}.") else problem.field
            self.form.tell(f"about.{place}", [problem])
        parties = [each for each in self.workspace.items("party", "upload") if each.game == character.game]
        return {
            "party": self.party,
            "showing": self.showing,
            "printouts": {},
            "member": member,
            "game": type(character.ruleset),
            "sections": sections,
            "ledger": editing.spending(member),
            "thrown": get_path(character.to_dict(), "rolled") or {},
            "parties": parties[:_PARTIES_OFFERED] if self.stands_alone else [],
            **self._portraits(member),
        }

    def _portraits(self, member: Member) -> dict[str, Any]:
        """Its own face or picture comes first. The others stay the same from edit to edit."""
        character, own = member.character, faces.face_of(member.character)
        ruleset, fixed, portrait = character.ruleset, faces.fixed_features(character), character.profile.portrait
        chosen = portrait if isinstance(portrait, str) else urlencode(own)
        photo = portrait_url(character) if isinstance(portrait, str) and portrait != faces.NO_PORTRAIT else None
        *shown, spare = (faces.other_face(member, self.key, number) for number in range(1, FACES + 1))
        if not photo:
            shown.insert(0, spare if own in shown else own)
        # A game from a file has no faces to draw.
        offered = {urlencode(face): (face_url(ruleset, face), ruleset.looks.describe(face)) for face in shown if face}
        features = {name: options for name, options in ruleset.looks.features.items() if name not in fixed}
        chosen = chosen if faces.is_picked(member) else "dice"
        return {"faces": offered, "face": chosen, "own_face": own, "photo": photo, "features": features}
