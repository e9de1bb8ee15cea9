"""`{% trans %}` in templates. Its placeholders are written `{name}` in the catalogues, as everyone else's are."""

import re
from functools import lru_cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from sheetgen.core.translator import Translator, filled, with_forms
from sheetgen.render.text.direction import isolated

_JINJA_PLACEHOLDER = re.compile(r"%\((\w+)\)s|%%")


@lru_cache(maxsize=4096)
def as_in_catalogue(message: str) -> str:
    return _JINJA_PLACEHOLDER.sub(lambda found: f"{{{found[1]}}}" if found[1] else "%", message)


def add_translator(environment: Environment, _: Translator) -> None:
    """Jinja calls the four functions for `{% trans %}`, whose text is HTML. Templates themselves call `_`."""

    def html(entry: str, values: dict[str, Any]) -> Markup:
        return Markup(filled(with_forms(entry), values, lambda text: escape(isolated(text))))

    def pgettext(context: str | None, message: str, /, **values: Any) -> Markup:
        return html(_.entry(as_in_catalogue(message), context), values)

    def npgettext(context: str | None, singular: str, plural: str, count: int, /, **values: Any) -> Markup:
        entry = _.plural_entry(as_in_catalogue(singular), as_in_catalogue(plural), count, context)
        return html(entry, {"num": count} | values)

    environment.globals.update(
        _=_,
        gettext=lambda *texts, **values: pgettext(None, *texts, **values),
        ngettext=lambda *texts, **values: npgettext(None, *texts, **values),
        pgettext=pgettext,
        npgettext=npgettext,
    )
