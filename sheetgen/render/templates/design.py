"""One game's templates, ink and type, in one style."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import yaml
from jinja2 import TemplateNotFound
from markupsafe import Markup

from sheetgen.core.translator import Translator, translator
from sheetgen.render.character_view import Drawing
from sheetgen.render.style import MM, Style
from sheetgen.render.templates.art import art
from sheetgen.render.templates.environment import make_environment, template_errors
from sheetgen.render.templates.footnotes import Footnotes
from sheetgen.render.templates.slots import SlotTags
from sheetgen.render.templates.translating import add_translator
from sheetgen.render.text import fonts
from sheetgen.render.text.fonts import Font, font_stack
from sheetgen.render.text.line_count import line_count

_PENCIL_LINE = "#777"
_MONO_INK = {"spot": "#000", "tint": "#fff", "line": "#000", "mono": True}


class Design:
    """`folder` names the templates. `data` is plain data that all of them see: `game`, `rules` and so on."""

    def __init__(self, folder: str, data: Mapping[str, Any], style: Style, _: Translator | None = None) -> None:
        self.folder = folder
        self.data = data
        self.style = style
        self._ = _ or translator(style.language)
        self._environment = make_environment(style.templates)
        add_translator(self._environment, self._)
        self._footnotes = Footnotes(data.get("rules", {}).get("rulings", {}), self._)
        self._layers: dict[tuple[int, tuple[str | None, ...]], str] = {}
        theme = self._theme()
        colours = {"spot": theme["spot"], "tint": theme["tint"], "line": _PENCIL_LINE, "mono": False}
        self.ink: Mapping[str, Any] = _MONO_INK if style.mono else colours
        families = {"display": theme["display"], "body": theme["body"], "hand": fonts.HAND}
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
            text=tags.text,
            mark=tags.mark,
            picture=tags.picture,
            dagger=self._footnotes.dagger,
            footnotes=self._footnotes.footnotes,
        )

    @property
    def game_title(self) -> str:
        return str(self.data["game"]["title"])

    def _theme(self) -> dict[str, str]:
        name = f"{self.folder}/theme.yaml"
        with template_errors(name):
            assert self._environment.loader
            theme = yaml.safe_load(self._environment.loader.get_source(self._environment, name)[0])
            return {key: theme[key] for key in ("spot", "tint", "display", "body")}

    def render(self, kind: str, **context: Any) -> str:
        """The game's template of that name, or else the kit's."""
        with template_errors(f"{self.folder}/{kind}.html.j2"):
            template = self._environment.select_template([f"{self.folder}/{kind}.html.j2", f"kit/{kind}.html.j2"])
            return self._footnotes.resolve(template.render(context))

    def macros(self, name: str) -> dict[str, Any]:
        """The kit's macros in the file of that name, with any that the game has in their place."""
        found: dict[str, Any] = {}
        for folder in ("kit", self.folder):
            with suppress(TemplateNotFound):
                found |= vars(self._environment.get_template(f"{folder}/{name}.j2").module)
        return found

    def _lines(self, text: str, width: float, size: float, font: str = "body") -> int:
        """How many lines of `width` mm the text takes at `size` pt."""
        return line_count(text, self.fonts[font], width * MM / size)

    def scope(self, kind: str) -> str:
        """The class that confines the CSS for a kind of page, so that games can share a document."""
        return f"{self.folder}--{kind}"

    def css(self, kind: str, fallbacks: Sequence[Font], scale: float = 1) -> str:
        """`scale` is the size at which the page will be printed."""
        stacks = {role: Markup(font_stack(fonts.followed_by(font, fallbacks))) for role, font in self.fonts.items()}
        names = [f"{folder}/{name}.css.j2" for name in ("style", kind) for folder in ("kit", self.folder)]
        if self.style.large_print:
            names.append("kit/large-print.css.j2")
        with template_errors(names[-1]):
            includes = self._environment.get_template("kit/stylesheet.css.j2")
            return includes.render(scope=self.scope(kind), names=names, font=stacks, scale=scale)

    @cached_property
    def _layer_macros(self) -> list[tuple[Any, list[str]]]:
        name = f"{self.folder}/portrait.svg.j2"
        with template_errors(name):
            macros = vars(self._environment.get_template(name).module)["layers"]
            return [(macro, [argument for argument in macro.arguments if argument != "ink"]) for macro in macros]

    def drawing(self, features: Mapping[str, str]) -> Drawing:
        """A portrait. Each layer is a macro whose arguments are the features that it depends on."""
        layers = []
        for index, (macro, needs) in enumerate(self._layer_macros):
            key = index, tuple([features.get(feature) for feature in needs])
            if (layer := self._layers.get(key)) is None:
                with template_errors(f"{self.folder}/portrait.svg.j2"):
                    given = {**features, "ink": self.ink}
                    layer = self._layers[key] = str(macro(**{name: given[name] for name in macro.arguments})).strip()
            if layer:
                layers.append(layer)
        return Drawing(tuple(layers))
