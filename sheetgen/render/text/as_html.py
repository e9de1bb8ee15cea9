"""Fitted text as HTML, each line exactly where the fitting step put it."""

from markupsafe import escape

from sheetgen.render.text.fitting import FittedText, Line
from sheetgen.render.text.fonts import Font, font_stack


def fitted_html(fitted: FittedText) -> str:
    return "".join(_line_html(line, fitted) for line in fitted.lines)


def fonts_of(fitted: FittedText) -> list[Font]:
    return [font for line in fitted.lines for font, _ in line.runs]


def _font_css(fonts: list[Font]) -> str:
    return f"font-family:{font_stack(fonts)}!important;font-weight:{700 if fonts[0].bold else 400}!important"


def _line_html(line: Line, fitted: FittedText) -> str:
    """The strut stands on the baseline."""
    size = f"font-size:{fitted.size:g}pt!important"
    if line.shaped:
        # One element, since WeasyPrint orders right-to-left text only inside one.
        pieces = [([font for font, _ in line.runs], "".join(text for _, text in line.runs))]
    else:
        pieces = [([font], text) for font, text in line.runs]
    text = "".join(f'<span style="{_font_css(fonts)};{size}">{escape(text)}</span>' for fonts, text in pieces)
    strut = f'<span class="strut" style="height:{line.baseline:.3f}pt"></span>'
    return f'<span class="set" style="left:{line.x:.3f}pt;{size};line-height:0!important">{strut}{text}</span>'
