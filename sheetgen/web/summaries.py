"""A character in a few words, for a list of them."""

from dataclasses import dataclass

from sheetgen.api.previews import portrait_url
from sheetgen.core.character import Character
from sheetgen.core.nested import get_path, leaves
from sheetgen.web.wording import key_words, label, value_words


@dataclass(frozen=True)
class Summary:
    portrait: str | None
    scores: dict[str, str]
    picks: list[str]


def summary_of(character: Character) -> Summary:
    """Its scores are what its game requires, and its picks are what it took from the game's lists."""
    data, scores, picks = character.to_dict(), {}, list[str]()
    for key in character.ruleset.fields.leaves():
        value = get_path(data, key.path)
        if value is None or key.path == "name" or key.about.recorded or key.path.startswith("now."):
            continue
        if key.required and key.kind in ("number", "text"):
            scores[key.label] = label(str(value))
        elif key.choices:
            picks += [value] if isinstance(value, str) else value
    return Summary(portrait_url(character), scores, list(dict.fromkeys(picks)))


def state_of(character: Character) -> dict[str, str]:
    """What play has made of it."""
    now = leaves(character.to_dict().get("now", {}))
    state = {key_words(character.ruleset, f"now.{path}"): value_words(value) for path, value in now.items()}
    return state | ({"Found": value_words(character.profile.taken)} if character.profile.taken else {})
