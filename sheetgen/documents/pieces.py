"""The pieces that a pack is made of."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.nested import get_path
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import N_
from sheetgen.documents.cards import deck_named
from sheetgen.documents.log import log_document
from sheetgen.documents.referee import adventure_document
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.generate.adventures import make_adventure
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.blanks import Blank, blank_of
from sheetgen.render.pages.decks import Cutting, deck_document, deck_title
from sheetgen.render.pages.flowing import handout_document, large_sheets_document
from sheetgen.render.style import Style
from sheetgen.render.templates.design import Design

_TITLES = {
    "referee": N_("Handout"),
    "party": N_("Party summary"),
    "sheet": N_("Sheet"),
    "players": N_("Quick reference"),
    "tent": N_("Name tent"),
    "small-tent": N_("Name tents"),
    "log": N_("Log"),
    "adventure": N_("Adventure"),
    "adventure-map": N_("Players’ map"),
}
TENTS = ("tent", "small-tent")
_DECKS_AND_HANDOUTS = ("cards", "referee", "players")
_NOT_PRINTED = ("uid", "id", "rules")


@dataclass(frozen=True)
class Piece:
    """One thing to print. `kind` names its template. Equal pieces are laid out once."""

    kind: str
    ruleset: Ruleset[Any, Any]
    style: Style
    characters: tuple[Character, ...] = ()
    deck: str = ""
    backs: str = "none"
    adventure_seed: int = 0
    logo: bytes | None = None

    def title_in(self, language: str) -> str:
        _ = self.ruleset.in_language(language)._
        return _("Cards ({deck})", deck=deck_title(self.deck, _)) if self.deck else _(_TITLES[self.kind])

    @property
    def is_stamped(self) -> bool:
        """Whether it has slots. All other pieces are laid out whole."""
        return self.kind in TENTS or (self.kind == "sheet" and not self.style.large_print)

    @property
    def design(self) -> Design:
        return design_for(self.ruleset, self.style)

    def views(self) -> list[View]:
        """Of a sheet or of tents. A blank has one with no values."""
        views = [view_of(character, self.design) for character in self.characters] or [blank_view(self._translated)]
        return [self._on_a_small_tent(view) for view in views] if self.kind == "small-tent" else views

    def layout_key(self) -> Hashable:
        """Pieces with equal keys need the same layout, as do characters who are stamped on the same blank."""
        return self._blank(self.views()[0]) if self.is_stamped else self

    def request(self) -> dict[str, object] | None:
        """All that decides a deck or handout, besides the installation. None if anything of the user's does."""
        rules = self.ruleset.house_rules
        is_shipped = self.ruleset.definition is None and all(house.built_in for house in rules)
        if self.kind not in _DECKS_AND_HANDOUTS or self.characters or self.style.templates or not is_shipped:
            return None
        return vars(self) | {"ruleset": (self.ruleset.id, rules)}

    def document(self) -> HtmlDocument:
        """What must be laid out for it: all of it, or the blank that it is stamped on."""
        design = self.design
        if self.is_stamped:
            return self._blank(self.views()[0]).document
        match self.kind:
            case "cards":
                return deck_document(design, deck_named(self._translated, self.deck), Cutting(self.backs))
            case "sheet":
                [view] = self.views()
                return large_sheets_document(view.name or design.game_title, [(design, view)])
            case "log":
                return log_document(design, self.characters)
            case "adventure" | "adventure-map":
                return adventure_document(design, self._story(), self.characters, [self.kind])
        return handout_document(design, self.kind, [view_of(character, design) for character in self.characters])

    def shown_of_characters(self) -> list[dict[str, Any]]:
        """As plain data, all of its characters that can reach the page. A tent shows little but their names."""
        if self.kind in TENTS:
            return [
                {"portrait": character["portrait"]}
                | {slot.key: get_path(view.values, slot.key) for slot in self._blank(view).slots}
                for character, view in zip(self.characters, self.views(), strict=True)
            ]
        if self.kind == "adventure-map":
            return [{"name": place["name"]} for place in self._story()["places"]]
        left_off = _NOT_PRINTED if self.kind == "log" else (*_NOT_PRINTED, "log")
        return [
            {key: value for key, value in each.to_dict().items() if key not in left_off} for each in self.characters
        ]

    @property
    def _translated(self) -> Ruleset[Any, Any]:
        return self.ruleset.in_language(self.style.language)

    def _on_a_small_tent(self, view: View) -> View:
        variant = " ".join(word for word, holds in (("logo", self.logo), ("spare", not view.values["player"])) if holds)
        return replace(view, values={**view.values, "variants": {self.kind: variant}})

    def _story(self) -> dict[str, Any]:
        return make_adventure(self._translated, self.adventure_seed, self.characters)

    def _blank(self, view: View) -> Blank:
        return blank_of(self.design, self.kind, not self.characters, view.variant(self.kind))
