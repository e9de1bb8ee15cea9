"""What can be wrong between the parts of a game file, each of which is sound by itself."""

from sheetgen.games.game_file.model import GameFile

from .formulas import formula_names, formula_values
from .keys import keys, methods
from .located import Faults
from .tables import further_rolls, namesakes, picks, tables


def faults_of(game: GameFile) -> Faults:
    for find in (keys, methods, tables, namesakes, picks, formula_names):
        yield from find(game)
    # What formulas can come to depends on what all the rolls can add.
    yield from list(further_rolls(game)) or formula_values(game)
