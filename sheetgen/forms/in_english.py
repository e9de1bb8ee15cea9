"""The edits to a form in another language, in the English that characters are stored in."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.character import Character, slot_values
from sheetgen.core.looks import Looks
from sheetgen.core.translated_data import with_texts
from sheetgen.core.translator import Translator

_OWN_WORDS = ("name", "player", "pronouns", "notes")


class InEnglish:
    """Changes only what comes from the game's tables. `printed` is the character on the form, if it is no blank."""

    def __init__(self, _: Translator, looks: Looks, printed: Character | None) -> None:
        self._, self._looks = _, looks
        self._as_printed: dict[str, str] = {}
        if printed and not _.is_english:
            english, shown = (_texts(slot_values(printed, language)) for language in (ENGLISH, _.language))
            # Where two words have one translation, the character's own is meant.
            self._as_printed = {
                shown[path]: text for path, text in english.items() if shown.get(path) == _spaced(_.value(text))
            }

    def __call__(self, edits: Mapping[str, Any]) -> dict[str, Any]:
        if self._.is_english:
            return dict(edits)
        english = {key: each if key in _OWN_WORDS else with_texts(each, self._lines) for key, each in edits.items()}
        if isinstance(english.get("looks"), str):
            english["looks"] = self._looks.in_english(english["looks"], self._)
        return english

    def _lines(self, text: str, path: str) -> str:
        lines = (self._as_printed.get(_spaced(line)) or self._.english_value(line) for line in text.split("\n"))
        return "\n".join(lines)


def _texts(values: Mapping[str, Any]) -> dict[str, str]:
    found: dict[str, str] = {}
    with_texts(dict(values), lambda text, path: found.setdefault(path, _spaced(text)))
    return found


def _spaced(text: str) -> str:
    return text.replace("\xa0", " ").strip()
