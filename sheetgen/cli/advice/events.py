"""Advice on events and packs."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {
    "brought-dead": "For a new one, take “character” out of the event.",
    "cannot-listen": "Leave out --port to get a free one.",
    "character-dead": 'For a new one, add --reroll "{player}". This one is then kept as retired.',
    "characters-for-event": "Print it with `sheetgen print`.",
    "near-miss": "If that is the same player, spell the name as before, or give them the id {id:quoted}.",
    "no-players-column": 'Or say which column has their names, with --column "HEADING=player".',
    "no-plots": "In an event, give its table “adventure: false”.",
    "no-tables": "See `sheetgen new event` for an example.",
    "not-an-event": "Start from `sheetgen new event`.",
    "played-not-rerolled": "To reroll it and keep a backup, add --force.",
    "rules-differ": "Play is recorded by the rules in this file. `sheetgen export` with --rules saves newer ones.",
    "rules-followed": "To stop that, take it out of their “rules” in the file of characters.",
    "seated-with-above": "To share them out instead, add --table-size.",
    "unknown-heading": 'Or leave it out, with --column "{heading}=none".',
    "unused-columns": 'To use one, add --column "HEADING=KEY".',
}
