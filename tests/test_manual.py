"""The manual's commands and examples work, and its links lead somewhere."""

import inspect
import re
import runpy
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import sheetgen
from sheetgen.cli import main

PROJECT = Path(__file__).parents[1]
PAGES = {page.name: page for page in (PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md")))}


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)


def commands(name):
    """All but the one that waits for a browser."""
    lines = [shlex.split(line, comments=True) for block in blocks(name, "sh") for line in block.splitlines()]
    return [line[1:] for line in lines if line[:1] == ["sheetgen"] and line[1] != "serve"]


@pytest.mark.parametrize("name", [name for name in PAGES if commands(name)])
@pytest.mark.slow
def test_commands(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in commands(name):
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        assert result.exit_code == 0, f"{command}: {result.output}"


def test_python_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("api.md", "python")), {})
    assert sorted(file.name for file in tmp_path.iterdir()) == ["party.pdf", "party.yaml", "referee.pdf"]
    assert capsys.readouterr().out.endswith("['stats.aura']\n")


@pytest.mark.parametrize("name", [name for name in sheetgen.__all__ if name != "__version__"])
def test_the_public_names_are_those_in_the_manual(name):
    public = getattr(sheetgen, name)
    if inspect.isclass(public):
        assert f"`{name}`" in text_of("api.md")
    else:
        listed = re.search(rf"\| `{name}\((.*?)\)`", text_of("api.md"))[1]
        assert re.findall(r"[a-z_]+", listed) == [*inspect.signature(public).parameters]


@pytest.mark.parametrize("name", PAGES)
def test_links(name):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(name)):
        file = PAGES[name].parent / target if target else PAGES[name]
        assert file.exists(), target
        if heading:
            assert re.search(rf"^#+ {heading.replace('-', '.')}$", file.read_text("utf-8"), re.I | re.M), heading


def test_the_list_of_rulings_is_current():
    assert runpy.run_path(str(PROJECT / "scripts/rulings.py"))["page"]() == text_of("rulings.md"), "Run make gallery."
