import pytest

import sheetgen
from tests.pages import page_texts

NOTES = "game: toy\nnotes:\n  - Reroll <b>floor</b> dice; always.\n  - 007\n"


@pytest.mark.filterwarnings("error::sheetgen.SheetgenWarning")
@pytest.mark.parametrize("suffix", [".yaml", ".csv"])
def test_notes_travel_with_characters_to_the_handouts(options, write, tmp_path, suffix):
    ours = write("ours.yaml", NOTES)
    sheetgen.save(sheetgen.roll("toy", seed=1, rules=ours), tmp_path / f"party{suffix}")
    ours.unlink()
    party = sheetgen.load(tmp_path / f"party{suffix}")
    assert party[0].ruleset.house_rules[0].notes == ("Reroll <b>floor</b> dice; always.", "007")
    assert "Reroll <b>floor</b> dice; always." in page_texts(sheetgen.handout("toy", options, party=party))[0]


def test_many_notes_take_the_quick_reference_past_one_page(options, write):
    ours = write(
        "ours.yaml", "game: toy\nnotes:\n" + "".join(f"  - {n} {'Long words. ' * 40}LAST\n" for n in range(30))
    )
    pages = page_texts(sheetgen.handout("toy", options, rules=ours))
    assert len(pages) > 1 and "".join(pages).count("LAST") == 30


@pytest.mark.parametrize(
    ("notes", "expected"),
    [("\n  - fine\n  - Style: one more", ("not-text", 4)), (f" {['a'] * 31}", ("too-many-notes", 2))],
)
def test_faults_name_their_lines(toy, write, notes, expected):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.roll("toy", rules=write("ours.yaml", f"game: toy\nnotes:{notes}"))
    assert [(problem.code, problem.line) for problem in raised.value.problems] == [expected]


def test_a_file_of_notes_alone_is_known_as_house_rules(toy, write):
    assert [problem.code for problem in sheetgen.check(write("ours.yaml", NOTES)).problems] == ["is-house-rules"]
