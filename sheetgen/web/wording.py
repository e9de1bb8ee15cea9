"""Names and messages, as the page words them."""

import re

from sheetgen.core.problems import Problem, error

OUR_FAULT = error(
    "our-fault",
    "sheetgen ran into a fault of its own",
    hint="The window where it was started has the details; please report them.",
)

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
LAYOUT_NAMES = {"sheet": "Full sheet", "half": "Half page", "card": "Card", "tent": "Name tent"}
BACK_NAMES = {"none": "No backs", "long-edge": "Long edge", "short-edge": "Short edge", "fold": "Fold and glue"}

_CONTROLS = {
    **{f"layout={key}": name for key, name in LAYOUT_NAMES.items()},
    **{f"backs={key}": name for key, name in BACK_NAMES.items()},
    "booklet": "Booklet",
    "calibrate": "Test page",
    "duplex": "Both sides",
    "fillable": "Fillable",
    "large_print": "Large print",
    "offset": "Move the backs",
    "tagged": "For screen readers",
}
"""By the name of the option that each sets."""
_HINTS = {
    "characters-for-event": "Drop it on the “Your files” page.",
    "is-an-event": "Drop it on the “Event pack” page.",
    "is-a-sign-up": "Drop it on the “Event pack” page.",
    "is-house-rules": "Choose it under “Your own house rules”.",
    "no-characters": "For a file to start from, roll a party and choose “Save”.",
    "no-tables": "Type the players instead.",
    "not-an-event": "Type the players instead.",
    "path-not-followed": "This page opens no file by its name: take it out.",
    "unknown-rule-option": "Or choose its file under “Your own house rules”.",
    "which-game": "Or choose the game on this page.",
}


def sentence(problem: Problem) -> str:
    """The message, its hint and the page's own advice. In a file, it runs on from its whereabouts."""
    message = _clash(problem) if problem.code == "options-clash" else problem.message
    stop = "" if message.endswith((".", "?")) else "."
    text = " ".join(filter(None, [message + stop, problem.hint, _HINTS.get(problem.code)]))
    return text if problem.file else _capital(text)


def _clash(problem: Problem) -> str:
    options = (problem.values[key] for key in ("first", "second"))
    first, second = (f"“{_CONTROLS[option]}”" if option in _CONTROLS else option for option in options)
    return f"{first} cannot be combined with {second}: {problem.values['why']}"


def whereabouts(problem: Problem) -> str:
    position = f"cell {problem.cell}" if problem.cell else f"line {problem.line}" if problem.line else None
    return " · ".join(filter(None, [problem.file, position, problem.character, problem.field]))


def _capital(text: str) -> str:
    return text if text.startswith("sheetgen") else text[:1].upper() + text[1:]


def label(key: str) -> str:
    """A key such as "point-buy", for people."""
    return _capital(key.replace("-", " ").replace("_", " ")) if not re.match(r"d\d", key) else key
