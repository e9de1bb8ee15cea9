"""Advice on files of characters and house rules."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {
    "conflict": "Nothing was written. Choose with --prefer file or --prefer returned.",
    "copies-differ": "To keep the changes of both, use `sheetgen update`.",
    "is-a-game": "Make characters for it with `sheetgen roll`, or look for mistakes with `sheetgen check`.",
    "is-a-sign-up": "For an event, use `sheetgen pack`.",
    "is-an-event": "Print it with `sheetgen pack`.",
    "is-house-rules": "Give it with --rules.",
    "no-characters": "Start from `sheetgen new GAME`.",
    "not-a-game": "Start from `sheetgen new game`.",
    "not-editable": "Make one with `sheetgen export FILE -o NAME.yaml`.",
    "not-stored-rules": "Or give a house-rules file with --rules.",
    "other-version": "If the game has been edited since, give its file with --game.",
    "output-is-input": "Choose another name with -o.",
    "output-not-a-file": "Give the name of a file with -o.",
    "output-was-edited": (
        "To replace it and keep a backup, add --force. To reprint characters in it, use `sheetgen print`."
    ),
    "uneditable": "Or make a plain copy with `sheetgen export`.",
    "unknown-rule-option": "For your own house rules, give the path of their file with --rules.",
    "which-game": "Or give --game.",
}
