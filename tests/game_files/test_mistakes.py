"""What is wrong with a game is told once, at its line, with a suggestion."""

import io

import pytest
from PIL import Image

import sheetgen
from sheetgen.api.games import find_game
from sheetgen.core.character import slot_values
from sheetgen.core.words import fold
from sheetgen.games.game_file.faults.keys import RESERVED
from sheetgen.games.game_file.files import game_as_file
from sheetgen.games.stored_rules import STORED_KEYS
from sheetgen.storage.character_reader import _NOT_THE_PROFILE
from tests.game_files.otters import OTTERS, edited, game_from, mistakes_in
from tests.support import refused

MISTAKES = [
    ("title: River", "titel: River", "unknown-key", 2, "title"),
    ("roll: d6, track", "rol: d6, track", "unknown-key", 12, "roll"),
    ("You know the miller.", "Hello, miller", "unknown-key", 33, "quotes"),
    ("Eel trap, slots: 2", "Eel trap, large", "unknown-key", 23, "quotes"),
    ("Eel trap, slots: 2", "Eel trap, slot: 2", "invalid", 23, ""),
    ("table: homes", "table: hoems", "unknown-table", 18, "homes"),
    ("rolls: [finds]", "rolls: fids", "unknown-table", 33, "finds"),
    ("5-7:", "6-7:", "range-gap", 28, "Add"),
    ("5-7:", "4-7:", "range-overlap", 32, "one row"),
    ("2-4:", "1-4:", "beyond-roll", 31, "2 to 8"),
    ("5-7:", "7-5:", "bad-range", 32, "low to high"),
    ("    roll: 2d4\n", "", "range-without-roll", 28, "roll"),
    ("roll: 2d4", "roll: 2x4", "invalid", 29, ""),
    ("4 + tail // 3", "4 + room", "circular", 16, "scores"),
    ("4 + tail // 3", "9 // (tail - 5)", "divides-by-zero", 16, "max"),
    ("4 + tail // 3", "4 + tial", "unknown-name", 16, "tail"),
    ("4 + tail // 3", "4 + tail / 3", "invalid", 16, ""),
    ("4 + tail // 3", "9 * tail", "too-many-slots", 22, "min"),
    ("4 + tail // 3", "999999 * tail", "too-large", 16, "smaller"),
    ("items.guard", "items.gaurd", "unknown-name", 15, "items.guard"),
    ("points: 21", "points: 31", "unspendable", 9, "max"),
    ("points: 21", "points: 11", "unspendable", 9, "min"),
    ("[9, 7, 5]", "[9, 7]", "values-and-scores", 10, "each score"),
    ("count: 2", "count: 5", "too-few-rows", 19, "rows"),
    ("count: 2", "count: two", "wrong-kind", 19, ""),
    ("breath: 1, paw", "breth: 1, paw", "unknown-name", 31, "breath"),
    ("add: {shells: 5}", "rolls: homes", "endless-rolls", 28, "second table"),
    ("Juggling, Diving", "Juggling, {name: Juggling, text: Fish}", "named-alike", 34, "name"),
    ("  chills:", "  notes:", "key-taken", 25, "own_notes"),
    ("  chills:", "  breath:", "key-taken", 25, "own_breath"),
    ("  chills:", "  now_breath:", "key-taken", 25, "another"),
    ("  chills:", "  2nd:", "bad-key", 25, "letters"),
    ("id: river-otters", "id: odd-cats", "id-taken", 1, "another"),
    ("id: river-otters", "id: ../up", "invalid", 1, ""),
    ("title: River Otters", "title: " + "O" * 61, "too-long", 2, "Shorten"),
    ("title: River Otters", "title: Otters\ncolour: #223344", "empty", 3, "quotes"),
    ("{name: Chills, boxes: 3}", "", "empty", 25, "Fill"),
    (", boxes: 3", "", "missing", 25, "Add"),
    ("name: Pearl, add", "add", "missing", 40, "Add"),
]


@pytest.mark.parametrize(("old", "new", "code", "line", "suggested"), MISTAKES)
def test_one_mistake_is_one_problem(old, new, code, line, suggested):
    [problem] = mistakes_in(edited(old, new))
    assert (problem.code, problem.line, problem.file) == (code, line, "game.yaml")
    assert problem.hint
    assert suggested in problem.hint


def test_all_mistakes_come_at_once():
    text = edited(
        *("title: River", "titel: River", "points: 21", "points: 31", "roll: d6, track", "roll: d, track"),
        *("4 + tail // 3", "4 + room", "min(2, sum(items.guard))", "1 // (paw - 3)", "table: homes", "table: hoems"),
        *("count: 2", "count: x", "table: pastimes", "table: past", "5-7:", "6-7:", "1-3:", "1-4:"),
    )
    assert [(problem.line, problem.code) for problem in mistakes_in(text)] == [
        (2, "unknown-key"),
        (9, "unspendable"),
        (12, "invalid"),
        (15, "divides-by-zero"),
        (16, "circular"),
        (18, "unknown-table"),
        (19, "wrong-kind"),
        (19, "unknown-table"),
        (28, "range-gap"),
        (40, "range-overlap"),
    ]


def test_a_division_that_is_guarded_is_sound():
    assert game_from(edited("4 + tail // 3", "tail != 5 and 9 // (tail - 5)")).id == "river-otters"


def with_tables(tables):
    return "id: big\ntitle: Big\npicks: {one: {table: t0}}\ntables:\n" + "".join(f"  {line}\n" for line in tables)


ALIASES = ["t0: &a0 [a, b, c, d, e, f, g, h]", *(f"t{n}: &a{n} [{f'*a{n - 1}, ' * 8}]" for n in range(1, 6))]


@pytest.mark.parametrize(
    ("tables", "code"),
    [
        (ALIASES, "too-many-values"),
        ([f"t0: [{', '.join(map(str, range(201)))}]"], "too-many-entries"),
        ([f"t{n}: [a]" for n in range(61)], "too-many-entries"),
        (["t0: {roll: d6, rows: {1-999999999: a}}"], "bad-range"),
        (["t0: {roll: d6, rows: {-9999-9999: a}}"], "beyond-roll"),
        (["t0: {roll: 11d6, rows: {11-66: a}}"], "invalid"),
        (["t0: {roll: d101, rows: {1-101: a}}"], "invalid"),
        (["t0: {roll: 10d10kh3, rows: {3-30: a}}"], "invalid"),
        ([*(f"t{n}: [{{name: a, rolls: t{n + 1}}}]" for n in range(5)), "t5: [z]"], "rolls-too-deep"),
        ([*(f"t{n}: [{{name: a, rolls: [{f't{n + 1}, ' * 10}]}}]" for n in range(2)), "t2: [z]"], "too-many-rolls"),
        ([f"t0: [a]  # {'x' * 1_000_000}"], "too-large"),
    ],
)
def test_limits(tables, code):
    with refused(code):
        game_from(with_tables(tables))


def test_keys_and_shapes_as_people_type_them():
    game = game_from(
        "ID: Toads\nTitle: Toads\ncolor: Dark Green\nlook: Woodcut\nscores: [Hop, Long Tongue]\n"
        "numbers: {Hit-Points: {roll: 1D6}}\nderived: {reach: {formula: Long_Tongue × 2}}\n"
        "picks: {pond: {table: ponds}}\nitems: [Fly]\ntables: {ponds: {roll: 2d2, rows: [No, 007, Deep]}}\n"
    )
    assert game.definition == {
        "id": "toads",
        "title": "Toads",
        "colour": "#006400",
        "look": "woodcut",
        "scores": {"hop": {"name": "Hop"}, "long_tongue": {"name": "Long Tongue"}},
        "numbers": {"hit_points": {"name": "Hit points", "roll": "d6"}},
        "derived": {"reach": {"name": "Reach", "formula": "Long_Tongue × 2"}},
        "picks": {"pond": {"name": "Pond", "table": "ponds"}},
        "items": {"start": [{"name": "Fly"}]},
        "tables": {
            "ponds": {"roll": "2d2", "rows": {"2": {"name": "No"}, "3": {"name": "007"}, "4": {"name": "Deep"}}}
        },
    }


def test_every_key_that_pages_and_files_use_is_reserved():
    [otter] = sheetgen.roll(game_from(OTTERS))
    rules = otter.ruleset.rules
    used = {*slot_values(otter), *otter.to_dict(), *otter.ruleset.choice_fields.by_key, *STORED_KEYS, *_NOT_THE_PROFILE}
    assert set(map(fold, used - {*rules.numbers, *rules.picks})) <= RESERVED


def png(size):
    Image.effect_noise(size, 90).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_picture_is_scaled_down_and_travels_with_the_game(write, tmp_path):
    write("title.png", png((1200, 400)))
    game = find_game(write("otters.yaml", OTTERS + "picture: title.png\n"))
    assert Image.open(io.BytesIO(game.title_picture)).size == (600, 200)
    assert game_from(game_as_file(game).decode()).definition == game.definition
    for name in ("party.yaml", "party.xlsx", "party.csv"):
        sheetgen.save(sheetgen.roll(game), tmp_path / name)
        assert sheetgen.load(tmp_path / name)[0].ruleset.title_picture == game.title_picture


@pytest.mark.parametrize("typed", ["../title.png", "..\\title.png", "link.png", "{folder}/title.png", "C:/title.png"])
def test_a_picture_outside_the_games_folder_is_refused(typed, write, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/link.png").symlink_to(write("title.png", png((8, 8))))
    with refused("path-outside-folder"):
        find_game(write("game/otters.yaml", f"{OTTERS}picture: {typed.format(folder=tmp_path)}\n"))


def test_an_upload_follows_no_path():
    assert [each.code for each in mistakes_in(OTTERS + "picture: title.png\n")] == ["picture-not-included"]
    assert game_from(OTTERS + "picture: title.png\n", png((8, 8))).title_picture
    assert [each.code for each in mistakes_in(OTTERS + "picture_data: bm90IG9uZQ==\n")] == ["damaged-picture"]
