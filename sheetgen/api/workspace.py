"""A folder of someone's work, for a front end that keeps it. None of this is public."""

from sheetgen.workspace import event_characters, playing, rerolling, uploads
from sheetgen.workspace.adopting import adopt_files
from sheetgen.workspace.building import dice, editing, faces, rows
from sheetgen.workspace.dropped import Dropped, Purpose, sorted_out
from sheetgen.workspace.event import PRINT_KEYS, StoredEvent, changing_event, create_event, read_event, rename
from sheetgen.workspace.event_file import Table, is_empty_table, set_key
from sheetgen.workspace.folder import DAYS_TO_RESTORE, Workspace, usual_folder
from sheetgen.workspace.games import game_called, games_in, keep_game, name_for
from sheetgen.workspace.items import HIDDEN, File, Item, Kind, digest
from sheetgen.workspace.members import Member
from sheetgen.workspace.party import Party, Rolling, changing_party, create_party, read_party
from sheetgen.workspace.player_lists import line_of, read_players
from sheetgen.workspace.rules import Offer, keep_rules, offers_called, rules_on_offer, under_rules
from sheetgen.workspace.supplies import new_supplies, supplies_of

__all__ = [
    "DAYS_TO_RESTORE",
    "HIDDEN",
    "PRINT_KEYS",
    "Dropped",
    "File",
    "Item",
    "Kind",
    "Member",
    "Offer",
    "Party",
    "Purpose",
    "Rolling",
    "StoredEvent",
    "Table",
    "Workspace",
    "adopt_files",
    "changing_event",
    "changing_party",
    "create_event",
    "create_party",
    "dice",
    "digest",
    "editing",
    "event_characters",
    "faces",
    "game_called",
    "games_in",
    "is_empty_table",
    "keep_game",
    "keep_rules",
    "line_of",
    "name_for",
    "new_supplies",
    "offers_called",
    "playing",
    "read_event",
    "read_party",
    "read_players",
    "rename",
    "rerolling",
    "rows",
    "rules_on_offer",
    "set_key",
    "sorted_out",
    "supplies_of",
    "under_rules",
    "uploads",
    "usual_folder",
]
