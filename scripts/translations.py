"""Brings the catalogues up to date with the English: `python -m scripts.translations [DOMAIN…]`."""

import ast
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import nodes

from sheetgen.core import looks, translated_log
from sheetgen.core.catalogues import FOLDER, KIT, path_of
from sheetgen.core.game_data import load_data
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.translated_data import changing_plots, log_wordings, word_paths
from sheetgen.documents.options import LAYOUTS
from sheetgen.games import Game, all_games, find_game
from sheetgen.render.templates.environment import make_environment
from sheetgen.render.templates.translating import as_in_catalogue

ROOT = Path(__file__).resolve().parents[1]
_ARGUMENTS = {
    "_": ("text",),
    "N_": ("text",),
    "gettext": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural"),
    "npgettext": ("context", "text", "plural"),
}


class Entry(NamedTuple):
    file: Path
    text: str
    plural: str | None = None
    context: str | None = None
    comment: str | None = None


def domains() -> list[str]:
    return [KIT, *(game.id for game in all_games())]


def english_of(domain: str) -> Catalog:
    """Everything that the domain prints, with no translations."""
    english = Catalog(project="sheetgen", domain=domain)
    for entry in _kit_entries() if domain == KIT else _game_entries(find_game(domain)):
        text = (entry.text, entry.plural) if entry.plural else entry.text
        known = english.get(text, entry.context)
        comments = [entry.comment] if entry.comment and not (known and known.auto_comments) else []
        place = entry.file.relative_to(ROOT).as_posix(), None
        english.add(text, locations=[place], auto_comments=comments, context=entry.context)
    return english


def read_catalogue(language: str, domain: str) -> Catalog:
    path = path_of(language, domain)
    if path.exists():
        return read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    comment = f"# What sheetgen prints for {domain}. See docs/languages.md."
    people = {"last_translator": "sheetgen", "language_team": "none", "msgid_bugs_address": "none"}
    new = Catalog(language, domain, comment, "sheetgen", "1", fuzzy=False, **people)
    if domain != KIT:
        new.mime_headers = [("Plural-Forms", read_catalogue(language, KIT).plural_forms)]
    return new


def write_catalogue(language: str, domain: str, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel takes "50% of" for a placeholder, and a further form such as {foe:dative} is not Python's.
        message.flags -= {"python-format", "python-brace-format"}
    with path_of(language, domain).open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def update(domain: str) -> None:
    """New entries come in empty. One whose English is gone is dropped."""
    english = english_of(domain)
    for folder in sorted(path for path in FOLDER.iterdir() if path.is_dir() and path.name != "__pycache__"):
        catalogue = read_catalogue(folder.name, domain)
        catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(folder.name, domain, catalogue)
        left = sum(not all(texts_of(message.string)) or message.fuzzy for message in catalogue if message.id)
        print(f"{path_of(folder.name, domain).relative_to(ROOT)}: {left} of {len(catalogue)} to translate")


def texts_of(one_or_plurals: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [one_or_plurals] if isinstance(one_or_plurals, str) else list(one_or_plurals or [""])


def _kit_entries() -> Iterator[Entry]:
    games = all_games()
    yield from _in_log(translated_log.SHARED_WORDINGS, Path(translated_log.__file__))
    yield from (Entry(ROOT / "sheetgen/documents/options.py", layout, context="layout") for layout in LAYOUTS)
    for file in sorted((ROOT / "sheetgen").rglob("*.py")):
        if not any(file.is_relative_to(game.folder()) for game in games):
            yield from _in_python(file)
    for folder in sorted((ROOT / "templates").iterdir()):
        if folder.name not in (game.id for game in games):
            yield from _in_templates(folder)


def _game_entries(game: Game) -> Iterator[Entry]:
    folder = game.folder()
    yield Entry(folder / "game.py", game.title, comment="The game's title")
    yield from (Entry(folder / "game.py", name, context="deck", comment="As in a list of decks") for name in game.decks)
    yield from _in_rules(game, [], folder / "rules.yaml")
    for name, option in game.rule_options().items():
        yield Entry(folder / "game.py", name, context="rule option")
        yield from _in_rules(game, [option], folder / "options" / f"{name}.yaml")
    yield from _in_log(log_wordings(folder), folder / "play.py")
    yield from _in_looks(game().looks, folder / "looks.yaml")
    for file in sorted(folder.rglob("*.py")):
        yield from _in_python(file)
    yield from _in_templates(ROOT / "templates" / game.id)
    if (file := folder / "adventures.yaml").exists():
        found: list[Entry] = []
        changing_plots(load_data(file), lambda *entry: _noted(found, file, *entry))
        yield from found


def _in_rules(game: Game, options: list[HouseRules], file: Path) -> list[Entry]:
    def entries(house_rules: list[HouseRules]) -> list[Entry]:
        found: list[Entry] = []
        rules = game(house_rules).rules.model_dump(mode="json")
        word_paths(game.folder())[0].changing(rules, lambda *entry: _noted(found, file, *entry))
        return found

    usual = {(entry.text, entry.context) for entry in entries([])} if options else set()
    return [entry for entry in entries(options) if (entry.text, entry.context) not in usual]


def _noted(found: list[Entry], file: Path, text: str, context: str | None, path: str) -> str:
    if any(map(str.isalpha, text)):
        found.append(Entry(file, text, context=context, comment=path))
    return text


def _in_looks(all_looks: looks.Looks, file: Path) -> Iterator[Entry]:
    for phrase in all_looks.phrases:
        if len(phrase) > 1:
            yield Entry(file, looks.word_order(phrase), context=looks.CONTEXT, comment="The order of the words")
        for feature in phrase:
            for key, option in all_looks.features[feature].items():
                if option.words:
                    yield Entry(file, option.words, context=looks.CONTEXT, comment=f"{feature}.{key}")


def _in_log(wordings: Iterable[str], file: Path) -> Iterator[Entry]:
    return (Entry(file, wording, context=translated_log.CONTEXT) for wording in wordings)


def _in_python(file: Path) -> Iterator[Entry]:
    source = file.read_text(encoding="utf-8")
    if "_(" not in source and "gettext(" not in source:
        return
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        yield from _of_call(file, name, [each.value if isinstance(each, ast.Constant) else None for each in call.args])


def _in_templates(folder: Path) -> Iterator[Entry]:
    environment = make_environment(None)
    for file in sorted(folder.rglob("*.j2")):
        source = file.read_text(encoding="utf-8")
        if not any(sign in source for sign in ("_(", "gettext(", " trans")):
            continue
        for call in environment.parse(source).find_all(nodes.Call):
            name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
            texts = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
            if isinstance(call.node, nodes.Name) and name != "_":
                texts = [as_in_catalogue(text) if isinstance(text, str) else text for text in texts]
            yield from _of_call(file, name, texts)


def _of_call(file: Path, name: str | None, arguments: list[object]) -> Iterator[Entry]:
    keys = _ARGUMENTS.get(name or "", ())
    given = {key: value for key, value in zip(keys, arguments, strict=False) if isinstance(value, str)}
    if keys and len(given) == len(keys):
        yield Entry(file, **given)


if __name__ == "__main__":
    for named in sys.argv[1:] or domains():
        update(named)
