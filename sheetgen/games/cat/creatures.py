"""Telling from what was typed that a character is not a cat, so that it is not drawn as one."""

import re

from .profile import CatProfile

_DRAWINGS = {
    "rat": "rat mouse vole shrew",
    "magpie": "magpie crow raven rook jackdaw bird",
    "goose": "goose gander swan duck",
    "dog": "dog puppy hound terrier bulldog",
    "fox": "fox vixen",
    "owl": "owl",
    "keese": "bat keese",
    "skulltula": "spider skulltula",
    "lizalfos": "lizard lizalfos newt",
    "vacuum": "vacuum cleaner",
    "envy": "boggin specter spectre ghost",
    "nightmare": "nightmare horse pony",
    "unknown": "badger weasel stoat ferret otter rabbit hare squirrel hedgehog mole toad frog snake adder wolf bear "
    "raccoon hen pigeon gull parrot hawk goat sheep pig hamster tortoise human monster",
}
_BY_WORD = {word: drawing for drawing, words in _DRAWINGS.items() for word in words.split()}
_END_OF_FIRST_PHRASE = re.compile(r"[,;.(]|\s(?:with|in|of|like|as|who|that|and|\w+ing an?)\s")


def foe_picture(cat: CatProfile) -> str | None:
    """The drawing for its kind, or else its looks. The last word of the first phrase decides: "a barn owl, old"."""
    if cat.portrait:
        return None
    first_phrase = _END_OF_FIRST_PHRASE.split((cat.kind or cat.looks or "").casefold(), maxsplit=1)[0]
    words = first_phrase.split()
    return _BY_WORD.get(words[-1]) if words else None
