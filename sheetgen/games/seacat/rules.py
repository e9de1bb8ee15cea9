"""The rules data as a whole, with its tables held against each other."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, computed_field, field_validator, model_validator

from sheetgen.core.models import Rules
from sheetgen.core.words import fold, listed, quoted

from . import tables
from .tables import NamedRows


def _must_exist(key: str | None, table: str, info: ValidationInfo, who: str = "it") -> None:
    # A table that is absent has failed already, with a message of its own.
    rows = info.data.get(table)
    if key is not None and rows is not None and key not in rows:
        known = f" ({listed(rows)})" if 0 < len(rows) <= 12 else ""
        raise ValueError(f"{who} refers to {quoted(key)}, which is not among the {table}{known}")


class SeacatRules(Rules):
    referee: tables.Text
    max_stat: Annotated[int, Field(ge=1, le=tables.HIGHEST_SCORE)]
    stats: Annotated[NamedRows[tables.Stat], Field(min_length=1, max_length=12)]
    creation: tables.Creation
    stat_roll: tables.StatRoll
    fair: tables.Fair
    levels: tables.NumberedRows[tables.Level]
    advancement: tables.Advancement
    experience: tables.Experience
    expertise: tables.Expertise
    life: tables.Life
    defense: tables.StatPlus
    item_slots: tables.StatPlus
    hero_dice: tables.HeroDice
    luck: tables.Luck
    tests: tables.Tests
    targets: Annotated[NamedRows[tables.Target], Field(min_length=1, max_length=12)]
    learning: tables.Learning
    fatigue: Annotated[NamedRows[tables.FatigueStep], Field(min_length=1, max_length=12)]
    rest: tables.Rest
    initiative: tables.Initiative
    attacks: tables.Attacks
    unarmed: tables.Weapon
    weapons: Annotated[NamedRows[tables.Weapon], Field(max_length=40)]
    armor: Annotated[NamedRows[tables.Armor], Field(max_length=8)]
    morale: tables.Morale
    foe_levels: tables.NumberedRows[tables.FoeLevel]
    foes: NamedRows[tables.SeacatFoe] = {}
    skills: NamedRows[tables.Skill]
    invented_skills: list[tables.Text]
    simple_skills: bool
    professions: NamedRows[tables.Skill]
    recipe_sizes: tables.RecipeSizes
    examples: NamedRows[tables.Example]
    flavour: tables.Flavour

    @field_validator("stats")
    @classmethod
    def _stats_are_told_apart(cls, stats: dict[str, tables.Stat]) -> dict[str, tables.Stat]:
        owners: dict[str, str] = {}
        for key, stat in stats.items():
            if not key.strip() or "." in key:
                raise ValueError(f"{quoted(key)} cannot be the id of a stat: use a word with no full stop")
            for word in filter(None, (key, stat.name, stat.short, *stat.aliases)):
                if owners.setdefault(fold(word), key) != key:
                    raise ValueError(f"{quoted(word)} would stand for both {owners[fold(word)]} and {key}")
        return stats

    @field_validator("creation")
    @classmethod
    def _points_can_be_spent(cls, creation: tables.Creation, info: ValidationInfo) -> tables.Creation:
        points, most = creation.points, creation.max_stat
        if most > info.data.get("max_stat", most):
            raise ValueError(f"a new stat may be {most}, but the game's own max_stat is {info.data['max_stat']}")
        if (stats := info.data.get("stats")) and points > most * len(stats):
            raise ValueError(f"{points} points cannot be spent on {len(stats)} stats of at most {most}")
        return creation

    @field_validator("stat_roll")
    @classmethod
    def _rolled_scores_are_possible(cls, roll: tables.StatRoll, info: ValidationInfo) -> tables.StatRoll:
        if (top := max(roll.spans())) > info.data.get("max_stat", top):
            raise ValueError(f"its table gives a score of {top}, but max_stat is {info.data['max_stat']}")
        return roll

    @field_validator("levels")
    @classmethod
    def _no_level_is_skipped(cls, levels: dict[str, tables.Level]) -> dict[str, tables.Level]:
        for level in range(len(levels)):
            if str(level) not in levels:
                raise ValueError(f"level {level} is missing: levels run from 0 without a gap")
        return levels

    @field_validator("defense", "item_slots", "luck", "learning")
    @classmethod
    def _refers_to_a_stat(cls, part: Any, info: ValidationInfo) -> Any:
        _must_exist(part.stat, "stats", info)
        _must_exist(getattr(part, "target", None), "targets", info)
        return part

    @field_validator("initiative", "attacks")
    @classmethod
    def _house_fights_use_stats(cls, part: Any, info: ValidationInfo) -> Any:
        # House rules may remove a stat that the usual fight uses, which then counts as 0.
        for row in (part.melee, part.ranged) if isinstance(part, tables.Attacks) else (part,):
            if row.origin == "house":
                _must_exist(row.stat, "stats", info)
        return part

    @field_validator("foes")
    @classmethod
    def _foes_have_numbers(cls, foes: dict[str, tables.SeacatFoe], info: ValidationInfo) -> dict[str, tables.SeacatFoe]:
        for key, foe in foes.items():
            _must_exist(str(foe.level), "foe_levels", info, key)
            if foe.origin == "house":
                _must_exist(foe.drains, "stats", info, key)
        return foes

    @field_validator("targets")
    @classmethod
    def _easiest_first(cls, targets: dict[str, tables.Target]) -> dict[str, tables.Target]:
        return dict(sorted(targets.items(), key=lambda item: item[1].number))

    @field_validator("fatigue")
    @classmethod
    def _steps_in_order(cls, steps: dict[str, tables.FatigueStep]) -> dict[str, tables.FatigueStep]:
        order = list(steps)
        for key, step in steps.items():
            if step.before is not None:
                order.remove(key)
                if step.before not in order:
                    raise ValueError(f"{key} cannot come before {quoted(step.before)}, which is no other step")
                order.insert(order.index(step.before), key)
        return {key: steps[key] for key in order}

    @field_validator("skills", "professions")
    @classmethod
    def _lean_on_stats(cls, skills: dict[str, tables.Skill], info: ValidationInfo) -> dict[str, tables.Skill]:
        for key, skill in skills.items():
            _must_exist(skill.leans_on, "stats", info, key)
        return skills

    @field_validator("examples")
    @classmethod
    def _belong_to_skills(cls, examples: dict[str, tables.Example], info: ValidationInfo) -> dict[str, tables.Example]:
        for key, example in examples.items():
            _must_exist(example.skill, "skills", info, key)
        return examples

    @model_validator(mode="after")
    def _picks_can_be_made(self) -> "SeacatRules":
        picks, room = self.skill_picks(self.max_level), len(self.skill_list) * self.expertise.picks
        if picks > room:
            raise ValueError(
                f"a hero of level {self.max_level} has {picks} picks, but the {self.skill_word}s listed allow {room}: "
                "list more, or lower creation.skills or advancement.skills_per_level"
            )
        return self

    @computed_field  # type: ignore[prop-decorator]
    @property
    def max_level(self) -> int:
        return len(self.levels) - 1

    @computed_field  # type: ignore[prop-decorator]
    @property
    def defense_stat(self) -> str:
        return self.stats[self.defense.stat].name

    @computed_field  # type: ignore[prop-decorator]
    @property
    def item_slots_stat(self) -> str:
        return self.stats[self.item_slots.stat].name

    @property
    def usual_target(self) -> tables.Target:
        """The moderate one, or else the middle one."""
        return self.targets.get("moderate") or list(self.targets.values())[len(self.targets) // 2]

    @property
    def skill_word(self) -> str:
        return "profession" if self.simple_skills else "skill"

    @cached_property
    def skill_list(self) -> Mapping[str, tables.Skill]:
        """The skills or professions in force, by name, in alphabetical order."""
        rows = self.professions if self.simple_skills else self.skills
        return {row.name: row for row in sorted(rows.values(), key=lambda row: fold(row.name))}

    def stat_spellings(self) -> dict[str, list[str]]:
        return {key: [*filter(None, (stat.name, stat.short)), *stat.aliases] for key, stat in self.stats.items()}

    def skill_spellings(self) -> dict[str, list[str]]:
        return {name: skill.aliases for name, skill in self.skill_list.items()}

    def weapon_spellings(self) -> dict[str, list[str]]:
        return {weapon.name: weapon.aliases for weapon in (*self.weapons.values(), self.unarmed)}

    @cached_property
    def weapon_list(self) -> Mapping[str, tables.Weapon]:
        """By each folded spelling."""
        weapons = (*self.weapons.values(), self.unarmed)
        return {fold(word): weapon for weapon in weapons for word in (*weapon.aliases, weapon.name)}

    def stat_name(self, key: str) -> str:
        return self.stats[key].name if key in self.stats else key.title()

    def hero_dice_held(self, level: int) -> int:
        return max(level, self.hero_dice.least_held)

    def experience_for(self, level: int) -> int | None:
        """None where there is no such level, or no experience leads to it."""
        row = self.levels.get(str(level))
        return row.experience if row else None

    def skill_picks(self, level: int) -> int:
        return self.creation.skills + level * self.advancement.skills_per_level

    def bonus(self, level: int) -> int:
        return self.levels[str(min(max(level, 0), self.max_level))].bonus

    def fatigue_steps(self, fatigue: int) -> list[tables.FatigueStep]:
        """The steps that a hero with this much fatigue suffers."""
        return list(self.fatigue.values())[:fatigue]
