"""Getting started on systems that the tests do not run on, as far as that can be acted out."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen.documents.options import local_paper
from sheetgen.render.layout import pango

PROJECT = Path(__file__).parents[1]
LETTER = (
    "es_CL.UTF-8; en-US; Spanish_Chile.1252; Spanish_Colombia; Spanish_Costa Rica; Spanish_Dominican Republic; "
    "Spanish_El Salvador; Spanish_Guatemala; Spanish_Mexico; Spanish_Nicaragua; Spanish_Panama; Spanish_Puerto Rico; "
    "Spanish_Bolivarian Republic of Venezuela; English_Belize; French_Canada; English_Republic of the Philippines; "
    "English_United States.1252"
)
A4 = "C; ca_ES; pa_IN; Spanish_Spain.1252; Spanish_Argentina; English_United Kingdom; English_Dominica"
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")


@pytest.mark.parametrize(("paper", "locales"), [("letter", LETTER), ("a4", A4)], ids=["letter", "a4"])
def test_a_country_has_one_paper_however_it_is_written(monkeypatch, paper, locales):
    for name in locales.split("; "):
        monkeypatch.setenv("LC_ALL", name)
        assert local_paper() == paper, name


@pytest.fixture
def homebrew(tmp_path, monkeypatch):
    """A Mac whose Homebrew has a Pango that cannot be loaded."""
    (tmp_path / "libpango-1.0.0.dylib").write_text("for another processor")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(pango, "_ON_A_MAC", [str(tmp_path)])
    monkeypatch.delenv("DYLD_FALLBACK_LIBRARY_PATH", raising=False)
    return tmp_path


def test_a_mac_looks_in_homebrews_folder_and_leaves_the_environment_as_it_was(homebrew):
    from ctypes.macholib.dyld import dyld_find

    with pango.looking_further():
        assert dyld_find("libpango-1.0.0.dylib") == str(homebrew / "libpango-1.0.0.dylib")
    assert "DYLD_FALLBACK_LIBRARY_PATH" not in os.environ


def test_a_pango_that_is_there_is_not_called_missing(homebrew):
    problem = pango.why_not_loaded(OSError("cannot load library"))
    assert (problem.code, problem.values["folder"]) == ("pango-unusable", str(homebrew))
    assert "brew install" not in problem.hint


def run_script(script, folder, *arguments, **programs):
    """With nothing on the path but these programs, each given as a line of shell."""
    tools = folder / "bin"
    tools.mkdir()
    (tools / "dirname").symlink_to(shutil.which("dirname"))
    for name, line in programs.items():
        (tools / name.replace("_", "-")).write_text(f"#!/bin/sh\n{line}\n")
        (tools / name.replace("_", "-")).chmod(0o755)
    environment = os.environ | {"PATH": str(tools), "HOME": str(folder), "PYTHONPATH": str(PROJECT)}
    command = ["/bin/sh", PROJECT / script, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout


@needs_a_shell
def test_the_file_to_double_click_starts_pixi_in_its_own_folder(tmp_path):
    assert run_script("start-on-mac.command", tmp_path, pixi='echo "$PWD: $*"').endswith(f"{PROJECT}: run serve\n")
    assert os.access(PROJECT / "start-on-mac.command", os.X_OK)


@needs_a_shell
def test_pango_is_installed_where_only_harfbuzz_subset_is_missing(tmp_path):
    (tmp_path / "weasyprint.py").write_text(
        "import os\nclass text:\n  class ffi:\n    harfbuzz_subset = os.path.exists('installed')\n"
    )
    programs = {"id": "echo 0", "env": 'echo "$*" > installed', "apt_get": "true"}
    run_script("scripts/install-pango.sh", tmp_path, sys.executable, **programs)
    assert "libharfbuzz-subset0" in (tmp_path / "installed").read_text()
