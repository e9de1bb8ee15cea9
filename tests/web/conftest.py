import pytest

from sheetgen.render.templates import design
from sheetgen.render.templates import environment as templating
from sheetgen.web.app import create_app


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def moths(toy, toy_templates, monkeypatch):
    """The toy game as if it were installed, templates and all. Its pages are quick to lay out."""
    monkeypatch.setattr(design, "make_environment", lambda folder: templating.make_environment(folder or toy_templates))
