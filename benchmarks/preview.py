"""Timing the web page's answer to an edit."""

import statistics
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from measure import SHEETGEN


def preview_seconds(game: str, folder: Path, edits: int = 9) -> float:
    """The median time from typing a new name to having both the form and the picture of the sheet."""
    command = [*SHEETGEN, "serve", "--port", "0", "--no-browser", "--folder", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            page = f"{server.stdout.readline().strip()}{game}/build"
            # The first request opens the page, and is no edit.
            return statistics.median([_edit(page, f"Pip{number}") for number in range(edits + 1)][1:])
        finally:
            server.terminate()


def _edit(page: str, name: str) -> float:
    direct, start = build_opener(ProxyHandler({})), time.perf_counter()
    for address in (page, f"{page}/preview.png"):
        with direct.open(f"{address}?seed=1&paper=a4&set.name={name}") as answer:
            answer.read()
    return time.perf_counter() - start
