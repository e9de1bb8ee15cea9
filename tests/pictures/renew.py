"""Renews the reference pictures: `python -m tests.pictures.renew [GAME…]`. Those that still match are left alone."""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from sheetgen.games import find_game
from tests.pictures.kinds import FOLDERS, kinds
from tests.pictures.thumbnails import difference, reference_path, thumbnail


def renew(game, folder):
    printouts = {reference_path(game, kind): make for kind, make in kinds(game, folder).items()}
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
    for name in sys.argv[1:] or FOLDERS:
        with tempfile.TemporaryDirectory() as scratch:
            renew(name if name == "kit" else find_game(name).id, Path(scratch))
