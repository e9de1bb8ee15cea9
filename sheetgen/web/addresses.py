"""Where each piece of work is, and where the tabs lead."""

from urllib.parse import urlencode

from sheetgen.api.workspace import Item, Workspace

_PAGES = {
    "party": "party",
    "upload": "party",
    "character": "character",
    "event": "event",
    "rules": "file",
    "game": "file",
}


def address_of(item: Item) -> str:
    return f"/{item.game}/supplies" if item.kind == "supplies" else f"/{_PAGES[item.kind]}/{item.key}"


def tab_of(item: Item) -> str:
    """The address that starts a new one of its kind."""
    tabs = {"party": f"/{item.game}/party", "character": f"/{item.game}/build", "upload": "/files", "event": "/event"}
    return tabs.get(item.kind, "")


def tab_address(workspace: Workspace, tab: str, **query: str) -> str:
    """A tab leads back to what was last open on it. Only if there is none does it start something, with `query`."""
    item = workspace.find(workspace.recent().get(tab, ""))
    if item and not item.is_deleted:
        return address_of(item)
    return f"{tab}?{urlencode(query)}" if query else tab
