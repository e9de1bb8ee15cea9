"""A cat as its file holds it."""

from typing import Annotated

from sheetgen.core.models import About, Model, Profile
from sheetgen.core.words import Spellings

from .rules import CatRules


def trait_spellings(rules: CatRules) -> Spellings:
    return {key: [trait.label, *trait.aliases] for key, trait in rules.traits.items()}


def rank_spellings(rules: CatRules) -> Spellings:
    """A rank may be written as its name, its dice, or both: "Strong", "4d6", "Strong (4 dice)"."""
    spellings = {}
    for key, rank in rules.ranks.items():
        dice = [f"{rank.dice}{unit}" for unit in ("", " dice", " die", "d", f"d{rules.risks.die_sides}")]
        spellings[key] = [rank.label, *rank.aliases, *dice, *(f"{rank.label} {written}" for written in dice)]
    return spellings


def _known_reputations(rules: CatRules) -> list[str]:
    return [name for group in rules.flavour.reputations.values() for name in group]


def _known_tricks(rules: CatRules) -> list[str]:
    return [trick.name for trick in rules.tricks.values()]


def _most_scars(rules: CatRules) -> int:
    return rules.scars.per_rank * (len(rules.ranks) - 1)


def _most_magic(rules: CatRules) -> int:
    return rules.magic.base_points + max(rules.magic.rank_bonus.values(), default=0)


class Now(Model):
    """What play has changed. An empty key means "as at creation"."""

    scars: Annotated[
        dict[str, int],
        About("Scars", ("scar", "wounds"), keys=trait_spellings, bounds=lambda rules: (0, _most_scars(rules))),
    ] = {}
    lives: Annotated[
        int | None,
        About("Lives", ("life", "lives left", "nine lives"), bounds=lambda rules: (0, rules.lives.start)),
    ] = None
    style: Annotated[int | None, About("Style", ("style points", "style point"))] = None
    magic_points: Annotated[
        int | None,
        About("Magic points", ("magic", "mp", "magic point"), bounds=lambda rules: (0, _most_magic(rules))),
    ] = None


class CatProfile(Profile):
    name: Annotated[
        str,
        About(
            "Name",
            ("character name", "character", "hero", "cat", "human name", "humans call me", "what the humans call me"),
        ),
    ]
    cat_name: Annotated[str | None, About("Name among cats", ("cats call me", "known to cats as"))] = None
    secret_name: Annotated[str | None, About("Secret name", ("true name",), "Never rolled: the player picks it")] = None
    kind: Annotated[
        str | None,
        About("Kind", ("species", "creature", "breed"), "For a hero who is not an ordinary cat"),
    ] = None
    duty: Annotated[str | None, About("Duty", ("duties", "responsibility", "responsibilities"))] = None
    stats: Annotated[
        dict[str, str],
        About(
            "Traits",
            ("trait", "stat", "attributes", "abilities", "ranks"),
            "Each trait's rank at creation",
            choices=rank_spellings,
            keys=trait_spellings,
            beside_name=True,
        ),
    ]
    reputations: Annotated[
        dict[str, int],
        About(
            "Reputations",
            ("reputation", "reps", "rep", "known for"),
            "What the cat is known for, each with its rank",
            choices=_known_reputations,
            open=True,
            bounds=lambda rules: (1, rules.creation.max_reputation_rank),
        ),
    ] = {}
    tricks: Annotated[
        list[str],
        About(
            "Tricks", ("trick", "magic tricks", "spells"), "Any that the player likes", choices=_known_tricks, open=True
        ),
    ] = []
    now: Annotated[Now, About("Now", ("current",), beside_name=True)] = Now()


class Choices(Model):
    lives_spent: Annotated[
        int | None,
        About(
            "Lives spent",
            ("spent lives",),
            "Lives given up for higher ranks",
            bounds=lambda rules: (0, rules.creation.max_lives_spent),
        ),
    ] = None
