"""A cat's name among cats, which is a start joined to an end: Stormlistener."""

from itertools import product

from sheetgen.core.translator import Translator

from .rules import Flavour


def joined(start: str, end: str) -> str:
    """A hyphen keeps a letter from meeting itself: Sill-leaper."""
    return f"{start}-{end}" if start[-1] == end[:1] else start + end


def translated_name(flavour: Flavour, name: str | None, _: Translator) -> str | None:
    """Such a name has a meaning, so one from the game's own tables is translated. Any other stays."""
    if not name or _.is_english:
        return name
    parts = product([start for start in flavour.cat_name_starts if name.startswith(start)], flavour.cat_name_ends)
    return next((_translated(start, end, _) for start, end in parts if joined(start, end) == name), name)


def english_name(flavour: Flavour, name: str | None, _: Translator) -> str | None:
    """The reverse of `translated_name`."""
    if not name or _.is_english:
        return name
    parts = product(flavour.cat_name_starts, flavour.cat_name_ends)
    return next((joined(start, end) for start, end in parts if _translated(start, end, _) == name), name)


def _translated(start: str, end: str, _: Translator) -> str:
    """Parts that house rules wrote are in no catalogue, and stay in their own order."""
    new_start, new_end = _.pgettext("start of a name", start), _.pgettext("end of a name", end)
    if (new_start, new_end) == (start, end):
        return joined(start, end)
    return _.pgettext("a name among cats", "{start}{end}", start=new_start, end=new_end)
