"""What every page of a piece of work does."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from flask import render_template

from sheetgen.api.games import Game
from sheetgen.api.workspace import (
    Dropped,
    File,
    Item,
    Offer,
    Purpose,
    Workspace,
    games_in,
    keep_rules,
    offers_called,
    rename,
    sorted_out,
)
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.web.addresses import address_of, tab_address, tab_of
from sheetgen.web.downloads import running_job
from sheetgen.web.form import Form, is_on
from sheetgen.web.orders import Order
from sheetgen.web.previews import preview_of
from sheetgen.web.print_options import OF_THE_PRINTER, PRINT_OPTIONS, arguments_for, options_for


class Page:
    """A control called "lock.3" is taken by `set_lock("3", value)`, and a button "reroll 3" by `do_reroll("3")`."""

    template: ClassVar[str]

    def __init__(self, workspace: Workspace, key: str, form: Form) -> None:
        self.workspace, self.key, self.form = workspace, key, form
        self.leads_to: str | None = None
        """Set by an action that goes on at another address."""

    @property
    def item(self) -> Item:
        return self.workspace.item(self.key)

    @property
    def address(self) -> str:
        return address_of(self.item)

    # What each page has of its own

    def order(self) -> Order:
        raise NotImplementedError

    def shown(self) -> dict[str, Any]:
        """For its template."""
        raise NotImplementedError

    def games(self) -> Sequence[Game]:
        """Those that house rules can be for here. None stands for any."""
        raise NotImplementedError

    def offers(self) -> list[Offer]:
        raise NotImplementedError

    def switch_rules(self, offers: Sequence[Offer], is_on: bool) -> None:
        raise NotImplementedError

    def take(self, dropped: Dropped, control: str) -> None:
        """Files other than house rules."""
        refuse_others(dropped)

    # Taking a request

    def edit(self, name: str, typed: str) -> None:
        kind, _, rest = name.partition(".")
        with self.form.trying(name, typed):
            self._method(f"set_{kind}")(rest, typed)

    def act(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        with self.form.trying(f"do.{action}"):
            self._method(f"do_{verb}")(rest)

    def drop(self, control: str, files: Sequence[File]) -> None:
        """Each file goes where its content belongs. Only one that cannot be read goes by the control."""
        dropped = sorted_out(files)
        unknown = dropped.pop("unknown", []) if control == "drop.rules" else []
        with self.form.trying(control):
            for file in (*dropped.pop("rules", ()), *unknown):
                item, doubts = keep_rules(self.workspace, file, self.games())
                self.form.tell(control, doubts)
                self.switch_rules([offer for offer in self.offers() if offer.id == item.key], is_on=True)
                self.form.done.append((control, f"“{item.title}” is kept with your house rules."))
            if dropped:
                self.take(dropped, control)

    def set_title(self, _: str, typed: str) -> None:
        rename(self.workspace, self.key, typed)

    def set_rule(self, name: str, typed: str) -> None:
        self.switch_rules(offers_called(self.offers(), name), is_on(typed))

    def set_print(self, name: str, typed: str) -> None:
        if name not in PRINT_OPTIONS:
            raise _unknown(name)
        self.store_option(name, stored := PRINT_OPTIONS[name].read(typed))
        if name in OF_THE_PRINTER and "version" in self.form.values:
            self.workspace.remember({name: stored})

    def store_option(self, name: str, stored: str) -> None:
        with self.workspace.changing(self.key, f"“{PRINT_OPTIONS[name].label}”", name) as item:
            item.printing[name] = stored

    def do_undo(self, _: str) -> None:
        self.workspace.undo(self.key)

    def do_redo(self, _: str) -> None:
        self.workspace.redo(self.key)

    # Answering it

    def printing(self) -> Mapping[str, str]:
        return self.item.printing

    def arguments(self, things: str) -> dict[str, Any]:
        return arguments_for(things, self.printing())

    def tabs(self) -> dict[str, str]:
        """Addresses, by their labels."""
        item = self.item
        if item.game not in [game.id for game in games_in(self.workspace)]:
            return {}
        like = {} if item.kind == "supplies" else {"like": item.key}
        return {
            "Party": self.address_on("party", tab_address(self.workspace, f"/{item.game}/party", **like)),
            "Build one": self.address_on("character", tab_address(self.workspace, f"/{item.game}/build", **like)),
            "Blanks, cards, handouts": self.address_on("supplies", f"/{item.game}/supplies?like={item.key}"),
        }

    def address_on(self, kind: str, otherwise: str) -> str:
        return address_of(self.item) if self.item.kind == kind else otherwise

    def render(self) -> str:
        order, preview = self.order(), None
        with self.form.trying("paper"):
            preview = preview_of(order)
        self.form.tell("preview", preview.notes if preview else ())
        item, printing = self.item, self.printing()
        if tab := tab_of(item):
            with self.form.trying(""):
                self.workspace.remember({tab: item.key})
        undo, redo = self.workspace.undo_and_redo(item)
        frame = {"page": self, "form": self.form, "item": item, "order": order, "preview": preview}
        frame |= {"undo": undo, "redo": redo, "stored_version": self.workspace.version(item), "new": tab}
        frame |= {
            "printing": printing,
            "options": options_for(order.things, printing),
            "job": running_job(self.address),
        }
        return render_template(self.template, **frame, **self.shown())

    def plainly(self, problems: Iterable[Problem]) -> list[Problem]:
        """The lines of the page's own files mean nothing to someone who never opens them."""
        own = {str(self.workspace.folder / name) for name in self.item.named_files}
        return [problem.at(Place()) if problem.file in own else problem for problem in problems]

    def _method(self, name: str) -> Any:
        if not hasattr(self, name):
            raise _unknown(name)
        return getattr(self, name)


def refuse_others(dropped: Dropped, *wanted: Purpose) -> None:
    """Says where a file belongs that has no use here."""
    places = {"event": "Event pack", "game": "Home", "picture": "Build one"}
    for purpose, files in dropped.items():
        if purpose not in wanted:
            hint = f"Drop it on the “{places.get(purpose, 'Your files')}” page."
            raise SheetgenError(error("wrong-page", "has no use on this page", hint=hint, file=files[0][0]))


def _unknown(name: str) -> SheetgenError:
    return SheetgenError(error("unknown-control", "this page has no control called {name:quoted}", name=name))
