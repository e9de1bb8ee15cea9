"""What a table needs besides its party. Each game has one item that remembers what was asked for."""

from typing import Any

from sheetgen.core.streams import fresh_seed
from sheetgen.games import Game
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.items import Item, digest


def supplies_of(workspace: Workspace, game: Game) -> Item:
    key = f"supplies-{digest(game.id)[:8]}"
    return workspace.find(key) or new_supplies(workspace, game, key=key)


def new_supplies(workspace: Workspace, game: Game, **more: Any) -> Item:
    return workspace.add("supplies", game.title, suffix="", game=game.id, settings={"seed": fresh_seed()}, **more)
