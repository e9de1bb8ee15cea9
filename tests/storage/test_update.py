"""Returned forms and files rejoin their campaign."""

from functools import cache
from pathlib import Path

import pytest

import sheetgen
from sheetgen.storage.updating import merge
from tests.characters import changed
from tests.conftest import FIFTH_GAME
from tests.forms.filling import set_values
from tests.storage.samples import NETTLE, SUFFIXES, picture, read

TOY = sheetgen.Options(paper="a4", templates=FIFTH_GAME / "templates")
TYPED = (
    "# Tuesdays\n- {game: toy, name: Ember, wing: 3, dust: 4}  # Sam's\n- {game: toy, name: Ash, wing: 3, dust: 4}\n"
)


@cache
def form_of(character):
    return sheetgen.sheets([character], TOY, fillable=True).pdf()


def returned_form(character, edits, name="back.pdf"):
    Path(name).write_bytes(set_values(form_of(character), edits))
    return name


def codes(action):
    with pytest.raises(sheetgen.SheetgenError) as caught:
        action()
    return [(problem.code, problem.field) for problem in caught.value.problems]


def retype(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), "utf-8")


@pytest.fixture(params=["rolled", "typed"])
def moths(request, toy, run):
    """The characters of party.yaml, with a uid and without."""
    if request.param == "rolled":
        sheetgen.save(sheetgen.roll("toy", 2, seed=1), "party.yaml")
    else:
        Path("party.yaml").write_text(TYPED)
    return sheetgen.load("party.yaml")


@pytest.fixture
def cat(run):
    sheetgen.save(sheetgen.roll("odd-cats", seed=1, choices={"name": "Bob", "hp": 5, "notes": "Bites"}), "party.yaml")
    return sheetgen.load("party.yaml")[0]


def test_both_sides_keep_their_changes_and_undo_restores_every_byte(moths, run):
    sheetgen.record("party.yaml", moths[0].name, "singe", 2)
    before = Path("party.yaml").read_bytes()
    result = run("update party.yaml", returned_form(moths[0], {"Name": "Bob", "Notes": "Owes a candle"}))
    assert result.stdout.splitlines() == [
        f"{moths[0].name}: name: “{moths[0].name}” -> “Bob”",
        f"{moths[0].name}: notes: nothing -> “Owes a candle”",
    ]
    bob, other = sheetgen.load("party.yaml")
    assert (bob.name, bob["notes"], bob["now"], other) == ("Bob", "Owes a candle", {"singes": 2}, moths[1])
    assert run("record party.yaml all undo").exit_code == 0
    assert Path("party.yaml").read_bytes() == before


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_a_form_is_known_after_a_rename_in_the_file(moths):
    sheetgen.update("party.yaml", returned_form(moths[0], {"Name": "Bob"}))
    sheetgen.update("party.yaml", returned_form(moths[0], {"Notes": "Later"}))
    assert [(each.name, each["notes"]) for each in sheetgen.load("party.yaml")] == [
        ("Bob", "Later"),
        (moths[1].name, None),
    ]


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
@pytest.mark.parametrize(("prefer", "singes"), [("file", 2), ("returned", 1)])
def test_a_conflict_writes_nothing_until_a_side_is_preferred(moths, run, prefer, singes):
    sheetgen.record("party.yaml", moths[0].name, "singe", 2)
    before, back = Path("party.yaml").read_bytes(), returned_form(moths[0], {"Singes: 1": True, "Notes": "Hot"})
    assert codes(lambda: sheetgen.update("party.yaml", back)) == [("conflict", "now.singes")]
    assert (run("update party.yaml", back).exit_code, Path("party.yaml").read_bytes()) == (1, before)
    first = sheetgen.update("party.yaml", back, prefer=prefer).characters[0]
    assert (first["now"]["singes"], first["notes"]) == (singes, "Hot")
    assert sheetgen.load("party.yaml")[0] == first


def test_two_copies_that_disagree_are_a_conflict(moths):
    forms = [returned_form(moths[0], {"Notes": text}, f"{text}.pdf") for text in ("One", "Two")]
    assert codes(lambda: sheetgen.update("party.yaml", *forms)) == [("conflict", "notes")]


def test_a_form_that_comes_twice_is_brought_in_once(moths):
    sheetgen.update("party.yaml", back := returned_form(moths[0], {"Singes: 1": True}))
    retype("party.yaml", "singes: 1", "singes: 0")
    with pytest.warns(sheetgen.SheetgenWarning, match="brought in before"):
        assert sheetgen.update("party.yaml", back).changes == []


def test_a_form_that_is_filled_in_again_brings_only_what_is_new(moths):
    sheetgen.update("party.yaml", returned_form(moths[0], {"Singes: 1": True, "Notes": "One"}))
    sheetgen.record("party.yaml", moths[0].name, "singe", 1)
    for name, notes in [("Bo", "Two"), ("Cy", "One")]:
        sheetgen.update("party.yaml", returned_form(moths[0], {"Singes: 1": True, "Notes": notes, "Name": name}))
        first = sheetgen.load("party.yaml")[0]
        assert (first.name, first["notes"], first["now"]) == (name, notes, {"singes": 2})


def test_a_value_retyped_since_the_form_last_came_is_a_conflict(moths):
    sheetgen.update("party.yaml", returned_form(moths[0], {"Notes": "One"}))
    retype("party.yaml", "notes: One", "notes: Mine")
    back = returned_form(moths[0], {"Notes": "Two"})
    assert codes(lambda: sheetgen.update("party.yaml", back)) == [("conflict", "notes")]


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_an_edit_that_a_form_no_longer_has_stays_with_a_note(moths):
    sheetgen.update("party.yaml", returned_form(moths[0], {"Notes": "One"}))
    updated = sheetgen.update("party.yaml", returned_form(moths[0], {"Name": "Bo"}))
    assert [(each.code, each.field) for each in updated.notes] == [("edit-withdrawn", "notes")]
    assert updated.characters[0]["notes"] == "One"


def test_newcomers_are_added_and_undo_takes_them_out_again(moths):
    Path("party.yaml").write_text("# Tuesdays\n" + Path("party.yaml").read_text())
    ours = "rules: [Ours]\nhouse_rules: [{name: Ours, game: odd-cats, rules: {credit: Us}}]"
    Path("new.yaml").write_text(f"{NETTLE}{ours}\n---\n{NETTLE.replace('Nettle', 'Dock')}")
    sheetgen.save(changed(moths[0], notes="Hums"), "copy.yaml")
    sheetgen.update("party.yaml", "new.yaml", "copy.yaml")
    newcomers = sheetgen.load("party.yaml")[len(moths) :]
    assert [each.to_dict() | {"log": 0} for each in newcomers] == [
        each.to_dict() | {"log": 0} for each in sheetgen.load("new.yaml")
    ]
    assert sheetgen.update("party.yaml", "new.yaml").changes == []
    with pytest.warns(sheetgen.SheetgenWarning, match="Nettle and Dock"):
        sheetgen.record("party.yaml", "all", "undo")
    assert sheetgen.load("party.yaml") == list(moths)
    assert Path("party.yaml").read_text().startswith("# Tuesdays")
    assert sheetgen.load("party.backup-1.yaml")[len(moths) :] == newcomers
    sheetgen.save(newcomers[0], "alone.yaml")
    assert codes(lambda: sheetgen.record("alone.yaml", "all", "undo")) == [("undo-leaves-nobody", None)]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_copy_in_any_format_does_not_undo_later_play(cat, suffix):
    sheetgen.save(changed(cat, name="Robert", notes="Purrs"), f"copy{suffix}")
    sheetgen.record("party.yaml", "Bob", "hit", 3)
    retype("party.yaml", f"looks: {cat['looks']}", "looks: Muddy")
    (bob,) = sheetgen.update("party.yaml", f"copy{suffix}").characters
    assert (bob.name, bob["notes"], bob["looks"]) == ("Robert", "Purrs", "Muddy")
    assert bob["now"]["hp"] == 5 - 3 + cat.derived["armor"]


def test_a_value_retyped_in_both_files_is_a_conflict(cat):
    sheetgen.save(changed(cat, notes="Purrs"), "copy.yaml")
    retype("party.yaml", "Bites", "Hisses")
    assert codes(lambda: sheetgen.update("party.yaml", "copy.yaml")) == [("conflict", "notes")]


def test_play_recorded_in_a_copy_comes_back_with_its_story(cat):
    sheetgen.save(cat, "copy.yaml")
    sheetgen.record("copy.yaml", "Bob", "take", "A bell")
    sheetgen.record("party.yaml", "Bob", "lose", "wrd", 1)
    (bob,) = sheetgen.update("party.yaml", "copy.yaml").characters
    assert (bob["taken"], bob["now"]["stats"]) == (["A bell"], {"wrd": cat["stats"]["wrd"] - 1})
    assert "Took A bell" in bob["log"][-1]["note"]


def test_typed_files_have_no_common_start_so_only_additions_are_certain(run):
    Path("party.yaml").write_text(NETTLE + "notes: Bites\nlooks: Grey")
    Path("copy.yaml").write_text(NETTLE + "notes: Purrs\nplayer: Sam")
    assert codes(lambda: sheetgen.update("party.yaml", "copy.yaml")) == [("conflict", "notes")]
    (nettle,) = sheetgen.update("party.yaml", "copy.yaml", prefer="returned").characters
    assert (nettle["notes"], nettle["looks"], nettle["player"]) == ("Purrs", "Grey", "Sam")


def test_a_namesake_is_neither_merged_nor_doubled(cat):
    updated = merge([cat], sheetgen.roll("odd-cats", seed=2, choices={"name": "Bob"}))
    assert ([problem.code for problem in updated.conflicts], updated.characters) == (["namesake"], [cat])


def test_a_rolled_character_is_no_copy_of_a_typed_one_of_its_name():
    updated = merge(read("a.yaml", NETTLE), sheetgen.roll("odd-cats", seed=2, choices={"name": "Nettle"}))
    assert [problem.code for problem in updated.conflicts] == ["namesake"]


def test_a_picture_is_no_change_unless_it_is_another(run):
    Path("sam").mkdir()
    Path("me.png").write_bytes(picture())
    Path("party.yaml").write_text(NETTLE + "portrait: me.png")
    sheetgen.save(sheetgen.load("party.yaml"), "sam/copy.yaml")
    assert sheetgen.update("party.yaml", "sam/copy.yaml").changes == []
    Path("sam/me.png").write_bytes(picture("grey"))
    retype("sam/copy.yaml", "../me.png", "me.png")
    assert sheetgen.update("party.yaml", "sam", prefer="returned").characters[0]["portrait"] == "sam/me.png"


@pytest.mark.parametrize(
    ("words", "status"), [("party.yaml", 2), ("party.yaml party.yaml --prefer mine", 2), ("party.yaml gone.pdf", 1)]
)
def test_mistakes(cat, run, words, status):
    assert run(f"update {words}").exit_code == status
