import pytest

from sheetgen.core.translator import translator
from sheetgen.games.game_file.formula_words import amount_in_words, condition_in_words
from sheetgen.games.game_file.formulas import Formula

NAMES = {"a": "Wit", "b": "Grit"}


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("min(3, sum(items.armor))", "the total armor of your items, but at most 3"),
        ("max(a - 2, 1)", "Wit − 2, but at least 1"),
        ("max(items.armor) + 1", "(the highest armor among your items) + 1"),
        ("min(a, b + 1, 4)", "the lowest of Wit, (Grit + 1) and 4"),
        ("2 * sum(a, b)", "2 × (Wit + Grit)"),
        ("a - (b - 1) * -2", "Wit − (Grit − 1) × (−2)"),
        ("a - (b + 1)", "Wit − (Grit + 1)"),
        ("a // 2 * 3", "(Wit ÷ 2, rounded down) × 3"),
        ("1 + (max(a, b) <= 7)", "1, plus 1 if the highest of Wit and Grit is at most 7"),
        ("2 * (a > b)", "2 × (1 if Wit is over Grit, otherwise 0)"),
        ("a or 5", "Wit if Wit is not 0, otherwise 5"),
        ("a > 3 and b", "Grit if Wit is over 3, otherwise 0"),
    ],
)
def test_an_amount_is_said_in_words_and_plain_arithmetic(formula, words):
    assert amount_in_words(Formula.parse(formula), NAMES, translator()) == words


@pytest.mark.parametrize(
    ("formula", "language", "words"),
    [
        ("a", "en", "Wit is not 0"),
        ("1 < a <= 4", "en", "1 is under Wit and Wit is at most 4"),
        ("not (a < 3 or b == 2)", "en", "Wit is at least 3 and Grit is not 2"),
        ("a > 1 and (b > 2 or not a)", "en", "Wit is over 1 and (Grit is over 2 or Wit is exactly 0)"),
        ("max(a, b) <= 9", "fr", "le maximum entre Wit et Grit vaut au plus 9"),
        ("max(a, b) <= 9", "de", "das Maximum aus Wit und Grit höchstens 9 ist"),
    ],
)
def test_a_condition_is_said_in_words(formula, language, words):
    assert condition_in_words(Formula.parse(formula), NAMES, translator(language)) == words
