"""Which creature a typed foe is, so that one which is not a cat is not drawn as one."""

import re
from collections.abc import Mapping
from typing import Any

_CAT = {"cat", "cats", "kit", "kitten", "tom", "tomcat", "moggy", "tabby", "calico", "tortoiseshell", "wildcat"}
_UNKNOWN = "unknown"
_WORDS_BY_DRAWING = {
    "magpie": "magpie crow raven jackdaw bird",
    "marsh-light": "wisp flame",
    "rat": "rat mouse",
    "stoat": "stoat weasel ferret polecat mink marten",
    "adder": "adder snake viper serpent",
    "owl": "owl",
    "fox": "fox vixen",
    "hound": "hound dog terrier mastiff",
    "badger": "badger",
    "pike": "pike fish",
    "toad": "toad frog",
    "stump": "stump tree",
    "stag": "stag deer",
    _UNKNOWN: "bat bear beast boar eagle farmer goat goose hare hawk heron human monster otter spider squirrel wolf",
}
_DRAWING_BY_WORD = {word: drawing for drawing, words in _WORDS_BY_DRAWING.items() for word in words.split()}


def creature_looks(data: Mapping[str, Any]) -> dict[str, str]:
    """The looks decide, and then the name. A foe with looks that do not say "cat" is not taken for one."""
    looks, name = _words(data.get("looks")), _words(data.get("name"))
    if data.get("method") != "foe" or _CAT.intersection(looks):
        return {}
    named = [] if _CAT.intersection(name) else name
    drawing = next((_DRAWING_BY_WORD[word] for word in (*looks, *named) if word in _DRAWING_BY_WORD), None)
    if drawing is None and (not looks or _CAT.intersection(name)):
        return {}
    return {"coat": f"foe-{drawing or _UNKNOWN}", "mark": "plain", "extra": "nothing"}


def _words(text: str | None) -> list[str]:
    return re.findall(r"\w+", (text or "").casefold())
