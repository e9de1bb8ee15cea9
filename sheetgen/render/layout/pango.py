"""Finding Pango where the system's loader does not look, and saying why it cannot be had."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from sheetgen.core.problems import Problem, error

_ON_A_MAC = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
"""Homebrew's on Apple Silicon and on Intel, and MacPorts'."""
_UNDER_PANGO = ("pango", "gobject", "harfbuzz", "fontconfig")
_SEARCH_PATHS = {"darwin": "DYLD_FALLBACK_LIBRARY_PATH", "win32": "WEASYPRINT_DLL_DIRECTORIES"}
_FIXES = {
    "darwin": "Install it with Homebrew: brew install pango.",
    "win32": "Install MSYS2 from msys2.org, and in its shell run: pacman -S mingw-w64-x86_64-pango.",
    "linux": "On Debian or Ubuntu run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. "
    "Elsewhere install the package pango.",
}
_USE_PIXI = "Or start sheetgen with pixi, which brings its own: see docs/install.md."


@cache
def native_library(name: str) -> ctypes.CDLL | None:
    for file in [*_files_of(name), *_file_names(name)]:
        with suppress(OSError):
            return ctypes.CDLL(str(file))
    return None


@contextmanager
def looking_quickly() -> Iterator[None]:
    """WeasyPrint tries many spellings of each library, and on Linux Python runs a compiler to look for each wrong one.

    That takes half a second. While WeasyPrint is imported, the system's loader is asked instead, which finds them all.
    """
    if sys.platform != "linux" or not native_library("pango-1.0"):
        yield
        return
    import ctypes.util

    search = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None if any(part in name for part in _UNDER_PANGO) else search(name)
    try:
        yield
    finally:
        ctypes.util.find_library = search


@contextmanager
def looking_further() -> Iterator[None]:
    """While WeasyPrint is imported, the variable that it searches by also names the folder that has Pango."""
    variable, files = _SEARCH_PATHS.get(sys.platform), _files_of("pango-1.0")
    if variable is None or not files:
        yield
        return
    before = os.environ.get(variable)
    os.environ[variable] = os.pathsep.join(filter(None, [before, str(files[0].parent)]))
    try:
        yield
    finally:
        if before is None:
            del os.environ[variable]
        else:
            os.environ[variable] = before


def why_not_loaded(failure: OSError) -> Problem:
    """`failure` is WeasyPrint's, which names only the first spelling that it tried."""
    for file in _files_of("pango-1.0")[:1]:
        try:
            ctypes.CDLL(str(file))
        except OSError as cause:
            hint = f"Python and Pango must be made for the same processor. {_USE_PIXI}"
            message = "Pango is in {folder}, but this Python cannot load it: {reason}"
            return error("pango-unusable", message, folder=str(file.parent), reason=str(cause), hint=hint)
    hint = f"{_FIXES.get(sys.platform, _FIXES['linux'])} {_USE_PIXI}"
    if native_library("pango-1.0"):
        message = "Pango is installed, but not all that goes with it: {reason}"
        return error("pango-incomplete", message, reason=str(failure).partition(": ")[0], hint=hint)
    return error("no-pango", "PDF and PNG files need the Pango library, which was not found", hint=hint)


def _files_of(name: str) -> list[Path]:
    """Python's own environment comes first, so that pixi's libraries are never mixed with others."""
    own = Path(sys.prefix)
    folders = {"darwin": [own / "lib", *map(Path, _ON_A_MAC)], "win32": [own / "Library" / "bin"]}
    files = (folder / file for folder in folders.get(sys.platform, []) for file in _file_names(name))
    return [file for file in files if file.is_file()]


def _file_names(name: str) -> list[str]:
    return [f"lib{name}.so.0", f"lib{name}.0.dylib", f"lib{name}-0.dll", f"{name}-0.dll", f"{name}.dll"]
