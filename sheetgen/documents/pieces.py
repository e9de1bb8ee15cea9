"""The pieces that a pack is made of."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.cards import deck_named
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.decks import deck_document
from sheetgen.render.pages.flowing import handout_document, large_sheets_document
from sheetgen.render.style import Style
from sheetgen.render.templates.design import Design

_TITLES = {
    "referee": "Handout",
    "party": "Party summary",
    "sheet": "Sheet",
    "players": "Quick reference",
    "tent": "Name tent",
}


@dataclass(frozen=True)
class Piece:
    """One thing to print. `kind` names its template. Equal pieces are laid out once."""

    kind: str
    ruleset: Ruleset[Any, Any]
    style: Style
    characters: tuple[Character, ...] = ()
    deck: str = ""
    backs: str = "none"

    @property
    def title(self) -> str:
        return f"Cards ({self.deck})" if self.deck else _TITLES[self.kind]

    @property
    def is_stamped(self) -> bool:
        """Whether it has slots. All other pieces are laid out whole."""
        return self.kind == "tent" or (self.kind == "sheet" and not self.style.large_print)

    @property
    def design(self) -> Design:
        return design_for(self.ruleset, self.style)

    def view(self) -> View:
        """Of a sheet or a tent."""
        return view_of(self.characters[0], self.design) if self.characters else blank_view(self.ruleset)

    def document(self) -> HtmlDocument:
        """What must be laid out for it: all of it, or the blank that it is stamped on."""
        design = self.design
        if self.is_stamped:
            return blank_of(design, self.kind, not self.characters, self.view().variant(self.kind)).document
        if self.kind == "cards":
            return deck_document(design, deck_named(self.ruleset, self.deck), self.backs)
        if self.kind == "sheet":
            view = self.view()
            return large_sheets_document(view.name or self.ruleset.title, [(design, view)])
        return handout_document(design, self.kind, [view_of(character, design) for character in self.characters])
