"""A cat's name among cats, which is a start joined to an end: Stormlistener."""

from sheetgen.core.translator import Translator

from .rules import Flavour


def joined(start: str, end: str) -> str:
    """A hyphen keeps a letter from meeting itself: Sill-leaper."""
    return f"{start}-{end}" if start[-1] == end[:1] else start + end


def translated_name(flavour: Flavour, name: str | None, _: Translator) -> str | None:
    """Such a name has a meaning, so one from the game's own tables is translated. Any other stays."""
    if not name or _.is_english:
        return name
    starts = [start for start in flavour.cat_name_starts if name.startswith(start)]
    for start, end in ((start, end) for start in starts for end in flavour.cat_name_ends):
        if joined(start, end) == name:
            new_start, new_end = _.pgettext("start of a name", start), _.pgettext("end of a name", end)
            if new_start != start or new_end != end:
                return _.pgettext("a name among cats", "{start}{end}", start=new_start, end=new_end)
    return name
