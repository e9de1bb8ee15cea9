import shutil
import subprocess

import pytest

from sheetgen import Options
from tests.characters import GAMES
from tests.contract.printouts import printouts


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not installed")
def test_tagged_pages_conform_to_pdf_ua(tmp_path):
    for game in GAMES:
        for size in ("usual", "large"):
            for name, printout in printouts(game, Options(tagged=True, large_print=size == "large")).items():
                printout.save(tmp_path / f"{game}-{name}-{size}.pdf")
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", tmp_path]
    report = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    assert "FAIL" not in report and report.count("PASS") == 8 * len(GAMES), report
