"""After the game: what happened at the table, and the forms that came back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.api.characters import Play
from sheetgen.api.workspace import Dropped, playing
from sheetgen.core.character import Character
from sheetgen.core.common_verbs import verbs_of
from sheetgen.core.problems import SheetgenError, error, locating
from sheetgen.core.values import to_number
from sheetgen.core.words import listed
from sheetgen.web.form import choice_from, is_on
from sheetgen.web.pages.characters import CharactersPage
from sheetgen.web.pages.page import refuse_others
from sheetgen.web.wording import label

_LABELS = {"N": "How many", "TEXT": "What happened"}


@dataclass(frozen=True)
class Box:
    """Where one argument of a verb is typed."""

    name: str
    label: str
    is_optional: bool
    suggestions: Sequence[str]


class PlayPage(CharactersPage):
    template = "play.html"

    @property
    def address(self) -> str:
        return f"/party/{self.key}/play"

    def do_record(self, _: str) -> None:
        form, verb, boxes = self.form, self._verb(), self._boxes()
        if empty := [box for box in boxes if not (box.is_optional or form.view(box.name).strip())]:
            form.tell(f"view.{empty[0].name}", [error("empty-text", "cannot be empty")])
            return
        with locating(field="Dice"):
            dice = [to_number(face, 1) for face in re.split(r"[\s,;]+", form.view("dice").strip()) if face]
        arguments = list(filter(None, (form.view(box.name).strip() for box in boxes)))
        position = None if is_on(form.view("everyone")) else self.showing
        with self.changing(f"“{label(verb)}”") as party:
            recorded = playing.record_for(party, position, Play(verb, arguments, dice))
        for each in (recorded, *recorded.others):
            rolled = f"sheetgen rolled {listed(each.rolled)}." if each.rolled else ""
            form.done.append(("do.record", f"{each.character.name}: {each.change.rstrip('.')}. {rolled} {each.advice}"))
        form.tell("do.record", recorded.notes)
        form.values |= {f"view.{name}": "" for name in ("dice", *(box.name for box in boxes))}

    def take(self, dropped: Dropped, control: str) -> None:
        refuse_others(dropped, "characters", "unknown")
        with self.changing("the returned forms") as party:
            files = [file for files in dropped.values() for file in files]
            self.form.tell(control, playing.bring_in(self.workspace, party, files))

    def do_prefer(self, side: str) -> None:
        with self.changing("the returned forms") as party:
            files = self.workspace.attached(party.item, playing.UNDECIDED)
            if side == "neither":
                self.workspace.attach(party.item, playing.UNDECIDED, [])
            elif files:
                notes = playing.bring_in(self.workspace, party, files, choice_from(side, ["file", "returned"]))
                self.form.tell("drop.forms", notes)

    def shown(self) -> dict[str, Any]:
        party, conflicts = self.party, []
        if waiting := self.workspace.attached(party.item, playing.UNDECIDED):
            with self.form.trying("drop.forms"):
                conflicts = [replace(each, severity="note") for each in playing.merged_with(party, waiting).conflicts]
        shown = super().shown() | {
            "conflicts": conflicts,
            "undecided": bool(waiting),
            "changes": playing.last_changes(party),
        }
        if not party.members:
            return shown
        verbs = verbs_of(type(self._character().ruleset))
        return shown | {"verbs": verbs, "verb": self._verb(), "boxes": self._boxes()}

    def _character(self) -> Character:
        if not self.party.members:
            raise SheetgenError(error("nobody-here", "there are no characters here yet"))
        return self.party.characters[self.showing]

    def _verb(self) -> str:
        verbs = verbs_of(type(self._character().ruleset))
        return self.form.view("verb") if self.form.view("verb") in verbs else "note"

    def _boxes(self) -> list[Box]:
        """From a usage such as "STAT|life [N]": capitals stand for something to fill in."""
        character, verb, boxes = self._character(), self._verb(), []
        ruleset, stats = character.ruleset, character.ruleset.fields.by_key.get("stats")
        scores = [key.label for key in stats.children] if stats else []
        known = {"STAT": scores, "TRAIT": scores, "ITEM": ruleset.carried(character.profile) if verb == "drop" else []}
        for number, part in enumerate(verbs_of(type(ruleset))[verb].usage.split()):
            words = part.strip("[]…").split("|")
            suggestions = [each for word in words for each in (known.get(word, []) if word.isupper() else [word])]
            text = _LABELS.get(words[0]) or label(listed(map(str.lower, words), "or"))
            boxes.append(Box(f"{verb}-{number}", text, part.startswith("["), suggestions))
        return boxes
