"""Names and messages, as the page words them."""

import re
import time
from pathlib import PurePath
from typing import Any

from sheetgen.core.problems import Problem, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import counted, filled_in
from sheetgen.web.print_options import PRINT_OPTIONS

OUR_FAULT = error(
    "our-fault",
    "sheetgen ran into a fault of its own",
    hint="The window where it was started has the details; please report them.",
)

_CONTROLS = {
    **{name: option.label for name, option in PRINT_OPTIONS.items()},
    **{f"{name}={key}": words for name, option in PRINT_OPTIONS.items() for key, words in option.choices.items()},
    "offset": "Move the backs",
}
"""By the name of the option that each sets."""
_MESSAGES = {
    "conflict": "the form says {returned}, and you have {kept}.",
    "name-taken": "two {what}s are called {name:quoted}.",
    "namesake": "is not the {name} who is here, though it has that name.",
    "path-not-followed": "names the file {path:quoted}, which this page does not open.",
    "path-outside-folder": "names the file {path:quoted}, which this page does not open.",
    "verb-usage": "fill in what this needs.",
}
"""These stand in for the message and its hint."""
_HINTS = {
    "character-dead": "For a new one, choose “Retire” beside the player.",
    "copies-differ": "",
    "is-a-sign-up": "Drop it on the “Event pack” page.",
    "is-an-event": "Drop it on the “Event pack” page.",
    "name-taken": "Add an initial or a number to tell them apart.",
    "namesake": "Rename one of them, and drop it again.",
    "near-miss": "If that is the same player, choose the character beside their name.",
    "no-characters": "For a file to start from, roll a party and choose “Save”.",
    "no-players-column": "Say which column has their names, under “What the columns mean”.",
    "no-tables": "Type the players instead.",
    "not-an-event": "Type the players instead.",
    "path-not-followed": "Take that line out, and drop the other file here as well.",
    "path-outside-folder": "Take that line out, and drop the other file here as well.",
    "rules-differ": "To bring them into line, tick those rules for the table.",
    "rules-followed": "To stop that, untick them for the table.",
    "second-character": "Retire one of them, under “After the game”.",
    "seated-with-above": "To share them out instead, say how many may sit at a table.",
    "unknown-heading": "Say what it is, under “What the columns mean”.",
    "unknown-rule-option": "Tick one of those on offer, or drop your own house rules.",
    "unused-columns": "To use one, say so under “What the columns mean”.",
    "which-game": "Choose the game on this page.",
    "wish-too-late": "Change it under “Characters”.",
}
"""These stand in for the hint."""


def sentence(problem: Problem) -> str:
    """The message and the page's own advice. In a file, it runs on from its whereabouts."""
    message, hint = problem.message, problem.hint
    if problem.code == "options-clash":
        message = _clash(problem)
    elif problem.code in _MESSAGES:
        message, hint = filled_in(_MESSAGES[problem.code], problem.values), None
    elif problem.code == "missing" and problem.field == "game":
        message, hint = "which game is played here?", None
    stop = "" if message.endswith((".", "?")) else "."
    text = " ".join(filter(None, [message + stop, _HINTS.get(problem.code, hint)]))
    return text if problem.file or problem.character else _capital(text)


def _clash(problem: Problem) -> str:
    options = (problem.values[key] for key in ("first", "second"))
    first, second = (f"“{_CONTROLS[option]}”" if option in _CONTROLS else option for option in options)
    return f"{first} cannot be combined with {second}: {problem.values['why']}"


def whereabouts(problem: Problem) -> str:
    position = f"cell {problem.cell}" if problem.cell else f"line {problem.line}" if problem.line else None
    return " · ".join(
        filter(None, [problem.file and PurePath(problem.file).name, position, problem.character, problem.field])
    )


def _capital(text: str) -> str:
    return text if text.startswith("sheetgen") else text[:1].upper() + text[1:]


def label(key: str) -> str:
    """A key such as "point-buy", for people."""
    return _capital(key.replace("-", " ").replace("_", " ")) if not re.match(r"d\d", key) else key


def key_words(ruleset: Ruleset[Any, Any], path: str) -> str:
    """A dotted key such as "now.scars.claws", for people."""
    keys = [key for key in ruleset.fields.walk() if f"{path}.".startswith(f"{key.path}.")]
    labels = [key.label for key in keys if key.key not in ("now", "stats")]
    return ": ".join([*labels, *map(label, path.split(".")[len(keys) :])])


def value_words(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{key} {each}" for key, each in value.items()]
    if isinstance(value, list):
        return ", ".join(map(value_words, value)) or "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value is None else str(value)


def ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes >= 24 * 60:
        return time.strftime("%d %b %Y", time.localtime(moment)).lstrip("0")
    if minutes >= 60:
        return f"{counted(minutes // 60, 'hour')} ago"
    return f"{minutes} min ago" if minutes > 0 else "just now"
