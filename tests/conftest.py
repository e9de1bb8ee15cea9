import gc
import os
import shlex
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from sheetgen import games
from sheetgen.cli import main
from sheetgen.render.layout import workers
from tests.characters import GAMES

FIFTH_GAME = Path(__file__).parent / "fifth_game"


settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--slow", default="all", choices=["all", *GAMES], help="The one game that tests marked slow run for."
    )


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        given = item.callspec.params if hasattr(item, "callspec") else {}
        game = given.get("game", item.path.parent.name.replace("_", "-"))
        return item.get_closest_marker("slow") and config.getoption("slow") not in ("all", game)

    config.hook.pytest_deselected(items=[*filter(is_left_out, items)])
    items[:] = [item for item in items if not is_left_out(item)]


def pytest_configure(config):
    """The tests have a layout cache of their own. Their worker processes inherit it."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="sheetgen-tests-")
        config.add_cleanup(folder.cleanup)
        os.environ["SHEETGEN_CACHE"] = os.environ.get("SHEETGEN_TEST_CACHE") or folder.name


@pytest.fixture(scope="session", autouse=True)
def no_spare_cores():
    """Other tests keep the other cores busy, so a worker would only load WeasyPrint once more."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "spare_cores", lambda: 0)
        yield


def pytest_collection_finish():
    """Laying out a page makes millions of objects, and Python would keep searching all of pytest's for garbage."""
    gc.freeze()
    gc.set_threshold(300_000, 5, 10)


@pytest.fixture
def toy(monkeypatch):
    """The toy game's ruleset, found as if its folder lay among the games."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(FIFTH_GAME)])
    return games.ruleset_for(games.find_game("toy"))


@pytest.fixture
def toy_templates():
    return FIFTH_GAME / "templates"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder. Further arguments, such as paths, are each one word."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return lambda line, *more: CliRunner().invoke(main, [*shlex.split(line), *map(str, more)], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write
