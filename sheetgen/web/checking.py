"""Checking and printing the characters in uploaded files."""

from collections.abc import Sequence
from pathlib import PurePath

from sheetgen.api.characters import Loaded, read_upload
from sheetgen.api.games import all_games
from sheetgen.core import limits
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import error
from sheetgen.web.form import Form
from sheetgen.web.orders import Order, sheets_order
from sheetgen.web.uploads import Upload


def files_order(form: Form) -> Order:
    upload = form.upload("upload")
    if upload is None or not upload.files:
        return Order("characters", {"upload": None})
    game = form.choice("game", [each.id for each in all_games()], "")
    loaded = _read(upload, game, [])
    games = list(dict.fromkeys(type(character.ruleset) for character in loaded.characters))
    if rules := form.rules(games or all_games()):
        loaded = _read(upload, game, rules)
    form.problems += loaded.problems
    shown = {"upload": upload, "games_found": games, "found": loaded.characters}
    if form.errors or not loaded.characters:
        return Order("characters", shown | {"showing": 0})
    name = f"{PurePath(upload.files[0][0]).stem} printed" if len(upload.files) == 1 else "characters"
    return sheets_order(form, name, loaded.characters, **shown)


def _read(upload: Upload, game: str, rules: Sequence[HouseRules]) -> Loaded:
    key = repr([game, *rules])
    if key not in upload.readings:
        whole = Loaded([], [], [])
        for name, content in upload.files:
            loaded = read_upload(name, content, game or None)
            present = {character.game for character in loaded.characters}
            if fitting := [overlay for overlay in rules if overlay.game in present]:
                loaded = read_upload(name, content, game or None, fitting)
            whole.problems.extend(loaded.problems)
            if len(whole.characters) + len(loaded.characters) > limits.CHARACTERS:
                message = "brings the characters over the limit of {most:,} for one run"
                whole.problems.append(error("too-many-characters", message, most=limits.CHARACTERS, file=name))
                break
            whole.characters.extend(loaded.characters)
        upload.readings[key] = whole
    return upload.readings[key]
