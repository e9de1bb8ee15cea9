"""Which animal a character is drawn as."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.looks import Looks

from .rules import KittenRules

UNKNOWN_KIND = "stranger"


def kind_named(looks: Looks, *texts: str | None) -> str | None:
    """The kind that the first such text names. A cat loses to any other, since "a cat-eating owl" is an owl."""
    kinds = looks.features["kind"]
    for text in filter(None, texts):
        named = {kind: length for kind, option in kinds.items() if (length := option.cued_by(text.casefold()))}
        if named:
            return max(named, key=lambda kind: (kind != "kitten", named[kind]))
    return None


def fixed_looks(rules: KittenRules, looks: Looks, data: Mapping[str, Any]) -> dict[str, str]:
    """A Kitten's kind follows from its childhood, and an extra's from what is written of it."""
    childhood = rules.childhood_ids.get(data.get("childhood") or "", "")
    if childhood in looks.features["childhood"]:
        return {"childhood": childhood}
    if data.get("method") != "foe" and not data.get("tier"):
        return {"childhood": "none", "kind": "kitten"}
    portrait = data.get("portrait")
    chosen = portrait.get("kind") if isinstance(portrait, dict) else None
    kind = chosen or kind_named(looks, data.get("looks"), data.get("name")) or UNKNOWN_KIND
    whole = [
        feature
        for feature, options in looks.features.items()
        if "pictured" in options and options["pictured"].suits({"kind": kind})
    ]
    return {"childhood": "none", "kind": kind, **dict.fromkeys(whole, "pictured")}
