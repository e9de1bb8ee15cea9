"""The gettext catalogues, in `translations/LANGUAGE/DOMAIN.po`. A domain is a game's id, or "kit"."""

import json
import re
import secrets
import zlib
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from sheetgen.core.problems import UsageError, error
from sheetgen.core.words import listed, match

ENGLISH = "en"
KIT = "kit"
FOLDER = Path(__file__).parents[1] / "translations"

_BREAKABLE = re.compile(r"(?<=«) | (?=[:;!?»%])")
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")


class Catalogue(NamedTuple):
    """Entries go by `key_of`. Each has one text, or one for each plural."""

    entries: dict[str, list[str]]
    table_values: dict[str, str]
    """The entries that come from a game's rules and tables, by their English alone."""
    plural_rule: str = "n != 1"


def key_of(text: str, context: str | None) -> str:
    return f"{context}\x04{text}" if context else text


@cache
def languages() -> list[str]:
    """English, and each language that has the kit's catalogue."""
    return [ENGLISH, *sorted(path.parent.name for path in FOLDER.glob(f"*/{KIT}.po"))]


def known_language(typed: str | None) -> str:
    """The code of a language on offer, from that or from its name, such as "French" or "Deutsch"."""
    if found := ENGLISH if typed is None else match(str(typed), languages()) or match(str(typed), language_names()):
        return found
    message, hint = "there are no pages in {name:quoted}", f"Choose from {listed(languages(), 'or')}."
    raise UsageError(error("unknown-language", message, name=typed, hint=hint))


@cache
def language_names() -> dict[str, list[str]]:
    """Each language's name for itself, and then what each of the others calls it."""
    from babel import Locale

    return {
        code: [str(Locale.parse(code).get_language_name(speaker)) for speaker in (code, *languages())]
        for code in languages()
    }


def path_of(language: str, domain: str) -> Path:
    return FOLDER / language / f"{domain}.po"


@cache
def catalogue(language: str, domain: str) -> Catalogue:
    """Reading a .po file is slow, so the result is kept beside it where that is possible, as Python keeps its code."""
    path = path_of(language, domain)
    if not path.exists():
        return Catalogue({}, {})
    content, kept = path.read_bytes(), path.parent / "__pycache__" / f"{domain}.json"
    stamp = zlib.crc32(content + Path(__file__).read_bytes())
    with suppress(OSError, ValueError, TypeError):
        kept_stamp, *parts = json.loads(kept.read_bytes())
        if kept_stamp == stamp:
            return Catalogue(*parts)
    read = _read(content)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{secrets.token_hex(8)}")
        draft.write_text(json.dumps([stamp, *read]))
        draft.replace(kept)
    return read


def _read(content: bytes) -> Catalogue:
    from babel.messages.pofile import read_po

    source = read_po(BytesIO(content))
    entries, table_values = {}, {}
    for message in source:
        english = message.id if isinstance(message.id, str) else message.id[0]
        texts = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        if english and all(texts) and not message.fuzzy:
            entries[key_of(english, message.context)] = typeset = [_typeset(text) for text in texts]
            is_table = any(file.endswith(".yaml") and not _is_story(file) for file, _ in message.locations)
            if is_table and (english not in table_values or not message.context):
                table_values[english] = typeset[0]
    return Catalogue(entries, table_values, source.plural_expr)


def _is_story(file: str) -> bool:
    return file.endswith(("adventures.yaml", "looks.yaml"))


def _typeset(text: str) -> str:
    """Translators type plain spaces and apostrophes. No line may break at the space in « Bonjour ! »."""
    return _APOSTROPHE.sub("’", _BREAKABLE.sub("\xa0", text))
