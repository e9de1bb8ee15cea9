"""Fitted text as HTML, each line exactly where the fitting step put it."""

from markupsafe import escape

from sheetgen.render.text.fitting import FittedText, Line
from sheetgen.render.text.fonts import Font, font_stack


def fitted_html(fitted: FittedText) -> str:
    return "".join(_line_html(line, fitted) for line in fitted.lines)


def fonts_of(fitted: FittedText) -> list[Font]:
    return [font for line in fitted.lines for font, _ in line.runs]


def _font_css(fonts: list[Font]) -> str:
    weight = 700 if any(font.bold for font in fonts) else 400
    return f"font-family:{font_stack(fonts)}!important;font-weight:{weight}!important"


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
    place = f"right:{line.x:.3f}pt;left:auto;direction:rtl" if line.right_to_left else f"left:{line.x:.3f}pt"
    return f'<span class="set" style="{place};{size};line-height:0!important">{strut}{text}</span>'
