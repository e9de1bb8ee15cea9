"""A cat's tricks. Its file holds the name of one of the game's, or else "Name" or "Name: what it does"."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sheetgen.core.streams import Stream
from sheetgen.core.translator import Translator
from sheetgen.core.words import fold

from .profile import CatProfile
from .rules import CatRules, Trick


def find_trick(rules: CatRules, written: str) -> Trick | None:
    return rules.tricks_by_name.get(fold(written))


def with_more_tricks(
    rules: CatRules, given: Sequence[str], best_trait: str, party: Sequence[CatProfile], stream: Stream
) -> list[str]:
    """The given ones, and as many more as a rolled cat has. The party repeats no trick while others are left.

    A fair party is rolled seat by seat, without `party`. Its cats have different best traits, and so different tricks.
    """
    known = {fold(written.partition(": ")[0]) for written in given}
    others = [trick for key, trick in rules.tricks_by_name.items() if key not in known]
    in_party = Counter(name for cat in party[-len(rules.tricks) :] for name in cat.tricks)
    in_order = sorted(stream.shuffled(others), key=lambda trick: (in_party[trick.name], trick.suits != best_trait))
    return [*given, *(trick.name for trick in in_order[: max(rules.pregens.tricks - len(given), 0)])]


def difficulty_of(rules: CatRules, trick: Trick, _: Translator) -> str:
    """The name of the difficulty that needs as many evens, or else that number, as "5+"."""
    labels = {row.evens: row.label for row in reversed(rules.difficulties.values())}
    return str(_.value(labels.get(trick.evens, f"{trick.evens}+")))


def trick_row(rules: CatRules, written: str, _: Translator) -> dict[str, str]:
    """A line of the sheet."""
    if trick := find_trick(rules, written):
        about = f"{difficulty_of(rules, trick, _)}. {_.value(trick.text)}"
        return {"name": _.value(trick.name), "about": about.strip()}
    name, about = written.partition(": ")[::2]
    return {"name": name, "about": about}


def written_trick(rules: CatRules, row: Mapping[str, str], _: Translator) -> str:
    """The reverse of `trick_row`. A player's own words are kept, and the printed words of any trick are not."""
    name, about = row.get("name") or "", row.get("about") or ""
    if about.split() in (trick_row(rules, trick.name, _)["about"].split() for trick in rules.tricks.values()):
        return name
    return f"{name}: {about}" if name and about else name or about
