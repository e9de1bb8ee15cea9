"""Keys worded as on the sheet, such as "Injuries" or "STR max", where a file has "now.injuries" and "str".

Also values worded as on a sheet in another language.
"""

import re
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sheetgen.core.catalogues import languages
from sheetgen.core.character import Character, character_of
from sheetgen.core.record_reader import field_for
from sheetgen.core.records import Record, RepeatedHeading
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import english_for, translator
from sheetgen.forms.in_english import InEnglish
from sheetgen.storage.stated_values import derived_key

_AT_FULL = re.compile(r"(?:max|maximum|full)\W+(.+)|(.+?)\W+(?:max|maximum|full)\W*", re.IGNORECASE)
_LONGEST_KEY = 80


def in_file_words(ruleset: Ruleset[Any, Any], record: Record) -> Record:
    """The record with such keys reworded. Each keeps its place."""
    meant = {key: found for key in record.data if (found := file_key(ruleset, key))}
    if not meant:
        return record
    data, places = {}, {}
    for key, value in record.data.items():
        new = meant.get(key, key)
        if key in meant and (new in record.data or new in data):
            new = RepeatedHeading(new)
        data[new], places[new,] = value, record.locate((key,))
    return Record(data, record.place, ChainMap(places, record.places))  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def file_key(ruleset: Ruleset[Any, Any], key: str) -> str | None:
    """What a file calls a key, if that is worded as on the sheet."""
    if len(key) > _LONGEST_KEY or ruleset.fields.find(key) or derived_key(ruleset, key):
        return None
    if (found := _from_english_sheet(ruleset, key)) or field_for(ruleset.fields, key):
        return found
    meant = (
        each if derived_key(ruleset, each) else _from_english_sheet(ruleset, each)
        for each in english_for(key, ruleset.domain())
    )
    return next(filter(None, meant), None)


def _from_english_sheet(ruleset: Ruleset[Any, Any], key: str) -> str | None:
    find = ruleset.fields.find
    if at_full := _AT_FULL.fullmatch(key):
        bare = at_full[1] or at_full[2]
        if ((found := find(bare)) and found.required) or derived_key(ruleset, bare):
            return bare
    first, _, rest = key.partition(" ")
    if (found := find(first)) and found is find(rest):
        return first
    return found.path if (found := find(f"now {key}")) else None


def with_english_values(character: Character, headings: Sequence[str]) -> Character:
    """Looks, motives and the like that are from the game's tables, in the language of any of these headings."""
    ruleset, data = character.ruleset, character.to_dict()
    keys = [key.key for key in ruleset.fields.children if key.key in data and not key.about.recorded]
    english = typed = {key: data[key] for key in keys if key != "portrait"}
    for _ in (translator(language, ruleset.domain()) for language in languages()):
        if any(map(_.in_english, headings)):
            english = InEnglish(_, ruleset.looks, None)(english)
    if english == typed:
        return character
    return replace(character_of(ruleset, data | english, character.source.place), source=character.source)
