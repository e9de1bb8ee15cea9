"""What a request says, and what is to be said back beside each control."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.values import to_number
from sheetgen.core.words import match, suggest

_NOT_EDITS = ("do", "shown", "version", "view", "drop")
_GROUPED_DIGITS = re.compile(r"\d{1,3}(?:[,.'’\s]\d{3})+")


class Form:
    """A name that starts with "view." says how to look at the page, and is never stored."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})
        self.refused: dict[str, str] = {}
        """What was typed and could not be taken, by the name of its control."""
        self.done: list[tuple[str, str]] = []
        """News of what went well, each with the place that shows it."""
        self._problems: list[tuple[str, Problem]] = []
        self._placed: set[str] = set()
        self._shown: dict[str, str] = {}

    def edits(self) -> list[tuple[str, str]]:
        """The script sends only what changed. Without it, all is sent, along with what was `shown`."""
        shown: dict[str, str] = {}
        with suppress(ValueError, TypeError):
            shown = dict(json.loads(self.values.get("shown", "")))
        unticked = {name: "" for name, value in shown.items() if value == "1" and name not in self.values}
        sent = {name: value.replace("\r\n", "\n") for name, value in self.values.items()} | unticked
        edits = ((name, value) for name, value in sent.items() if name.partition(".")[0] not in _NOT_EDITS)
        return [(name, value) for name, value in edits if shown.get(name) != value]

    def view(self, name: str) -> str:
        return self.values.get(f"view.{name}", "")

    def value(self, name: str, stored: object) -> str:
        """What a control is to show."""
        self._shown[name] = "1" if stored is True else "" if stored is None or stored is False else str(stored)
        return self.refused.get(name, self._shown[name])

    def shown(self) -> str:
        return json.dumps(self._shown, ensure_ascii=False)

    def tell(self, place: str, problems: Iterable[Problem]) -> None:
        self._problems += [(place, problem) for problem in problems]

    @contextmanager
    def trying(self, place: str, typed: str | None = None) -> Iterator[None]:
        """Puts what is raised inside beside a control, which goes on showing what was `typed`."""
        try:
            yield
        except SheetgenError as raised:
            self.tell(place, raised.problems)
            if typed is not None:
                self.refused[place] = typed

    @property
    def errors(self) -> list[Problem]:
        return list(dict.fromkeys(problem for _, problem in self._problems if problem.severity == "error"))

    def beside(self, *places: str) -> list[Problem]:
        """A place that ends in a dot takes all that start so, and have not been shown yet."""
        own = {name for name, _ in self._problems if any(_is_at(name, place) for place in places)} - self._placed
        self._placed |= own
        return list(dict.fromkeys(problem for name, problem in self._problems if name in own))

    def unplaced(self) -> list[Problem]:
        return self.beside(*(name for name, _ in self._problems))


def is_on(typed: str) -> bool:
    return typed.lower() not in ("", "0", "off", "no", "false")


def switched(ticked: Iterable[str], name: str, is_ticked: bool) -> list[str]:
    """The names that are ticked, once this one has been ticked or cleared."""
    others = [each for each in ticked if each != name]
    return [*others, name] if is_ticked else others


def number_from(typed: str, least: int, most: int) -> int:
    """Takes "1,000" as well, however the thousands are marked."""
    digits = re.sub(r"\D", "", typed) if _GROUPED_DIGITS.fullmatch(typed.strip()) else typed
    if (number := to_number(digits, least)) > most:
        raise SheetgenError(error("too-big", "{value:,} is over the limit of {most:,}", value=number, most=most))
    return number


def millimetres_from(typed: str) -> float:
    try:
        return float(typed.lower().replace(",", ".").replace("−", "-").strip().removesuffix("mm"))
    except ValueError:
        message, hint = "expected millimetres, but found {value:quoted}", "Write it like 1.5."
        raise SheetgenError(error("not-millimetres", message, value=typed, hint=hint)) from None


def choice_from(typed: str, known: Iterable[str]) -> str:
    options = list(known)
    if (found := typed if typed in options else match(typed, options)) is None:
        hint = suggest(typed, list(filter(None, options)))
        raise SheetgenError(error("not-offered", "{value:quoted} is not known", value=typed, hint=hint))
    return found


def _is_at(name: str, place: str) -> bool:
    return name.startswith(place) if place.endswith(".") else name == place
