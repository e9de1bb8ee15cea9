"""The keys of an event file. A setting passes from the event to its tables, and from a table to its players."""

from functools import cache
from typing import Annotated, Any

from sheetgen.core.catalogues import KIT
from sheetgen.core.fields import Field, describe
from sheetgen.core.models import About, Model
from sheetgen.core.translator import N_
from sheetgen.documents.pages_for_packs import PAPERS

DUPLEX = {"long-edge": ("long", "yes", "true", "on"), "short-edge": ("short",), "none": ("no", "false", "off")}
_PAPERS = {paper: ("us letter",) if paper == "letter" else () for paper in PAPERS}


class _ForPlayers(Model):
    large_print: Annotated[
        bool | None, About(N_("Large print"), ("large", "big print", "large type", "large text"), "18 pt type")
    ] = None
    paper: Annotated[str | None, About("Paper", ("paper size",), choices=lambda _: _PAPERS)] = None
    language: Annotated[str | None, About(N_("Language"), ("lang",), "Of the pages: en, fr or de")] = None
    mono: Annotated[bool | None, About("Mono", ("black and white", "monochrome"), "Black line art only")] = None
    rules: Annotated[list[str], About("Rules", ("house rules",), "Rule options and house-rules files")] = []
    sheets: Annotated[bool | None, About("Sheets", ("sheet",), "Print character sheets")] = None
    reference: Annotated[
        bool | None, About("Reference", ("references", "quick reference"), "Print quick references")
    ] = None
    tents: Annotated[bool | None, About("Tents", ("tent", "name tent", "name tents"), "Print name tents")] = None
    log: Annotated[bool | None, About("Log", help="Print each character's history")] = None


class _ForTables(_ForPlayers):
    handout: Annotated[bool | None, About("Handout", ("handouts",), "Print the referee's handout")] = None
    party: Annotated[bool | None, About("Party", ("party summary",), "Print the party summary")] = None
    deck: Annotated[Any, About("Deck", ("decks", "cards"), "Yes, no, or the names of decks")] = None
    spares: Annotated[int | None, About("Spares", ("spare",), "Ready characters for walk-ins")] = None
    blanks: Annotated[int | None, About("Blanks", ("blank", "blank sheets"), "Empty sheets")] = None
    fair: Annotated[bool | None, About("Fair", help="Give everyone a niche")] = None
    adventure: Annotated[bool | None, About("Adventure", ("adventures",), "Add an adventure for the referee")] = None
    players: Annotated[Any, About("Players")] = None
    game: Annotated[str | None, About(N_("Game"), ("system", "game system", "game name"))] = None


_Choices = Annotated[Any, About("Set", ("choices",), "Choices for new characters, by key")]


class _Player(_ForPlayers):
    name: Annotated[str, About("Name", ("player", "player name", "your name", "full name"))]
    id: Annotated[str | None, About("Id", ("player id",), "Tells apart two players of one name")] = None
    character: Annotated[
        str | None, About("Character", ("character file",), "The file of a character that the player brings")
    ] = None
    pronouns: Annotated[str | None, About("Pronouns", ("pronoun",), "Also given to a new character")] = None
    character_name: Annotated[str | None, About("Character name", help="The name for a new character")] = None
    set: _Choices = None


class _Table(_ForTables):
    name: Annotated[str | None, About("Name", ("table", "table name", "table number", "table no"))] = None
    referee: Annotated[str | None, About("Referee", ("gm", "dm", "game master", "narrator", "storyteller"))] = None
    method: Annotated[str | None, About("Method", help="How new characters are made")] = None
    set: _Choices = None


class _Event(_ForTables):
    title: Annotated[str | None, About("Title", ("name", "event"))] = None
    date: Annotated[str | None, About("Date", ("when",), "Printed on the cover as it is typed")] = None
    seed: Annotated[str | None, About("Seed", help="The same seed gives the same characters")] = None
    duplex: Annotated[
        str | None, About("Duplex", ("double sided",), "Print on both sides", choices=lambda _: DUPLEX)
    ] = None
    cover: Annotated[bool | None, About("Cover", help="Print the cover")] = None
    register_: Annotated[bool | None, About("Register", help="Print a list of players to tick")] = None
    lean: Annotated[bool | None, About("Lean", help="The least paper that still runs the game")] = None
    logo: Annotated[str | None, About("Logo", help="A picture for the cover and the tents")] = None
    table_size: Annotated[int | None, About("Table size", help="For players who have no table", least=1)] = None
    tables: Annotated[Any, About("Tables")] = None


@cache
def keys_of(level: str) -> Field:
    """For "event", "table" or "player"."""
    models: dict[str, type[Model]] = {"event": _Event, "table": _Table, "player": _Player}
    return describe(models[level], Model(), KIT)
