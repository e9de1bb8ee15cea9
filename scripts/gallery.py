"""Draws the pictures of the README and of docs/gallery.md from real output."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import sheetgen
from sheetgen import Character, Options, Printout

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
GAMES = ("cat", "odd-cats", "kittens", "seacat")
LANGUAGES = dict(zip(GAMES, ("fr", "de", "fr", "de"), strict=True))
SEED = 42
A4 = Options(paper="a4")
PAGE_WIDTH, GAP = 560, 14

ROWS: dict[str, Callable[[str, Sequence[Character]], Printout]] = {
    "sheets": lambda game, party: sheetgen.sheets(party[:1], A4),
    "blanks": lambda game, party: sheetgen.blanks(game, 1, Options(paper="a4", mono=True)),
    "halves": lambda game, party: sheetgen.sheets(party[1:3], A4, layout="half"),
    "stat-cards": lambda game, party: sheetgen.sheets(party, A4, layout="card"),
    "tents": lambda game, party: sheetgen.sheets(party[3:4], A4, layout="tent"),
    "large-print": lambda game, party: sheetgen.sheets(party[4:5], Options(paper="a4", large_print=True)),
    "decks": lambda game, party: sheetgen.cards(game, A4),
    "quick-references": lambda game, party: sheetgen.handout(game, A4),
    "referee": lambda game, party: sheetgen.handout(game, A4, reader="referee"),
    "foes": lambda game, party: sheetgen.foes(game, options=A4),
    "adventures": lambda game, party: sheetgen.adventure(game, options=A4, seed=SEED, party=party[:4]),
    "languages": lambda game, party: sheetgen.sheets(party[:1], Options(paper="a4", language=LANGUAGES[game])),
    "parties": lambda game, party: sheetgen.handout(game, A4, party=party[:6]),
}


def page_picture(printout: Printout, index: int) -> Image.Image:
    page = list(pypdfium2.PdfDocument(printout.pdf()))[index]
    large = page.render(scale=3 * PAGE_WIDTH / page.get_width()).to_pil().convert("RGB")
    return ImageOps.expand(large.reduce(3), 1, "#bbb")


def save_row(name: str, pages: Sequence[Image.Image]) -> None:
    step = pages[0].width + GAP
    row = Image.new("RGB", (step * len(pages) - GAP, pages[0].height), "white")
    for place, page in enumerate(pages):
        row.paste(page, (place * step, 0))
    row.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def sheet_of(game_file: Path) -> Image.Image:
    return page_picture(sheetgen.sheets(sheetgen.roll(str(game_file), seed=SEED), A4), 0)


if __name__ == "__main__":
    save_row("game-files", [sheet_of(file) for file in sorted(PICTURES.parents[1].glob("examples/games/*.yaml"))])
    parties = {game: sheetgen.roll(game, 9, seed=SEED) for game in GAMES}
    for name, make in ROWS.items():
        save_row(name, [page_picture(make(*pair), -1 if name == "parties" else 0) for pair in parties.items()])
