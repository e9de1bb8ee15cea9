"""One game's templates, ink and type, in one style."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import yaml
from jinja2 import TemplateNotFound
from markupsafe import Markup

from sheetgen.core.translator import Translator, translator
from sheetgen.render.cache_folder import digest
from sheetgen.render.character_view import Drawing
from sheetgen.render.style import MM, Style
from sheetgen.render.templates.art import art
from sheetgen.render.templates.environment import has_template, make_environment, template_errors
from sheetgen.render.templates.footnotes import Footnotes
from sheetgen.render.templates.inks import inks_from
from sheetgen.render.templates.slots import SlotTags, further
from sheetgen.render.templates.translating import add_translator
from sheetgen.render.text import fonts
from sheetgen.render.text.bold import with_bold
from sheetgen.render.text.fonts import Font, font_stack
from sheetgen.render.text.line_count import line_count

if TYPE_CHECKING:
    from sheetgen.core.outline import Theme

_KIT_PAGES = "kit/pages"
_ON_THE_KITS_PAGES = ("sheet", "half", "card", "tent", "large-sheet", "players", "referee", "party")
_PENCIL_LINE = "#777"
_MONO_INK = {"spot": "#000", "tint": "#fff", "line": "#000", "mono": True}


class _PlansWhenAsked:
    """Few pages need a plan, and the planners are slow to import."""

    def __init__(self, fonts: Mapping[str, Font]) -> None:
        self._fonts = fonts

    def __getattr__(self, name: str) -> Any:
        from sheetgen.render.plans.for_templates import Plans

        return getattr(Plans(self._fonts), name)


class Design:
    """`name` is the game's folder of templates, unless it has a `theme` in place of one.

    `data` is plain data that all templates see: `game`, `rules` and so on.
    """

    def __init__(
        self, name: str, data: Mapping[str, Any], style: Style, _: Translator | None = None, theme: Theme | None = None
    ) -> None:
        # The id of a game with a theme is its author's to choose, so it names no folder and no class.
        self.folder = None if theme else name
        self._scope = f"game-{digest(repr((name, theme.colour, theme.look)))[:10]}" if theme else name
        self._portraits = theme.portraits if theme else name
        self.data = data
        self.style = style
        self._ = _ or translator(style.language)
        self._environment = make_environment(style.templates)
        add_translator(self._environment, self._)
        self._footnotes = Footnotes(data.get("rules", {}).get("rulings", {}), self._)
        self._layers: dict[tuple[int, tuple[str | None, ...]], str] = {}
        own = {"look": theme.look, **inks_from(theme.colour)} if theme else self._theme_in(name)
        self._look = f"kit/looks/{own.get('look', 'storybook')}"
        chosen = self._theme_in("kit") | self._theme_in(self._look) | own
        colours = {"spot": chosen["spot"], "tint": chosen["tint"], "line": _PENCIL_LINE, "mono": False}
        self.ink: Mapping[str, Any] = _MONO_INK if style.mono else colours
        families = {"display": chosen["display"], "body": chosen["body"], "hand": fonts.HAND}
        if style.large_print:
            families = dict.fromkeys(families, fonts.LARGE_PRINT)
        self.fonts: dict[str, Font] = {role: fonts.bundled(name) for role, name in families.items()}
        self.fonts["bold"] = fonts.bundled(families["body"], bold=True)
        tags = SlotTags(str(self.ink["line"]))
        self._environment.globals.update(
            data,
            ink=self.ink,
            paper=style.paper,
            language=style.language,
            large=style.large_print,
            art=art,
            macros=self.macros,
            lines=self._lines,
            plan=_PlansWhenAsked(self.fonts),
            with_bold=with_bold,
            title_picture=theme and theme.picture and self._title_picture(theme.picture),
            further=further,
            text=tags.text,
            mark=tags.mark,
            picture=tags.picture,
            dagger=self._footnotes.dagger,
            footnotes=self._footnotes.footnotes,
        )

    @property
    def game_title(self) -> str:
        return str(self.data["game"]["title"])

    def _theme_in(self, folder: str | None) -> dict[str, str]:
        if folder is None or not self._has(name := f"{folder}/theme.yaml"):
            return {}
        with template_errors(name):
            assert self._environment.loader
            return dict(yaml.safe_load(self._environment.loader.get_source(self._environment, name)[0]))

    def _has(self, name: str) -> bool:
        return has_template(self._environment, name)

    def has_own(self, kind: str) -> bool:
        """Whether the game has a template for this kind of page."""
        return self.folder is not None and self._has(f"{self.folder}/{kind}.html.j2")

    def render(self, kind: str, **context: Any) -> str:
        """The game's template of that name, or else the kit's."""
        names = [f"{folder}/{kind}.html.j2" for folder in (self.folder, "kit", _KIT_PAGES) if folder]
        with template_errors(names[0]):
            return self._footnotes.resolve(self._environment.select_template(names).render(context))

    def macros(self, name: str) -> dict[str, Any]:
        """The kit's macros in the file of that name, with any that the look or the game has in their place."""
        found: dict[str, Any] = {}
        for folder in filter(None, ("kit", self._look, self.folder)):
            with suppress(TemplateNotFound):
                found |= vars(self._environment.get_template(f"{folder}/{name}.j2").module)
        return found

    def _title_picture(self, content: bytes) -> Callable[[float, float], Markup]:
        from sheetgen.render.pages.card_pictures import whole_picture
        from sheetgen.render.photos import load_photo

        return whole_picture(load_photo(content), self.style.mono)

    def _lines(self, text: str, width: float, size: float, font: str = "body") -> int:
        """How many lines of `width` mm the text takes at `size` pt."""
        return line_count(text, self.fonts[font], width * MM / size)

    def scope(self, kind: str) -> str:
        """The class that confines the CSS for a kind of page, so that games can share a document."""
        return f"{self._scope}--{kind}"

    def css(self, kind: str, fallbacks: Sequence[Font], scale: float = 1) -> str:
        """`scale` is the size at which the page will be printed."""
        stacks = {role: Markup(font_stack(fonts.followed_by(font, fallbacks))) for role, font in self.fonts.items()}
        names = [f"{folder}/{name}.css.j2" for name in ("style", kind) for folder in ("kit", self.folder) if folder]
        if kind in _ON_THE_KITS_PAGES and not self.has_own(kind):
            names[1:1] = [f"{_KIT_PAGES}/style.css.j2", f"{_KIT_PAGES}/flowing.css.j2"]
        if self.style.large_print:
            names.append("kit/large-print.css.j2")
        with template_errors(names[-1]):
            includes = self._environment.get_template("kit/stylesheet.css.j2")
            return includes.render(scope=self.scope(kind), names=names, font=stacks, scale=scale)

    @cached_property
    def _layer_macros(self) -> list[tuple[Any, list[str]]]:
        name = f"{self._portraits}/portrait.svg.j2"
        with template_errors(name):
            macros = vars(self._environment.get_template(name).module)["layers"]
            return [(macro, [argument for argument in macro.arguments if argument != "ink"]) for macro in macros]

    def drawing(self, features: Mapping[str, str]) -> Drawing:
        """A portrait. Each layer is a macro whose arguments are the features that it depends on."""
        layers = []
        for index, (macro, needs) in enumerate(self._layer_macros):
            key = index, tuple([features.get(feature) for feature in needs])
            if (layer := self._layers.get(key)) is None:
                with template_errors(f"{self._portraits}/portrait.svg.j2"):
                    given = {**features, "ink": self.ink}
                    layer = self._layers[key] = str(macro(**{name: given[name] for name in macro.arguments})).strip()
            if layer:
                layers.append(layer)
        return Drawing(tuple(layers))
