"""The rules data as a whole, and what must hold between its parts."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, TypeVar

from pydantic import Field, computed_field, model_validator

from sheetgen.core.models import Rules
from sheetgen.core.table_dice import sides_for
from sheetgen.core.words import Spellings, counted, fold, quoted, suggest

from . import tables
from .tables import Named

N = TypeVar("N", bound=Named)
Table = Annotated[dict[str, N], Field(min_length=1, max_length=100)]


def by_name(table: Mapping[str, Named]) -> Spellings:
    """The spellings of rows that a character holds by name."""
    return {row.name: [key, *row.other_names] for key, row in table.items()}


def by_id(table: Mapping[str, Named]) -> Spellings:
    return {key: [row.name, *row.aliases] for key, row in table.items()}


class KittenRules(Rules):
    stats: Annotated[dict[str, Named], Field(min_length=1, max_length=6)]
    creation: tables.Creation
    heart: tables.Pool
    furrendship: tables.Pool
    tests: tables.Tests
    difficulties: Table[tables.Difficulty]
    spending: tables.Spending
    recovery: Table[tables.Recovery]
    experience: tables.Experience
    skills: Table[tables.Skill]
    traits: tables.Texts
    kit: list[tables.Text]
    childhood_groups: Table[tables.ChildhoodGroup]
    childhoods: Table[tables.Childhood]
    magic: tables.Magic
    forced_spells: Annotated[dict[str, tables.ForcedSpell], Field(min_length=2, max_length=100)]
    paths: Table[tables.SpellPath]
    spells: Table[tables.Spell]
    catfights: Table[tables.Catfight]
    fighting: tables.Fighting
    actions: Table[tables.Action]
    escapes: dict[str, tables.Escape]
    injuries: Table[tables.Injury]
    tiers: Table[tables.Tier]
    foes: Annotated[dict[str, tables.KittenFoe], Field(max_length=100)] = {}
    flavour: tables.Flavour

    @computed_field  # type: ignore[prop-decorator]
    @property
    def injury_die(self) -> str:
        return f"d{sides_for(len(self.injuries))}"

    @cached_property
    def childhood_ids(self) -> dict[str, str]:
        """Each childhood's id, by its name."""
        return {row.name: key for key, row in self.childhoods.items()}

    @cached_property
    def grouped_childhoods(self) -> dict[str, list[tables.Childhood]]:
        """The rows of each group that has any, in the order of the second die."""
        groups = {key: [row for row in self.childhoods.values() if row.group == key] for key in self.childhood_groups}
        return {key: rows for key, rows in groups.items() if rows}

    @cached_property
    def groups_by_roll(self) -> dict[int, str]:
        return {roll: key for key in self.grouped_childhoods for roll in self.childhood_groups[key].rolls}

    def childhood_named(self, name: str | None) -> tables.Childhood | None:
        return self.childhoods.get(self.childhood_ids.get(name or "", ""))

    def childhood_rolled(self, group: int, row: int) -> tables.Childhood | None:
        rows = self.grouped_childhoods.get(self.groups_by_roll.get(group, ""), [])
        return rows[row - 1] if 1 <= row <= len(rows) else None

    @model_validator(mode="after")
    def _parts_agree(self) -> "KittenRules":
        if faults := [*self._broken_references(), *self._clashes(), *self._impossible_budgets()]:
            raise ValueError(faults[0])
        return self

    def _broken_references(self) -> Iterator[str]:
        def missing(where: str, keys: Iterable[str], table: str) -> Iterator[str]:
            known = list(getattr(self, table))
            for key in keys:
                if key not in known:
                    yield f"{where} names {quoted(key)}, which is not among the {table}. {suggest(key, known)}"

        yield from missing("heart.stats", self.heart.stats, "stats")
        yield from missing("furrendship.stats", self.furrendship.stats, "stats")
        for key, skill in self.skills.items():
            yield from missing(f"skills.{key}.suits", [skill.suits] if skill.suits else [], "stats")
        for key, path in self.paths.items():
            yield from missing(f"paths.{key}.stat", [path.stat], "stats")
        for key, spell in self.spells.items():
            yield from missing(f"spells.{key}.path", [spell.path], "paths")
        for key, childhood in self.childhoods.items():
            yield from missing(f"childhoods.{key}.group", [childhood.group], "childhood_groups")
        for table in ("catfights", "actions", "escapes"):
            for key, row in getattr(self, table).items():
                yield from missing(f"{table}.{key}.stats", row.stats, "stats")
                yield from missing(f"{table}.{key}.skills", row.skills, "skills")
        # The game's own foes make do with whatever house rules leave.
        for key, foe in self.foes.items():
            if foe.origin == "house":
                yield from missing(f"foes.{key}.stats", foe.stats, "stats")
                yield from missing(f"foes.{key}.catfight", [foe.catfight], "catfights")

    def _clashes(self) -> Iterator[str]:
        for table in ("injuries", "forced_spells"):
            rows = getattr(self, table)
            if set(rows) != {str(roll + 1) for roll in range(len(rows))}:
                yield f"{table} are rolled on a die, so their keys must be the numbers 1 to {len(rows)}"
        for table in ("stats", "skills", "spells", "childhoods", "injuries", "tiers", "difficulties"):
            seen: dict[str, str] = {}
            for key, row in getattr(self, table).items():
                if seen.setdefault(fold(row.name), key) != key:
                    yield f"two {table} are called {quoted(row.name)}"
        rolls = [roll for group in self.childhood_groups.values() for roll in group.rolls]
        if len(set(rolls)) < len(rolls):
            yield "childhood_groups use the same roll twice"

    def _impossible_budgets(self) -> Iterator[str]:
        creation = self.creation
        low, high = creation.min_score, creation.max_score
        if low > high:
            yield f"creation.min_score is {low}, which is more than max_score, {high}"
        budgets = {"creation": (creation.points, creation.skills, creation.spells)}
        for key, row in self.childhoods.items():
            budgets[f"childhoods.{key}"] = (creation.points, creation.skills, creation.spells + row.extra_spells)
        for key, tier in self.tiers.items():
            budgets[f"tiers.{key}"] = (tier.points, tier.skills, tier.min_spells)
            ranges = {"spells": (tier.min_spells, tier.max_spells), "items": (tier.min_items, tier.max_items)}
            for what, (least, most) in ranges.items():
                if most is not None and least > most:
                    yield f"tiers.{key}.min_{what} is {least}, which is more than max_{what}, {most}"
        count = len(self.stats)
        for where, (points, skills, spells) in budgets.items():
            if not low * count <= points <= high * count:
                yield f"{where}.points is {points}, but {count} abilities of {low} to {high} cannot add up to that"
            if skills > len(self.skills):
                yield f"{where} asks for {counted(skills, 'skill')}, but the list has {len(self.skills)}"
            if spells > len(self.spells):
                yield f"{where} asks for {counted(spells, 'spell')}, but the list has {len(self.spells)}"
