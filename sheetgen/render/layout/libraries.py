"""WeasyPrint and the libraries under it: loading them, and telling their versions without loading WeasyPrint."""

import ctypes
import io
import sys
import threading
from contextlib import nullcontext, redirect_stdout
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sheetgen.core.problems import SheetgenError
from sheetgen.render.layout.pango import looking_further, looking_quickly, native_library, why_not_loaded

IMPORT_LOCK = threading.Lock()
"""While WeasyPrint is imported, Pillow accepts half a picture as a whole one."""

_PACKAGES = (
    "weasyprint",
    "pydyf",
    "tinycss2",
    "tinyhtml5",
    "cssselect2",
    "fontTools",
    "PIL",
    "pyphen",
    "jinja2",
    "reportlab",
    "uharfbuzz",
)


@cache
def weasyprint() -> Any:
    """The module, imported on first use since it is slow and needs Pango."""
    from PIL import ImageFile

    # Without Pango it prints a banner among the program's results.
    with (
        IMPORT_LOCK,
        looking_further(),
        looking_quickly(),
        nullcontext() if native_library("pango-1.0") else redirect_stdout(io.StringIO()),
    ):
        accepted_half_pictures = ImageFile.LOAD_TRUNCATED_IMAGES
        try:
            import weasyprint as module
        except OSError as failure:
            raise SheetgenError(why_not_loaded(failure)) from None
        ImageFile.LOAD_TRUNCATED_IMAGES = accepted_half_pictures
    return module


@cache
def versions() -> dict[str, object]:
    """Of every library that has a part in a page."""
    found: dict[str, object] = {"python": sys.version_info[:2], "platform": sys.platform}
    found |= {package: _installed_as(package) for package in _PACKAGES}
    for name, function in (("pango-1.0", "pango_version_string"), ("harfbuzz", "hb_version_string")):
        if library := native_library(name):
            found[name] = ctypes.CFUNCTYPE(ctypes.c_char_p)((function, library))().decode()
    return found


def _installed_as(package: str) -> list[str]:
    """Such as "pillow-12.0.dist-info". Reading what is in that folder would take as long as printing a sheet."""
    spec, project = find_spec(package), "pillow" if package == "PIL" else package.lower()
    if spec is None or spec.origin is None:
        return []
    return [name for name in _names_in(Path(spec.origin).parents[1]) if name.lower().startswith(f"{project}-")]


@cache
def _names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
