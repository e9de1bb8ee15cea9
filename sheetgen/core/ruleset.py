"""The interface that each game implements."""

from __future__ import annotations

import copy
import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from sheetgen.core import catalogues, game_data
from sheetgen.core.fields import Field, describe
from sheetgen.core.foes import Fight, FoeBlock
from sheetgen.core.house_rules import HouseRules, apply_house_rules, quote_problems
from sheetgen.core.looks import Looks
from sheetgen.core.models import Model, Profile, Rules
from sheetgen.core.odds import OddsTable
from sheetgen.core.play import Verb
from sheetgen.core.plots import Cue, Plots
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.quoted_rules import with_quotes_filled
from sheetgen.core.streams import Stream
from sheetgen.core.translated_data import changing_plots, name_lists, translated_rules
from sheetgen.core.translator import Translator, translator

if TYPE_CHECKING:
    from sheetgen.core.outline import Outline, Theme

R = TypeVar("R", bound=Rules)
P = TypeVar("P", bound=Profile)


@dataclass(frozen=True)
class Draft:
    """What a new character is made from."""

    method: str
    given: Mapping[str, Any]
    """The keys of the character that the user set, typed and nested as in a file."""
    choices: Mapping[str, Any]
    """The keys of `choices_model` that the user set."""
    dice: Stream
    """For scores alone, so that a change of flavour tables changes nobody's scores."""
    flavour: Stream
    party: Sequence[Any] = ()
    """The profiles of those already at the table. They may steer flavour, but never a score."""


@dataclass(frozen=True)
class Budget:
    """One line of a character's points ledger. `what` reads like "points spent" or "skills chosen"."""

    what: str
    spent: int
    allowed: int

    def __str__(self) -> str:
        return f"{self.spent} of {self.allowed} {self.what}"


class Ruleset(ABC, Generic[R, P]):
    """One game under the rules in force. Its data lies beside the module that defines it."""

    id: ClassVar[str]
    title: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    methods: ClassVar[Mapping[str, str]]
    """Ways to make a character, each with a line of help. The default comes first."""
    decks: ClassVar[Mapping[str, str]]
    """Decks of cards, each with a line of help. The default comes first."""
    verbs: ClassVar[Mapping[str, Verb]] = {}
    choices_model: ClassVar[type[Model]] = Model
    """Keys for `--set` that steer creation and are not keys of the character."""
    definition: ClassVar[dict[str, Any] | None] = None
    """For a game from a file: all of it, which travels with its characters."""
    files: ClassVar[tuple[Path, ...]] = ()
    """The files that such a game was read from, which output must never replace."""
    rules_model: type[R]
    profile_model: type[P]

    def __init__(self, house_rules: Sequence[HouseRules] = ()) -> None:
        self.house_rules = tuple(house_rules)
        self.rules: R = apply_house_rules(self.rules_model, self.base_rules(), house_rules)
        self._: Translator = translator(catalogues.ENGLISH, self.domain())
        """Puts words for pages into this ruleset's language."""
        self._in_language: dict[str, Any] = {catalogues.ENGLISH: self}

    def in_language(self, language: str) -> Self:
        """The same game for pages in that language. `rules` stays English: `_`, `plain_rules` and `plots` change."""
        if language not in self._in_language:
            other = copy.copy(self)
            other._ = translator(language, self.domain())
            for name in [name for name in vars(other) if isinstance(getattr(type(self), name, None), cached_property)]:
                delattr(other, name)
            self._in_language.setdefault(language, other)
        return cast(Self, self._in_language[language])

    @property
    def english(self) -> Self:
        return self.in_language(catalogues.ENGLISH)

    @property
    def page_title(self) -> str:
        return self.title if self.definition else self._(self.title)

    @property
    def rule_names(self) -> list[str]:
        """Of the rule options and house rules in force, for pages."""
        given = (each.as_given for each in self.house_rules)
        return [self._.pgettext("rule option", each.name) if each.built_in else each.name for each in given]

    @classmethod
    def domain(cls) -> str:
        """Of its catalogues. A game from a file has none of its own."""
        return cls.id if cls.definition is None else catalogues.KIT

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def base_rules(cls) -> dict[str, Any]:
        """The data that house rules are laid on."""
        return game_data.base_rules(cls.folder())

    @classmethod
    def rule_options(cls) -> dict[str, HouseRules]:
        return game_data.rule_options(cls.folder())

    @cached_property
    def looks(self) -> Looks:
        return Looks.model_validate(game_data.load_data(self.folder() / "looks.yaml"))

    def translated_looks(self, written: str) -> str:
        return self.looks.translated(written, self._)

    @cached_property
    def fields(self) -> Field:
        return describe(self.profile_model, self.rules, self.domain())

    @cached_property
    def choice_fields(self) -> Field:
        return describe(self.choices_model, self.rules, self.domain())

    @cached_property
    def plain_rules(self) -> dict[str, Any]:
        """The rules as plain data, as templates see them."""
        if problems := quote_problems(self.rules, self.house_rules):
            raise SheetgenError(problems)
        dumped = self.rules.model_dump(mode="json")
        if not self._.is_english and self.definition is None:
            dumped = translated_rules(dumped, self.folder(), self._)
        plain: dict[str, Any] = with_quotes_filled(dumped, dumped)
        return plain

    # Making characters

    @abstractmethod
    def names(self, method: str) -> Sequence[str]:
        """All the names to deal from: 200 or more."""

    def names_in(self, language: str, method: str) -> Sequence[str]:
        """With that language's lists in place of those under `flavour`, unless house rules have their own."""
        lists = name_lists(language, self.domain())
        if not (lists and hasattr(self.rules, "flavour")):
            return self.names(method)
        own = {key for house in self.house_rules for key in house.rules.get("flavour") or ()}
        lists = {key: names for key, names in lists.items() if key not in own}
        other = copy.copy(self)
        other.rules = self.rules.model_copy(update={"flavour": self.rules.flavour.model_copy(update=lists)})
        return other.names(method)

    @abstractmethod
    def create(self, draft: Draft) -> dict[str, Any]:
        """The game's own keys of a new character, rolled around what is given.

        Raises SheetgenError, saying why, when no legal character meets the choices.
        """

    def fixed_looks(self, data: Mapping[str, Any]) -> Mapping[str, str]:
        """Features of the portrait that follow from the character's other keys."""
        return {}

    def niches(self, profile: P) -> Mapping[str, str]:
        """What sets this character apart, such as {"leading stat": "str"}. A fair party repeats these least."""
        return {}

    def fits_party(self, profile: P, party: Sequence[P]) -> bool:
        """Whether a fair party may take this character in."""
        return True

    # Judging them

    @abstractmethod
    def check(self, profile: P, method: str) -> Iterable[Problem]:
        """Broken rules and notes, each naming its field."""

    def ledger(self, profile: P, method: str) -> Sequence[Budget]:
        return ()

    def spent_by_hand(self, profile: P, given: Mapping[str, Any], choices: Mapping[str, Any]) -> dict[str, int]:
        """How much of a budget the user's settings spend, by its `what`.

        Needed only where that is more than adding up the scores and list items that were set.
        """
        return {}

    @abstractmethod
    def derive(self, profile: P) -> dict[str, Any]:
        """The values that follow from the character, as plain data."""

    @abstractmethod
    def odds(self) -> Sequence[OddsTable]: ...

    # In play

    def is_dead(self, profile: P) -> bool:
        return False

    def starting_items(self, profile: P) -> Sequence[str]:
        """What the character carried when it was made."""
        return list(getattr(profile, "items", ()))

    def put_away(self, profile: P, item: str) -> P:
        """With this among what it carries, if it was held apart from that, as a weapon in hand may be."""
        return profile

    def carried(self, profile: P) -> list[str]:
        """What it carries now."""
        return profile.items_after_play(self.starting_items(profile))

    # Showing them

    def view(self, profile: P, derived: Mapping[str, Any]) -> dict[str, Any]:
        """Values for slots, laid over the character's own keys and `derived`."""
        return {}

    def unview(self, edits: Mapping[str, Any], profile: P | None) -> dict[str, Any]:
        """Turns edits to the slots of a form into edits to the character, by dotted key. The reverse of `view`.

        `profile` is the character that was printed, or None for a blank. Edits to `derived.…` become overrides.
        """
        return dict(edits)

    def outline(self) -> Outline:
        """What the kit's own pages show. They are used for every page that the game has no template for."""
        from sheetgen.core.default_outline import default_outline

        draft = Draft(next(iter(self.methods)), {}, {}, Stream("outline"), Stream("outline"))
        return default_outline(self, self.profile_model.model_validate({"name": "", **self.create(draft)}))

    def theme(self) -> Theme | None:
        """For a game that has no folder of templates."""
        return None

    def reference(self) -> dict[str, Any]:
        """Anything that templates need worked out from the rules."""
        return {}

    # Foes and adventures. `foe` is one of `rules.foes`.

    @cached_property
    def plots(self) -> Plots:
        path = self.folder() / "adventures.yaml"
        data = game_data.load_data(path) if path.exists() else {}
        if not self._.is_english:
            data = changing_plots(data, lambda text, context, _: self._.entry(text, context))
        return Plots.model_validate(data)

    def foe_block(self, foe: Any) -> FoeBlock:
        return FoeBlock({})

    def fight(self, party: Sequence[P], foe: Any, dice: Stream) -> Fight:
        """Plays a fight against `foe.count` of them to its end. A game that has foes must have this."""
        raise NotImplementedError

    def test_words(self, test: Mapping[str, str]) -> str:
        """The test at a plot's place, in the game's terms and with the numbers of the rules in force."""
        return ", ".join(test.values())

    def cues(self, profile: P) -> Sequence[Cue]:
        """What could give this character a moment in an adventure, the most personal first."""
        return ()
