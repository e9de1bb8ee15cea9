import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from sheetgen.render.templates import design
from sheetgen.render.templates import environment as templating
from sheetgen.web.app import create_app
from tests.web.reading import Visit


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Each app would compile them again."""
    compiled, create = FileSystemBytecodeCache(tmp_path_factory.mktemp("compiled")), Flask.create_jinja_environment

    def with_cache(app):
        environment = create(app)
        environment.bytecode_cache = compiled
        return environment

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "create_jinja_environment", with_cache)
        yield


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "work"


@pytest.fixture
def app(folder):
    app = create_app(folder)
    app.testing = True
    return app


@pytest.fixture
def unprinted(monkeypatch):
    """Pages come without their preview, which is most of their cost."""
    monkeypatch.setattr("sheetgen.web.pages.page.preview_of", lambda order: None)


@pytest.fixture
def visit(client):
    return lambda address, **query: Visit(
        client, client.get(address, query_string=query or None, follow_redirects=True)
    )


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def moths(toy, toy_templates, monkeypatch):
    """The toy game as if it were installed, templates and all. Its pages are quick to lay out."""
    monkeypatch.setattr(design, "make_environment", lambda folder: templating.make_environment(folder or toy_templates))
