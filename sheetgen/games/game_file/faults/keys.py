"""Faults in the keys that a game gives its characters, and in its ways to make scores."""

from sheetgen.core.models import Profile
from sheetgen.core.problems import Problem, error
from sheetgen.core.words import fold
from sheetgen.games.game_file.formulas import WORDS
from sheetgen.games.game_file.model import GameFile, Method

from .located import Faults

SECTIONS = ("scores", "numbers", "derived", "picks", "tracks")
"""Their entries share one set of keys."""

_OF_CHARACTERS = (*Profile.model_fields, "stats", "items", "also", "now", "swap", "best")
_OF_FILES = ("format", "schema", "checksum", "characters", "games", "house_rules", "tables")
_BESIDE_CHARACTERS = ("game", "game_name", "system", "game_system", "rules", "derived", "ledger", "picture_data")
_OF_PAGES = ("about", "chances", "carried", "picked", "footer", "variants", "foe_picture")
_OF_PYTHON = (*WORDS, *(name for name in dir(Profile) if not name.startswith(("_", "model_"))))
RESERVED = frozenset(map(fold, (*_OF_CHARACTERS, *_BESIDE_CHARACTERS, *_OF_FILES, *_OF_PAGES, *_OF_PYTHON)))
"""Folded. A key that is added here makes the stored games that use it unreadable, so nest new ones under these."""

_LONGEST_KEY = 30
_MOST_RESULTS = 1000


def keys(game: GameFile) -> Faults:
    owners: dict[str, str] = {}
    for section in SECTIONS:
        for key in getattr(game, section):
            if problem := _key_problem(key, owners):
                yield (section, key), problem
            # A spreadsheet heads their columns “stats.KEY” and “now.KEY”.
            for spelling in (key, f"stats {key}", f"now {key}", f"now stats {key}"):
                owners.setdefault(fold(spelling), f"{section}.{key}")
    if not (game.scores or game.numbers or game.picks):
        yield (), error("empty-game", "has nothing to make a character from", hint="Give it scores, numbers or picks.")


def _key_problem(key: str, owners: dict[str, str]) -> Problem | None:
    if not key.isidentifier() or key.startswith(("_", "model_")) or key != key.lower() or len(key) > _LONGEST_KEY:
        hint = f"Use up to {_LONGEST_KEY} small letters, digits and _, as in hit_points."
        return error("bad-key", "{key:quoted} cannot be a key", key=key, hint=hint)
    hint = f"Choose another key, such as own_{key}. The name that is printed can stay."
    if fold(key) in RESERVED:
        return error("key-taken", "sheetgen uses the key {key:quoted} itself", key=key, hint=hint)
    if first := owners.get(fold(key)) or owners.get(fold(f"now {key}")) or owners.get(fold(f"stats {key}")):
        return error("key-taken", "the key {key:quoted} is used already, by {first}", key=key, first=first, hint=hint)
    return None


def methods(game: GameFile) -> Faults:
    if game.methods and not game.scores:
        yield ("methods",), error("no-scores", "there are no scores for a method to make", hint="Add scores.")
        return
    for key, method in game.methods.items():
        if problem := _method_problem(method, len(game.scores)):
            yield ("methods", key), problem


def _method_problem(method: Method, count: int) -> Problem | None:
    if method.values and len(method.values) != count:
        message, hint = "has {found:#value} for {count:#score}", "Give one value for each score."
        return error("values-and-scores", message, found=len(method.values), count=count, hint=hint)
    if not (results := method.results(count)):
        reach = (
            f"{count * method.min} or more" if method.max is None else f"{count * method.min} to {count * method.max}"
        )
        message, hint = "{points} points cannot be spent: the scores add up to {reach}", "Change points, min or max."
        return error("unspendable", message, points=method.points, reach=reach, hint=hint)
    if len(results) > _MOST_RESULTS:
        message = "allows more than {limit:,} different scores"
        return error("too-wide", message, limit=_MOST_RESULTS, hint="Give it a min and a max.")
    return None
