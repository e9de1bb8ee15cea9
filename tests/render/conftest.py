import pytest

from sheetgen import Options


@pytest.fixture(autouse=True)
def with_the_toy_game(toy):
    """These tests print a plain game, so that they do not change with the real designs."""


@pytest.fixture
def overriding(tmp_path, toy_templates):
    """Makes options whose templates are the toy game's, with some replaced."""

    def options(templates, **others):
        for file in toy_templates.rglob("*.*"):
            copy = tmp_path / "templates" / file.relative_to(toy_templates)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes())
        for name, text in templates.items():
            (tmp_path / "templates" / "toy" / name).write_text(text, encoding="utf-8")
        return Options(templates=tmp_path / "templates", **{"paper": "a4", **others})

    return options


@pytest.fixture
def a4(toy_templates):
    return Options(paper="a4", templates=toy_templates)
