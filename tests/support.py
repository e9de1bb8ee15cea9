"""Helpers that many test modules share."""

import os
import shutil

import pytest


def require(present, what):
    """Skips a test that needs something this machine lacks. CI installs everything, so there it fails."""
    if not present:
        (pytest.fail if os.environ.get("SHEETGEN_REQUIRE_TOOLS") else pytest.skip)(f"{what} is not installed")


def require_tool(*names):
    """The path of the first of these programs that is installed."""
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, names[0])
    return path
