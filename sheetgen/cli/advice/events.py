"""Advice on events and packs."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {
    "cannot-listen": "Leave out --port to get a free one.",
    "characters-for-event": "Print it with `sheetgen print`.",
    "no-tables": "See `sheetgen new event` for an example.",
    "not-an-event": "Start from `sheetgen new event`.",
    "played-not-rerolled": "To reroll it and keep a backup, add --force.",
}
