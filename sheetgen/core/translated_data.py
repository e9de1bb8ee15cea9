"""Which parts of a game's data are words, and those parts in another language."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sheetgen.core import catalogues
from sheetgen.core.game_data import load_data
from sheetgen.core.translator import PLACEHOLDER, Translator, with_forms

Change = Callable[[str, str | None, str], str]
"""Is given a text, its context and its path."""

_SHARED_RULES = ["credit", "rulings.*.text", "foes.*.name", "foes.*.wants", "foes.*.move", "foes.*.peace"]
_SHARED_CHARACTER = ["personality", "items"]
_NOT_WORDS_IN_A_PLOT = re.compile(r"(^|\.)(land|symbol|storey|foe|at|foes\.\d+|test\.[^.]+)$")


@dataclass(frozen=True)
class Paths:
    """Patterns such as "skills.*.name", each with the context of its texts. One covers all that is below it."""

    patterns: tuple[tuple[re.Pattern[str], str | None], ...]

    @classmethod
    def of(cls, written: Iterable[str | Mapping[str, str]]) -> "Paths":
        pairs = (pair for each in written for pair in ([(each, None)] if isinstance(each, str) else each.items()))
        return cls(tuple((_pattern(path), context) for path, context in pairs))

    def changing(self, data: Any, change: Change, otherwise: Callable[[str], str] = lambda text: text) -> Any:
        def visit(text: str, path: str) -> str:
            for pattern, context in self.patterns:
                if pattern.match(path):
                    return change(text, context, path)
            return otherwise(text)

        return with_texts(data, visit)


def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.escape(path).replace(r"\*", r"[^.]+") + r"(\.|$)")


def with_texts(data: Any, change: Callable[[str, str], str], path: str = "") -> Any:
    """Plain data with each text changed, given its dotted path."""
    if isinstance(data, str):
        return change(data, path) if data else data
    prefix = path and f"{path}."
    if isinstance(data, dict):
        return {key: with_texts(each, change, prefix + str(key).replace(".", " ")) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [with_texts(each, change, f"{prefix}{index}") for index, each in enumerate(data)]
    return data


@cache
def word_paths(folder: Path) -> tuple[Paths, Paths]:
    """From a game's `words.yaml`: those of its rules, and those of a character's slots."""
    own = _words_file(folder)
    return (
        Paths.of([*own.get("rules", ()), *_SHARED_RULES]),
        Paths.of([*own.get("character", ()), *_SHARED_CHARACTER]),
    )


def name_lists(language: str, domain: str) -> dict[str, list[str]]:
    file = catalogues.FOLDER / language / "names" / f"{domain}.yaml"
    return load_data(file) if language != catalogues.ENGLISH and file.exists() else {}


def log_wordings(folder: Path) -> list[str]:
    return list(_words_file(folder).get("log", ()))


def _words_file(folder: Path) -> dict[str, Any]:
    file = folder / "words.yaml"
    return load_data(file) if file.exists() else {}


def translated_rules(rules: dict[str, Any], folder: Path, _: Translator) -> dict[str, Any]:
    """Their quotes are not filled yet. What house rules wrote is in no catalogue, and stays."""

    def translate(text: str, context: str | None, path: str) -> str:
        word: str = _.if_dice(with_forms(_.entry(text, context)))
        return word

    translated: dict[str, Any] = word_paths(folder)[0].changing(rules, translate, _.if_dice)
    return translated


def translated_values(values: dict[str, Any], folder: Path, _: Translator) -> dict[str, Any]:
    """The values of a character's slots."""

    def translate(text: str, context: str | None, path: str) -> str:
        return str(_.pgettext(context, text)) if context else _.value(text)

    translated: dict[str, Any] = word_paths(folder)[1].changing(values, translate)
    return translated


def changing_plots(data: Mapping[str, Any], change: Change) -> dict[str, Any]:
    """`data` is an `adventures.yaml`. A plot's id is the context of its texts."""

    def changed(plot_id: str, plot: Any) -> Any:
        keys: set[str] = set()

        def find_keys(text: str, path: str) -> str:
            if _NOT_WORDS_IN_A_PLOT.search(path):
                keys.update(found["name"] for found in PLACEHOLDER.finditer(text))
            return text

        def visit(text: str, path: str) -> str:
            role = re.search(r"(?:^|\.)roles\.([^.]+)\.\d+(\.[^.]+)?$", path)
            is_key = _NOT_WORDS_IN_A_PLOT.search(path) or (role and role[1] + (role[2] or "") in keys)
            return text if is_key else change(text, plot_id, f"plots.{plot_id}.{path}")

        return with_texts(with_texts(plot, find_keys), visit)

    return {
        "moments": with_texts(data.get("moments", {}), lambda text, path: change(text, None, path), "moments"),
        "plots": {plot_id: changed(plot_id, plot) for plot_id, plot in data.get("plots", {}).items()},
    }
