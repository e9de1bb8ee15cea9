"""Timing whole commands."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

SHEETGEN = (sys.executable, "-m", "sheetgen")
_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(
    folder: Path, *command: object, runs: int = 3, environment: Mapping[str, str] = {}, status: int = 0
) -> Cost:
    """The median time on the clock, and the highest peak memory of any one process. `status` is the exit expected."""
    costs = [_once(folder, [str(part) for part in command], environment, status) for _ in range(runs)]
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def in_turn(folder: Path, *commands: Sequence[object], runs: int) -> list[float]:
    """Each command's median time. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure(folder, *command, runs=1).seconds for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def print_table(columns: dict[str, dict[str, str]]) -> None:
    print("\n| Work |", " | ".join(columns), "|\n|---|" + "---|" * len(columns))
    for row in next(iter(columns.values())):
        print(f"| {row} |", " | ".join(column[row] for column in columns.values()), "|", flush=True)


def _once(folder: Path, command: list[str], environment: Mapping[str, str], expected: int) -> Cost:
    with (folder / "errors.txt").open("w+", encoding="utf-8") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env={**os.environ, **environment}, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
    return Cost(seconds, usage.ru_maxrss / _RSS_PER_MB)
