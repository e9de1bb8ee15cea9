"""Where the bundled templates and fonts are."""

from functools import cache
from pathlib import Path


@cache
def asset_folder(name: str) -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_assets" / name
    return installed if installed.is_dir() else package.parent / name
