"""Characters as text, to paste into a chat or notes.

A game's `stat-block.j2` says what to show, and the kit's `stat-block.md.j2` and `stat-block.txt.j2` how it looks.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from markupsafe import Markup

from sheetgen.core.character import Character, slot_values
from sheetgen.core.nested import get_path
from sheetgen.core.translated_log import translated_line
from sheetgen.core.translator import Translator
from sheetgen.documents.views import design_for
from sheetgen.render.style import Style
from sheetgen.render.templates.environment import template_errors
from sheetgen.render.text.pasting import as_markdown_line, as_plain_line

_ESCAPES = {".md": as_markdown_line, ".txt": as_plain_line}


def stat_blocks(party: Sequence[Character], style: Style, suffix: str, log: bool = False) -> str:
    """A block for each, and then the credits of their games."""
    blocks, credits = [], []
    for character in party:
        design = design_for(character.ruleset, style)
        block = _Block(_ESCAPES[suffix], design._)
        with template_errors(f"{design.folder}/stat-block.j2"):
            design.macros("stat-block")["whole"](_values(character, style.language, log), block)
            blocks.append(str(design.macros(f"stat-block{suffix}")["written"](block)).strip())
        credits.append(block.escape(design.data["game"]["credit"]))
    return "\n\n".join([*blocks, *filter(None, dict.fromkeys(credits))]) + "\n"


@dataclass
class _Block:
    """What a template has said, with every word escaped. Whatever is empty is left out."""

    escape: Callable[[str], str]
    _: Translator
    name: str = ""
    pronouns: str = ""
    rows: list[dict[str, Any]] = field(default_factory=list)

    def heading(self, name: str, pronouns: str | None) -> str:
        self.name, self.pronouns = self._safe(name), self._safe(pronouns)
        return ""

    def line(self, *pairs: tuple[str, Any]) -> str:
        """Labels with their values, side by side."""
        if shown := [(self._safe(label), text) for label, value in pairs if (text := self._safe(value))]:
            self.rows.append({"pairs": shown})
        return ""

    def entry(self, label: str, value: Any) -> str:
        return self.line((label, value))

    def listing(self, label: str, items: Sequence[Any]) -> str:
        """Each item on a line of its own."""
        shown = [text for item in items if (text := self._safe(item))]
        if len(shown) > 1:
            self.rows.append({"label": self._safe(label), "lines": shown})
        elif shown:
            self.rows.append({"pairs": [(self._safe(label), shown[0])]})
        return ""

    def _safe(self, value: Any) -> Markup:
        # Templates escape for HTML, which this is not.
        return Markup(self.escape(_as_words(value, self._)))


def _as_words(value: Any, _: Translator) -> str:
    if isinstance(value, Markup):
        return value.unescape()
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_as_words(inner, _)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return _.joined(filter(None, (_as_words(item, _) for item in value)))
    return "" if value is None else str(value)


def _values(character: Character, language: str, log: bool) -> dict[str, Any]:
    """What a sheet's slots see, with `state`: all of `now`, some of which a sheet leaves for pencil.

    `at` gives the value of a slot's dotted key.
    """
    profile, ruleset = character.profile, character.ruleset.in_language(language)
    values = slot_values(character, language)
    return values | {
        "state": profile.model_dump(mode="json").get("now", {}),
        "is_dead": character.is_dead,
        "log": [str(translated_line(line, ruleset)) for line in profile.log] if log else [],
        "at": partial(get_path, values),
    }
