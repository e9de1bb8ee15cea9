"""Helpers that many test modules share."""

import os
import shutil
from contextlib import contextmanager

import pytest

from sheetgen import SheetgenError


def require(present, what):
    """Skips a test that needs something this machine lacks. CI installs everything, so there it fails."""
    if not present:
        (pytest.fail if os.environ.get("SHEETGEN_REQUIRE_TOOLS") else pytest.skip)(f"{what} is not installed")


def require_tool(*names):
    """The path of the first of these programs that is installed."""
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, names[0])
    return path


@contextmanager
def refused(code):
    """Holds that what is done inside fails, with a problem of that code."""
    with pytest.raises(SheetgenError) as raised:
        yield
    assert code in [problem.code for problem in raised.value.problems]
