"""What only a new process can show."""

import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.pages import pages_of

PROJECT = Path(__file__).parents[2]
WITHOUT_PANGO = """
import cffi
def dlopen(*_): raise OSError("cannot load library")
cffi.FFI.dlopen = dlopen
from sheetgen.cli import main
main()
"""


def python(folder, *arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_help_imports_no_renderer(tmp_path):
    result = python(tmp_path, "-X", "importtime", "-m", "sheetgen", "--help")
    assert "roll" in result.stdout
    assert not [name for name in ("weasyprint", "pydantic", "reportlab", "pypdf", "jinja2") if name in result.stderr]


def test_the_program_ends_with_its_status_and_all_its_output_and_leaves_no_litter(tmp_path):
    (temp := tmp_path / "temp").mkdir()
    made = python(tmp_path, "-m", "sheetgen", "roll", "odd-cats", "-n", "2", "--split", "-o", "cats", TMPDIR=str(temp))
    assert (made.returncode, list(temp.iterdir())) == (0, []) and "cats" in made.stdout
    assert python(tmp_path, "-m", "sheetgen", "roll").returncode == 2


def test_a_program_that_runs_ours_inside_itself_keeps_its_own_status(tmp_path):
    script = "import runpy, sys\ntry: runpy.run_module('sheetgen', run_name='__main__')\nfinally: sys.exit(7)"
    assert python(tmp_path, "-c", script, "--version").returncode == 7


def test_a_terminal_shows_progress_and_results_stay_on_standard_output(tmp_path):
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "sheetgen", "roll", "cat", "-n", "9", "--fair", "-o", "cats.yaml"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while chunk := reader.read(4096):
                shown += chunk
        assert process.stdout.read() == b"cats.yaml\n"
    assert b"Rolling" in shown and b"Seed" in shown
    assert b"Rolling" not in shown.partition(b"Warning")[0].rpartition(b"\r")[2]
    assert b"too few" in shown


def test_without_pango_all_but_pdf_and_png_works(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETGEN_CACHE", "off")
    for name in ("cat.yaml", "cat.html"):
        assert python(tmp_path, "-c", WITHOUT_PANGO, "roll", "cat", "-o", name).returncode == 0
    result = python(tmp_path, "-c", WITHOUT_PANGO, "roll", "cat", "-o", "other.pdf")
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "Pango" in result.stderr and ".html" in result.stderr
    assert sorted(file.name for file in tmp_path.iterdir()) == ["cat.html", "cat.yaml"]


@pytest.mark.slow
def test_the_same_command_gives_the_same_bytes(tmp_path):
    script = """
import sys, sheetgen
party = sheetgen.roll("odd-cats", 2, seed=1, choices={"player": "Zoë 🐈"})
sheetgen.sheets(party).save(sys.argv[1] + "/batch.pdf")
sheetgen.sheets(party, fillable=True).save(sys.argv[1] + "/form.pdf")
sheetgen.sheets(party, sheetgen.Options(tagged=True)).save(sys.argv[1] + "/tagged.pdf")
sheetgen.cards("odd-cats").save(sys.argv[1] + "/cards.pdf")
sheetgen.handout("odd-cats", sheetgen.Options(tagged=True), party=party).save(sys.argv[1] + "/handout.pdf")
sheetgen.save(party, sys.argv[1] + "/party.xlsx")
"""
    for run, cache in (("1", "off"), ("2", os.environ["SHEETGEN_CACHE"])):
        assert python(tmp_path, "-c", script, run, PYTHONHASHSEED=run, SHEETGEN_CACHE=cache).stderr == ""
    first, second = ({file.name: file.read_bytes() for file in (tmp_path / run).iterdir()} for run in "12")
    assert len(first) == 6 and [name for name in first if first[name] != second[name]] == []


@pytest.mark.slow
def test_a_wheel_prints_from_outside_the_checkout(tmp_path):
    built = python(tmp_path, "-m", "build", "--no-isolation", "--outdir", "dist", PROJECT)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name.removeprefix("sheetgen/_assets/") for name in wheel.namelist()}
    data = ("templates/**/*.j2", "templates/**/*.yaml", "fonts/*/*", "sheetgen/**/*.po", "sheetgen/**/*.yaml")
    assert {file.relative_to(PROJECT).as_posix() for pattern in data for file in PROJECT.glob(pattern)} <= packed
    script = """
import sheetgen
from sheetgen.render.assets import asset_folder
print(sheetgen.__file__, asset_folder("fonts"), asset_folder("templates"), sep="\\n")
sheetgen.sheets(sheetgen.roll("kittens", choices={"name": "Wheelie"})).save("sheet.pdf")
"""
    result = python(tmp_path, "-c", script, PYTHONPATH=str(tmp_path / "site"))
    assert [Path(line).is_relative_to(tmp_path) for line in result.stdout.splitlines()] == [True] * 3, result.stderr
    assert pages_of((tmp_path / "sheet.pdf").read_bytes())[0].find("Wheelie")
