import shlex

import pytest
from click.testing import CliRunner

from sheetgen.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return lambda line: CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
