"""The kit's own pages, for games of every size."""

import re

import pytest
from PIL import Image

import sheetgen
from sheetgen import Options
from sheetgen.documents.views import design_for, view_of
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import fill
from sheetgen.render.style import Style
from tests.characters import changed
from tests.forms.filling import fields_of, only, set_values
from tests.kit.games import AT_THE_LIMITS, HUGE, MIDDLING, TINY, written
from tests.pages import all_text, pages_of, squeezed

A4, LETTER = Options(paper="a4"), Options(paper="letter")


def someone(folder, game, **keys):
    return changed(sheetgen.roll(written(folder, game), seed=4)[0], **keys)


def lacking(printout, *texts):
    printed = all_text(printout.pdf())
    return [text for text in texts if squeezed(text) not in printed]


@pytest.mark.parametrize("game", [TINY, MIDDLING, HUGE], ids=lambda game: game["id"])
@pytest.mark.parametrize("options", [A4, Options(paper="letter", mono=True)], ids=["a4", "letter in mono"])
def test_a_sheet_is_one_light_legible_page(game, options, folder):
    [page] = pages_of(sheetgen.sheets([someone(folder, game)], options).pdf())
    assert page.darkness() <= 0.08 and page.margin() >= 9.7
    assert min(letter.size for letter in page.letters) >= 6.99


def test_a_sheet_shows_chances_texts_and_the_numbers_of_items(folder):
    thief = someone(folder, MIDDLING, stats={"paw": 7, "hide": 9, "nose": 11}, calling="Snuffer", pronouns="they")
    thief = changed(thief, now={"stats": {"nose": 2}})
    wanted = "35%", "45%", "10%", "You put out any flame silently.", "Lid (armor 1)", "they", "your score or less"
    assert lacking(sheetgen.sheets([thief], A4), *wanted) == []


def test_what_has_no_room_goes_on_further_pages(folder):
    crowded = someone(folder, AT_THE_LIMITS)
    figures = AT_THE_LIMITS["scores"] | AT_THE_LIMITS["numbers"] | AT_THE_LIMITS["picks"]
    wanted = [*(f"{key} Wide" for key in figures), *(f"Item{number} Wide" for number in range(30))]
    design = design_for(crowded.ruleset, Style(paper="letter"))
    filled = fill(blank_of(design, "sheet"), view_of(crowded, design))
    slots = [fitted for page in (filled, *filled.continuations) for _, fitted in page.texts]
    stamped = " ".join("".join(text for _, text in line.runs) for fitted in slots for line in fitted.lines)
    printed = filled.blank.document.body + stamped
    assert filled.blank.slot_rects and [text for text in wanted if text not in printed] == []


def on_the_card(character):
    """The keys that are filled in, and the card's own words."""
    design = design_for(character.ruleset, Style(paper="a4"))
    view = view_of(character, design)
    filled = fill(blank_of(design, "card", False, view.variant("card")), view)
    return {slot.key for slot, _ in filled.texts}, filled.blank.document.body


def test_a_card_names_what_it_leaves_out(folder):
    keys, words = on_the_card(someone(folder, HUGE))
    missing = [key for key in HUGE["picks"] if key not in keys]
    named, more = re.search(r"See the sheet: (.*?) and (\d+) more", words).groups()
    assert named.lower().split(", ") == missing[: -int(more)]
    keys, words = on_the_card(someone(folder, TINY, notes="Owes a comet", taken=["Spyglass"]))
    assert {"goal", "notes", "items"} <= keys and "See the sheet" not in words


def test_a_card_shows_what_is_left_of_every_tracked_score(folder):
    game = TINY | {"scores": {key: {"track": True} for key in ("wit", "grit", "luck", "pace")}}
    assert "now.stats.pace" in on_the_card(someone(folder, game, now={"stats": {"pace": 1}}))[0]


def test_a_further_page_is_headed_with_the_pronouns(folder):
    talker = someone(folder, TINY, pronouns="she/her", notes="word " * 600)
    design = design_for(talker.ruleset, Style(paper="a4"))
    [further] = fill(blank_of(design, "sheet"), view_of(talker, design)).continuations
    assert {"name", "pronouns"} <= {slot.key for slot, _ in further.texts}


def test_a_game_without_items_has_room_for_what_is_taken_in_play(folder):
    printout = sheetgen.sheets([someone(folder, TINY, taken=["Spyglass"])], A4)
    assert len(pages_of(printout.pdf())) == 1 and lacking(printout, "Spyglass") == []


def test_rules_that_the_sheet_has_no_room_for_are_in_the_quick_reference(folder):
    assert lacking(sheetgen.sheets([someone(folder, HUGE)], A4), "Rule 14", "The quick reference") == ["Rule 14"]
    wanted = [*(rule["title"] for rule in HUGE["rules"]), "referee’s handout", "Bloodstained"]
    assert lacking(sheetgen.handout(written(folder, HUGE), A4), *wanted) in (["Bloodstained"], ["referee’s handout"])


def test_the_words_of_a_file_stay_words(tmp_path):
    odd = "<b>{x}</b> {{ 7*7 }} --> &amp;"
    table = {"name": odd, "deck": True, "rows": [{"name": odd, "text": odd}]}
    game = written(tmp_path, TINY, title=odd, credit=odd, tables=TINY["tables"] | {"../back": table})
    for printout in sheetgen.cards(game, A4, backs="fold"), sheetgen.handout(game, A4, reader="referee"):
        assert lacking(printout, odd) == [] and "49" not in all_text(printout.pdf())


def test_a_filled_form_is_read_back(folder):
    thief = someone(folder, MIDDLING, items=["Crumb", "Rope", "Lid"])
    form = sheetgen.sheets([thief], A4, fillable=True).pdf()
    assert only(form) == thief.to_dict()
    edits = {"Warmth now": "1", "Wax": "40", "Burns: 1": True, "Items, row 1": "", "Items, row 4": "Pin (harm d6)"}
    assert set(edits) <= set(fields_of(form)), list(fields_of(form))
    back = only(set_values(form, edits))
    assert back["now"] == {"warmth": 1, "wax": 40, "burns": 1} and back["wax"] == thief["wax"]
    assert back["items"] == ["Rope", "Lid", "Pin"]


def test_a_blank_says_how_to_make_a_character_and_is_read_back(folder):
    blank = sheetgen.blanks(written(folder, MIDDLING), 1, LETTER, fillable=True)
    assert lacking(blank, "keep the highest 2", "24 points", "Crumb") == []
    typed = {"Name": "Wick", "Paw": "7", "Hide": "8", "Nose": "9", "Warmth": "3", "Wax": "5", "Calling": "lookout"}
    made = only(set_values(blank.pdf(), typed | {"Knacks, row 2": "Climb", "Items, row 1": "Lid"}))
    assert made["stats"] == {"paw": 7, "hide": 8, "nose": 9} and (made["wax"], made["calling"]) == (5, "Lookout")
    assert (made["knacks"], made["items"]) == (["Climb"], ["Lid"])


def test_a_changed_file_is_printed_anew_with_its_picture(run, tmp_path):
    Image.new("RGB", (80, 40), "black").save(tmp_path / "title.png")
    pages = []
    for changes in {}, {"picture": "title.png"}:
        run("blank --force -o page.pdf", written(tmp_path, TINY, **changes))
        pages += pages_of((tmp_path / "page.pdf").read_bytes())
    assert pages[1].darkness() > pages[0].darkness() + 0.02


def test_a_python_game_needs_no_page_of_its_own(toy, toy_templates, tmp_path):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "portrait.svg.j2").write_bytes((toy_templates / "toy" / "portrait.svg.j2").read_bytes())
    options, [moth] = Options(paper="a4", templates=tmp_path), sheetgen.roll("toy", seed=1)
    form = sheetgen.sheets([moth], options, fillable=True)
    assert lacking(form, "Wing", "Dust", "Glow", "Singes", "Knacks") == []
    assert only(set_values(form.pdf(), {"Singes": "2"}))["now"] == {"singes": 2}
    assert lacking(sheetgen.cards("toy", options), "Hovering", "Moon Reading") == []
