"""Names and messages, as the page words them."""

import re

from sheetgen.core.problems import Problem

OUR_FAULT = Problem(
    "sheetgen ran into a fault of its own", hint="The window where it was started has the details; please report them."
)

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
LAYOUT_NAMES = {"sheet": "Full sheet", "half": "Half page", "card": "Card", "tent": "Name tent"}
BACK_NAMES = {"none": "No backs", "long-edge": "Long edge", "short-edge": "Short edge", "fold": "Fold and glue"}

_CONTROLS = {
    **{f"--layout {key}": name for key, name in LAYOUT_NAMES.items()},
    **{f"--backs {key}": name for key, name in BACK_NAMES.items()},
    "--booklet": "Booklet",
    "--calibrate": "Test page",
    "--duplex": "Both sides",
    "--fillable": "Fillable",
    "--large-print": "Large print",
    "--offset": "Move the backs",
    "--tagged": "For screen readers",
}
_FOR_THE_PAGE = {flag: f"“{name}”" for flag, name in _CONTROLS.items()} | {
    "give --game": "choose the game on this page",
    "Or add --rules.": "Or choose its file under “Your own house rules”.",
    "Give it with --rules.": "Choose it under “Your own house rules”.",
    "with --rules": "under “Your own house rules”",
    "Pack the event on your own computer, with `sheetgen pack`.": "This page opens no file by its name: take it out.",
    ", or add --split": "",
    "Print it with `sheetgen pack`.": "Drop it on the “Event pack” page.",
    "Print it with `sheetgen print`.": "Drop it on the “Your files” page.",
    "Start from `sheetgen new GAME`.": "For a file to start from, roll a party and choose “Save”.",
    "Start from `sheetgen new event`.": "Type the players instead.",
    "See `sheetgen new event` for an example.": "Type the players instead.",
}
_FOR_THE_TERMINAL = re.compile("|".join(map(re.escape, _FOR_THE_PAGE)))


def sentence(problem: Problem) -> str:
    """The message and its hint, naming the page's controls where the command line names its flags."""
    text = _FOR_THE_TERMINAL.sub(
        lambda found: _FOR_THE_PAGE[found[0]], str(Problem(_with_subject(problem), hint=problem.hint))
    )
    return _capital(text if text.endswith((".", "?")) else f"{text}.")


def _with_subject(problem: Problem) -> str:
    """In a terminal, a message such as "is missing" runs on from its place. Here it stands on a line of its own."""
    if not (problem.file and problem.message.startswith(("is ", "has ", "holds ", "brings "))):
        return problem.message
    subject = f"“{problem.field}”" if problem.field else problem.character or "the file"
    return f"{subject} {problem.message}"


def whereabouts(problem: Problem) -> str:
    position = f"cell {problem.cell}" if problem.cell else f"line {problem.line}" if problem.line else None
    return " · ".join(filter(None, [problem.file, position, problem.character, problem.field]))


def _capital(text: str) -> str:
    return text if text.startswith("sheetgen") else text[:1].upper() + text[1:]


def label(key: str) -> str:
    """A key such as "point-buy", for people."""
    return _capital(key.replace("-", " ").replace("_", " ")) if not re.match(r"d\d", key) else key
