"""Renews the reference pictures: `python -m tests.pictures.renew [GAME…]`. Those that still match are left alone."""

import sys

from PIL import Image

from sheetgen.games import find_game
from tests.characters import GAMES
from tests.pictures.kinds import kinds
from tests.pictures.thumbnails import difference, reference_path, thumbnail


def renew(game):
    printouts = {reference_path(game, kind): make for kind, make in kinds(game).items()}
    for path, make in printouts.items():
        found = thumbnail(make().pdf())
        if not path.exists() or difference(Image.open(path), found):
            path.parent.mkdir(exist_ok=True)
            found.save(path, optimize=True)
            print(f"Renewed {game}/{path.name}")
    for path in set(reference_path(game, "sheet").parent.glob("*.png")) - set(printouts):
        path.unlink()
        print(f"Removed {game}/{path.name}")


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        renew(find_game(name).id)
