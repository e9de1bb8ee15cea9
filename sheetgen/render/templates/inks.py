"""A spot colour and its tint, from any colour that a game asks for."""

import colorsys

_LEAST_CONTRAST = 4.5
"""With white paper. Labels are set in the spot colour."""
_TINT_LIGHTNESS = 0.925


def inks_from(colour: str) -> dict[str, str]:
    """`colour` is written as #rrggbb. One that is too pale to read is darkened, and keeps its hue."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    while contrast(spot := _written(hue, lightness, saturation)) < _LEAST_CONTRAST:
        lightness, saturation = lightness - 0.01, min(saturation, 0.85)
    return {"spot": spot, "tint": _written(hue, _TINT_LIGHTNESS, min(saturation, 0.6))}


def contrast(colour: str) -> float:
    """With white, as WCAG measures it."""
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))


def _written(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
