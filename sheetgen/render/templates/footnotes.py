"""Daggers on what is not the author's, each tied to its footnote."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.translator import Translator

_MARKER = re.compile(r"<!--(dagger|footnotes) ([\w.-]*)-->")


@dataclass(frozen=True)
class Footnotes:
    rulings: Mapping[str, Mapping[str, Any]]
    _: Translator

    def dagger(self, ruling: str) -> Markup:
        """Marks a ruling, unless house rules have removed it."""
        if ruling not in self.rulings:
            return Markup()
        return Markup('<!--dagger {}--><span class="dagger">†</span>').format(ruling)

    def footnotes(self, which: str = "used") -> Markup:
        """The notes for the daggers since the last footnotes: `used`, `brief` (one line for all) or `all`.

        `none` is for a page that lists the rulings in its own way.
        """
        return Markup("<!--footnotes {}-->").format(which)

    def resolve(self, html: str) -> str:
        waiting: list[str] = []

        def replace(marker: re.Match[str]) -> str:
            if marker[1] == "dagger":
                waiting.append(marker[2])
                return ""
            notes = [
                self.rulings[key]["text"] for key in dict.fromkeys(self.rulings if marker[2] == "all" else waiting)
            ]
            waiting.clear()
            if marker[2] == "none":
                return ""
            if notes and marker[2] == "brief":
                notes = [self._("Not in the game’s own text: see the referee’s handout.")]
            items = " ".join(f"<span>†\xa0{escape(note)}</span>" for note in notes)
            return f'<p class="footnotes {marker[2]}">{items}</p>' if notes else ""

        resolved = _MARKER.sub(replace, html)
        if waiting:
            raise SheetgenError(
                error(
                    "dagger-without-footnote",
                    "a template marks {rulings:and} with a dagger, and no footnotes() follows",
                    rulings=waiting,
                )
            )
        return resolved
