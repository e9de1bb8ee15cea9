"""Advice on pages and their options."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {}
