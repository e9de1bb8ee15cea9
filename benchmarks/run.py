"""Times whole commands beside their peers, and prints Markdown tables. Runs on Linux and macOS.

`python benchmarks/run.py [GAME...]`. Typst (`pip install typst`) and Chromium are skipped where they are absent.
"""

import importlib.util
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from measure import SHEETGEN, Cost, in_turn, measure, print_table
from preview import preview_seconds

import sheetgen

HERE = Path(__file__).resolve().parent
TYPST_SCRIPT = HERE / "typst_sheets.py"
SAMPLE = 100
"""How many sheets the slow peers print. Their time for one sheet is taken off before the rest is scaled up."""
ABSENT = "skipped"


def rolling(game: str, count: int, output: str = "sheets.pdf") -> list[object]:
    return [*SHEETGEN, "roll", game, "-n", count, "--seed", 1, "--paper", "a4", "-o", output]


def roll(folder: Path, game: str, count: int, *flags: str, output: str = "sheets.pdf", runs: int = 3) -> Cost:
    return measure(folder, *rolling(game, count, output), *flags, runs=runs)


def scaled(one: float, sample: float) -> float:
    return one + (sample - one) * 999 / (SAMPLE - 1)


def chromium_seconds(folder: Path, game: str) -> float | None:
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if not browser:
        return None
    seconds = []
    for count in (1, SAMPLE):
        roll(folder, game, count, output="sheets.html", runs=1)
        flags = ("--headless", "--no-sandbox", "--no-pdf-header-footer", f"--user-data-dir={folder / 'profile'}")
        seconds.append(measure(folder, browser, *flags, "--print-to-pdf=browser.pdf", "sheets.html", runs=1).seconds)
    return scaled(*seconds)


def game_figures(folder: Path, game: str) -> dict[str, str]:
    one, six = in_turn(folder, rolling(game, 1), rolling(game, 6), runs=5)
    peers = [[sys.executable, TYPST_SCRIPT, 1000, "typst.pdf"]] if importlib.util.find_spec("typst") else []
    seconds, *typst = in_turn(folder, rolling(game, 1000), *peers, runs=5)
    thousand = Cost(seconds, roll(folder, game, 1000, runs=1).megabytes)
    size = (folder / "sheets.pdf").stat().st_size / 1e6
    measure(folder, *SHEETGEN, "export", "sheets.yaml", "-o", "roster.xlsx", runs=1)
    roster = measure(folder, *SHEETGEN, "print", "roster.xlsx", "-o", "roster.pdf")
    myriad = roll(folder, game, 10_000, runs=1)
    html = scaled(*(roll(folder, game, count, "--engine", "html", runs=1).seconds for count in (1, SAMPLE)))

    def beside(peer: float | None) -> str:
        return f"{peer / thousand.seconds:.1f}×" if peer else ABSENT

    return {
        "One sheet": f"{one:.2f} s",
        "Six, as a multiple of one": f"{six / one:.2f}×",
        "1,000 sheets": f"{thousand.seconds:.2f} s",
        "Typst's 1,000 plain sheets": f"{typst[0]:.2f} s" if typst else ABSENT,
        "Our speed beside Typst": beside(typst[0] if typst else None),
        "… beside Chromium": beside(chromium_seconds(folder, game)),
        "… beside `--engine html`": beside(html),
        "The PDF of 1,000": f"{size:.1f} MB",
        "Memory for 1,000": f"{thousand.megabytes:.0f} MB",
        "10,000, as a multiple of 1,000": f"{myriad.seconds / thousand.seconds:.1f}×",
        "… their memory": f"{myriad.megabytes:.0f} MB",
        "1,000 from a spreadsheet": f"{roster.seconds:.2f} s",
        "1,000 stat cards": f"{roll(folder, game, 1000, '--layout', 'card').seconds:.2f} s",
        "100 with `--split`": f"{roll(folder, game, 100, '--split', output=f'split-{game}').seconds:.2f} s",
        "Web preview, as a share of one sheet": f"{preview_seconds(game, folder / 'page') / one:.2f}",
    }


def other_figures(folder: Path) -> dict[str, str]:
    bare, helped = in_turn(folder, [sys.executable, "-c", ""], [*SHEETGEN, "--help"], runs=21)
    figures = {
        "`--help`": f"{helped * 1000:.0f} ms, {helped / bare:.1f}× a bare Python start",
    }
    for suffix in ("yaml", "xlsx"):
        seconds = []
        for count in (100, 1000, 10_000):
            measure(folder, *SHEETGEN, "roll", "seacat", "-n", count, "--seed", 1, "-o", f"all.{suffix}", runs=1)
            seconds.append(measure(folder, *SHEETGEN, "check", f"all.{suffix}", runs=1).seconds)
        figures[f"`check` of 100, 1,000 and 10,000 in {suffix.upper()}"] = ", ".join(
            f"{time:.1f} s" for time in seconds
        )
    return figures


def main() -> None:
    games = sys.argv[1:] or [game.id for game in sheetgen.list_games()]
    print(f"{platform.system()} on {os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A cache of its own, which is warm after each first run.
        os.environ["SHEETGEN_CACHE"] = str(folder / "cache")
        print_table({game: game_figures(folder, game) for game in games})
        print_table({"Time": other_figures(folder)})


if __name__ == "__main__":
    main()
