"""`**bold**`, which is the only markup in a game's own text."""

import re

from markupsafe import Markup, escape

from sheetgen.render.text.direction import isolated

_BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*")


def bold_runs(line: str) -> list[tuple[str, bool]]:
    return [(run, bool(index % 2)) for index, run in enumerate(_BOLD.split(line)) if run]


def with_bold(text: str) -> Markup:
    """As HTML, with its line breaks. All else stays text."""
    lines = (str(escape(isolated(line.strip()))) for line in str(text).splitlines() if line.strip())
    return Markup("<br>".join(_BOLD.sub(r"<b>\1</b>", line) for line in lines))
