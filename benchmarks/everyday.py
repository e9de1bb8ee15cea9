"""Times what people print every day, with the cache warm and cold, and weighs the runs that once took much memory.

`python benchmarks/everyday.py [CHECKOUT]`. Another checkout of sheetgen takes turns with this one, on its libraries.
"""

import compileall
import json
import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measure import SHEETGEN, Cost, measure, print_table

THIS = Path(__file__).resolve().parents[1]
RUNS = 5
PACK = "pack saturday-club.yaml"
WORK = {
    "A party of six, with a new seed": "roll cat -n 6",
    "A deck": "cards odd-cats",
    "A handout": "handout kittens --for referee",
    "The 15-player pack, with new characters": PACK,
    "1,000 sheets": "roll cat -n 1000 --seed 1",
}
MEMORY = {
    "50 in large print": "roll cat -n 50 --seed 1 --large-print",
    "50 tagged": "roll cat -n 50 --seed 1 --tagged",
    "300 with house rules of their own": "print own-rules.json",
    "5,000 forms, refused": "roll cat -n 5000 --seed 1 --fillable",
}


def run(line: str, checkout: Path, cache: Path | None, before: Sequence[str] = (), refused: bool = False) -> Cost:
    """In a new folder, so that a pack has no saved characters. With no `cache` it has a new one, too."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(THIS / "examples", folder, dirs_exist_ok=True)
        (folder / "own-rules.json").write_text(with_own_rules(300), encoding="utf-8")
        environment = {"PYTHONPATH": str(checkout), "SHEETGEN_CACHE": str(cache or folder / "cache")}
        command = [*before, *SHEETGEN, *line.split(), "--paper", "a4", "-o", "out.pdf"]
        return measure(folder, *command, runs=1, environment=environment, status=int(refused))


def with_own_rules(count: int) -> str:
    stats = {"str": 10, "nim": 10, "wrd": 10}
    cats = [{"game": "odd-cats", "name": f"Cat {n}", "stats": stats, "hp": 3, "rules": [f"r{n}"]} for n in range(count)]
    rules = [{"game": "odd-cats", "name": f"r{n}", "rules": {"advantage": {}}} for n in range(count)]
    return json.dumps({"format": 1, "characters": cats, "house_rules": rules})


def timed(line: str, cache: Path, other: Path | None, before: Sequence[str] = ()) -> dict[str, str]:
    ways = [(THIS, cache), (THIS, None), *([(other, None)] if other else [])]
    # The first round fills the cache and compiles the templates, and does not count.
    rounds = [[run(line, *way, before).seconds for way in ways] for _ in range(RUNS + 1)][1:]
    warm, cold, *theirs = map(statistics.median, zip(*rounds, strict=True))
    figures = {"Warm": f"{warm:.2f} s", "Cold": f"{cold:.2f} s"}
    for seconds in theirs:
        figures["The other"] = f"{seconds:.2f} s"
        figures["Warm, times as fast"] = f"{seconds / warm:.1f}×"
        figures["Cold, times as long"] = f"{cold / seconds:.2f}×"
    return figures


def weighed(line: str, other: Path | None) -> dict[str, str]:
    checkouts = {"Cold": THIS, **({"The other": other} if other else {})}
    costs = {name: run(line, checkout, None, refused="--fillable" in line) for name, checkout in checkouts.items()}
    return {name: f"{cost.megabytes:.0f} MB, {cost.seconds:.1f} s" for name, cost in costs.items()}


def print_rows(rows: dict[str, dict[str, str]]) -> None:
    columns = next(iter(rows.values()))
    print_table({column: {work: figures[column] for work, figures in rows.items()} for column in columns})


def main() -> None:
    other = Path(sys.argv[1]).resolve() if sys.argv[1:] else None
    # As an installation is, even where PYTHONDONTWRITEBYTECODE is set.
    for checkout in filter(None, (THIS, other)):
        compileall.compile_dir(checkout / "sheetgen", quiet=1)
    with tempfile.TemporaryDirectory() as name:
        rows = {work: timed(line, Path(name), other) for work, line in WORK.items()}
        if shutil.which("taskset"):
            one_core = "taskset", "-c", str(min(os.sched_getaffinity(0)))
            rows["The pack, on one core"] = timed(PACK, Path(name), other, one_core)
    print_rows(rows)
    print_rows({work: weighed(line, other) for work, line in MEMORY.items()})


if __name__ == "__main__":
    main()
