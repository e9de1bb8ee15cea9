"""Timing whole commands."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

SHEETGEN = (sys.executable, "-m", "sheetgen")
_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(folder: Path, *command: object, runs: int = 3) -> Cost:
    """The median time on the clock, and the highest peak memory of any one process."""
    costs = [_once(folder, [str(part) for part in command]) for _ in range(runs)]
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def _once(folder: Path, command: list[str]) -> Cost:
    with (folder / "errors.txt").open("w+", encoding="utf-8") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
    return Cost(seconds, usage.ru_maxrss / _RSS_PER_MB)
