"""A game is two folders, and no edit elsewhere."""

import re
from pathlib import Path

from click.testing import CliRunner

import sheetgen
from sheetgen.cli import main
from tests.pages import all_text

SOURCE = Path(sheetgen.__file__).parent


def test_every_command_serves_a_new_game(toy, toy_templates, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        result = CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    assert "Moths" in run("games") and "Rolling a stat" in run("odds toy")
    run("roll toy -n 2 --seed 1 --fair --rules gentle --set wing=6 -o moths.yaml")
    first = sheetgen.load("moths.yaml")[0]
    run("record moths.yaml", first.name, "singe", "2")
    run("export moths.yaml -o moths.xlsx")
    assert "3 of 3 knacks chosen" in run("check moths.xlsx")
    assert sheetgen.load("moths.xlsx")[0]["now"] == {"singes": 2}
    for line, text in (("print moths.xlsx", first.name), ("cards toy", "Hovering"), ("handout toy", "knacks")):
        run(f"{line} -o page.pdf --templates", str(toy_templates))
        assert text in all_text(Path("page.pdf").read_bytes())


def test_no_game_is_named_in_shared_code():
    shared = [file for file in SOURCE.rglob("*.py") if file.relative_to(SOURCE).parts[0] != "games"]
    named = re.compile(r"odd.cats|kittens|seacat|[\"']cat[\"']", re.IGNORECASE)
    assert [file.name for file in shared if named.search(file.read_text(encoding="utf-8"))] == []
