"""A character's keys as a tree, worked out from a game's model under the rules in force."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from sheetgen.core.catalogues import languages
from sheetgen.core.models import About, Model
from sheetgen.core.translator import english_for, translator
from sheetgen.core.words import Spellings, closest, fold, index_spellings

Kind = Literal["text", "number", "flag", "list", "numbers", "ranks", "records", "group", "any"]

T = TypeVar("T")

_BRACKETED = re.compile(r"(.+?)\s*[(\[](.+)[)\]]\s*")


class _Names(NamedTuple):
    """What a field's spellings follow from. They take a megabyte, so house rules that change none share them."""

    path: str
    own: tuple[str, ...]
    beside_name: bool
    is_group: bool
    children: tuple[_Names, ...]


@dataclass(frozen=True)
class Field:
    """`ranks` maps free names to numbers. A `group` has `children`, as does each item of `records`."""

    path: str
    kind: Kind
    label: str
    about: About
    required: bool = False
    choices: Spellings = field(default_factory=dict)
    bounds: tuple[int, int] | None = None
    children: tuple[Field, ...] = ()
    domain: str | None = None
    """Of the catalogues whose translations are further spellings."""

    @property
    def key(self) -> str:
        return self.path.rpartition(".")[2]

    @cached_property
    def by_key(self) -> dict[str, Field]:
        return {child.key: child for child in self.children}

    @cached_property
    def choice_index(self) -> dict[str, str]:
        return index_spellings(self.choices)

    def choice(self, text: str) -> str | None:
        """The known value that this is a spelling or a translation of."""
        if not self.choices:
            return None
        return self.choice_index.get(fold(text)) or self._translated(
            text, lambda name: self.choice_index.get(fold(name))
        )

    def _translated(self, text: str, find: Callable[[str], T | None]) -> T | None:
        english = english_for(text, self.domain) if self.domain else ()
        return next(filter(None, map(find, english)), None)

    @cached_property
    def _names(self) -> _Names:
        own = (self.key, self.label, *self.about.aliases)
        inside = tuple(child._names for child in self.children)
        return _Names(self.path, own, self.about.beside_name, self.kind == "group", inside)

    @property
    def spellings(self) -> Mapping[str, Sequence[str]]:
        """Every way to name something inside this group, by its path."""
        return _spellings(self._names)

    @cached_property
    def _by_spelling(self) -> Callable[[str], Field | None]:
        paths, by_path = _paths_by_spelling(self._names), {inner.path: inner for inner in self.walk()}
        return lambda name: by_path.get(paths.get(fold(name), ""))

    def find(self, name: str) -> Field | None:
        """The field that a key, dotted path or heading such as "Weird (WRD)" stands for."""
        if found := self._by_spelling(name):
            return found
        if parts := _BRACKETED.fullmatch(name[:200]):
            first, second = (self._by_spelling(part) for part in parts.groups())
            if first and second in (first, None):
                return first
        return None

    def find_translated(self, name: str) -> Field | None:
        """The field that a heading in another language stands for, such as "Costaud" or "Cœur actuel"."""
        if found := self._translated(name, self._by_spelling):
            return found
        first, _, rest = name[:200].replace(".", " ").partition(" ")
        if not (rest and self.domain):
            return None
        pairs = product(*([word, *english_for(word, self.domain)] for word in (first, rest)))
        return next(filter(None, (self._by_spelling(one + other) for one, other in pairs)), None)

    def list_of(self, singular: str) -> Field | None:
        """The list whose translated label is this word with a short ending, as "Sorts" is for "Sort"."""
        lists = [child for child in self.children if child.kind in ("list", "ranks") and self.domain]
        for child, language in product(lists, languages()[1:]):
            label, word = fold(translator(language, str(self.domain))(child.label)), fold(singular)
            if label != fold(child.label) and word in (label[:-1], label[:-2]):
                return child
        return None

    def nearest(self, name: str) -> str | None:
        """The path that an unknown key may be a misspelling of."""
        return self._nearest(name)

    @cached_property
    def _nearest(self) -> Callable[[str], str | None]:
        # The search is slow, and a spreadsheet repeats its mistake in every row.
        return lru_cache(maxsize=256)(lambda name: closest(name, self.spellings))

    def walk(self) -> Iterator[Field]:
        """Everything inside this group, each inner group before its keys."""
        for child in self.children:
            yield child
            if child.kind == "group":
                yield from child.walk()

    def leaves(self) -> Iterator[Field]:
        return (inner for inner in self.walk() if inner.kind != "group")


def describe(model: type[Model], rules: Model, domain: str | None = None) -> Field:
    """The group of all of a model's keys."""
    return _in_domain(_field("", model, About(""), rules, required=True), domain)


def _in_domain(found: Field, domain: str | None) -> Field:
    return replace(found, domain=domain, children=tuple(_in_domain(child, domain) for child in found.children))


@lru_cache(maxsize=128)
def _spellings(group: _Names) -> dict[str, Sequence[str]]:
    names: dict[str, Sequence[str]] = {}
    for child in group.children:
        if child.is_group:
            for path, inner in _spellings(child).items():
                paired = [f"{a} {b}" for outer in child.own for name in inner for a, b in _orders(outer, name)]
                names[path] = [*paired, *inner] if child.beside_name else paired
        names[child.path] = child.own
    return names


@lru_cache(maxsize=128)
def _paths_by_spelling(group: _Names) -> dict[str, str]:
    # Shallow keys come last, so that they win a spelling that two keys share.
    deepest_first = sorted(_spellings(group).items(), key=lambda entry: -entry[0].count("."))
    spelled = {fold(name): path for path, names in deepest_first for name in names}
    # A key as files write it is never lost to another's label.
    return spelled | {fold(path.removeprefix(group.path)): path for path, _ in deepest_first}


def _orders(outer: str, inner: str) -> tuple[tuple[str, str], ...]:
    return (outer, inner), (inner, outer)


def _field(path: str, annotation: Any, about: About, rules: Model, required: bool) -> Field:
    if get_origin(annotation) in (Union, UnionType):
        options = [option for option in get_args(annotation) if option is not NoneType]
        annotation = options[0] if len(options) == 1 else Any
    inner = get_args(annotation)[-1] if get_origin(annotation) in (list, dict) else None
    prefix = f"{path}." if path else ""
    kind = _kind(annotation, inner, about)
    children: tuple[Field, ...] = ()
    if about.keys:
        children = tuple(
            _field(prefix + key, inner, _about_key(about, [*names] or [key]), rules, required)
            for key, names in about.keys(rules).items()
        )
    elif kind in ("group", "records"):
        model = inner or annotation
        recorded = about.recorded
        # A key that a model cannot have as it is, such as "register", ends in an underscore there.
        children = tuple(
            _field(
                prefix + key.removesuffix("_"),
                info.annotation,
                _about(key, info.metadata, recorded),
                rules,
                info.is_required(),
            )
            for key, info in model.model_fields.items()
        )
    choices = about.choices(rules) if about.choices else {}
    return Field(
        path=path,
        kind=kind,
        label=about.label if isinstance(about.label, str) else about.label(rules),
        about=about,
        required=required,
        choices=choices if isinstance(choices, Mapping) else dict.fromkeys(choices, ()),
        bounds=about.bounds(rules) if about.bounds else None,
        children=children,
    )


def _kind(annotation: Any, inner: Any, about: About) -> Kind:
    if about.keys or _is_model(annotation):
        return "group"
    if get_origin(annotation) is list:
        return "records" if _is_model(inner) else "numbers" if inner is int else "list"
    if get_origin(annotation) is dict and inner is int:
        return "ranks"
    simple: dict[Any, Kind] = {str: "text", int: "number", bool: "flag"}
    return simple.get(annotation, "any")


def _is_model(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Model)


def _about(key: str, metadata: list[Any], recorded: bool) -> About:
    about = next((item for item in metadata if isinstance(item, About)), About(key.replace("_", " ").capitalize()))
    return replace(about, recorded=True) if recorded else about


def _about_key(group: About, names: list[str]) -> About:
    return replace(group, label=names[0], aliases=tuple(names[1:]), help="", keys=None, beside_name=False)
