"""The font files of this computer, for scripts that no bundled font has."""

import os
import unicodedata
from functools import cache
from pathlib import Path

_UNUSUAL_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "color")


def installed_font_files(letter: str) -> list[Path]:
    """All of them, those most likely to suit the letter first."""
    script = unicodedata.name(letter, "?").split()[0].lower()

    def unsuitability(path: Path) -> tuple[bool, bool, bool, int]:
        name = path.stem.lower()
        return any(style in name for style in _UNUSUAL_STYLES), script not in name, "sans" not in name, len(name)

    return sorted(_font_files(), key=unsuitability)


@cache
def _font_files() -> list[Path]:
    home = Path.home()
    folders = [
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        Path(os.environ.get("XDG_DATA_HOME", home / ".local/share"), "fonts"),
        home / ".fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        home / "Library/Fonts",
    ]
    for variable, folder in (
        ("WINDIR", "Fonts"),
        ("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
        ("CONDA_PREFIX", "fonts"),
    ):
        if variable in os.environ:
            folders.append(Path(os.environ[variable], folder))
    files = (
        file for folder in folders for file in folder.rglob("*") if file.suffix.lower() in (".ttf", ".otf", ".ttc")
    )
    # Apple's font of last resort claims every letter and draws a box.
    return sorted(file for file in files if "lastresort" not in file.stem.lower() and os.access(file, os.R_OK))
