"""Advice on events and packs."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {}
