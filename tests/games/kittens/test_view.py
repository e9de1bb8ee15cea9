import pytest

import sheetgen
from tests.forms.filling import characters_in, fields_of, set_values
from tests.pages import page_texts

VETERAN = {
    "stats": {"smart": 3},
    "heart": 2,
    "furrendship": 1,
    "injuries": ["Minor injury"],
    "xp": 17,
    "learned": ["Herbology", "Care", "Juggling"],
}


def shown(character):
    return character.ruleset.view(character.profile, character.derived)


def test_dice_chances_and_hearts_follow_the_current_scores(pip):
    values = shown(pip(now={"stats": {"strong": 4}}))
    assert values["hits"] == {"strong": 4, "smart": 2, "cute": 3}
    # 19/27, 7/27 and 1/27
    assert values["chances"]["smart"] == {"easy": "70%", "medium": "26%", "difficult": "4%", "legendary": "0%"}
    assert values["shapes"] == {"heart": 6, "furrendship": 3}


def test_lessons_join_the_skills_and_spells(pip):
    values = shown(pip(now=VETERAN))
    assert values["skills"] == ["Cook", "Scratch", "Herbology"]
    assert values["other_skills"] == ["Juggling"]
    rolls = [(row["name"], row["roll"]) for row in values["spells"]]
    assert rolls == [("Earthworks", "Strong 1"), ("Long View", "Cute 2"), ("Care", "Cute 3")]
    assert "1 Heart" in values["spells"][2]["about"]


def test_the_childhood_gives_what_was_left_out(pip):
    values = shown(pip())
    assert values["cattribute"] == "Animal Companion"
    assert pip().ruleset.carried(pip().profile) == ["bird call", "cereal bars", "big hat", "walking stick", "pet food"]
    assert shown(pip(cattribute="Juggler"))["cattribute_about"] == ""


def test_an_extra_shows_its_tier_and_a_form_can_change_it(game, pip):
    extra = pip(childhood=None, tier="very-strong")
    assert shown(extra)["childhood"] == "Very strong extra"
    assert game.unview({"childhood": "weak extra"}, extra.profile) == {"childhood": None, "tier": "weak"}
    assert game.unview({"childhood": "Puppy"}, extra.profile) == {"childhood": "Puppy", "tier": None}


def test_an_extras_card_has_no_furrendship():
    (card,) = page_texts(sheetgen.sheets(sheetgen.roll("kittens", seed=1, method="foe"), layout="card"))
    assert "Heart" in card and "Furr" not in card


def test_a_swapped_skill_replaces_and_a_further_one_is_learned(game, pip):
    changes = game.unview({"skills": ["Cook", "Herbology", "Pickpocket"]}, pip().profile)
    assert changes == {
        "skills": ["Cook", "Herbology"],
        "spells": ["Earthworks", "Long View"],
        "now.learned": ["Pickpocket"],
    }


def test_editing_spells_keeps_what_was_learned(game, pip):
    rows = [{"name": "earthworks"}, {"name": "", "roll": "Cute 2"}, {"name": "Care"}, {"name": "quick fix"}]
    changes = game.unview({"spells": rows}, pip(now=VETERAN).profile)
    assert changes["spells"] == ["Earthworks", "Quick Fix"]
    assert changes["skills"] == ["Cook", "Scratch"]
    assert changes["now.learned"] == ["Herbology", "Care", "Juggling"]


def test_what_is_only_shown_is_dropped_and_what_is_cleared_is_removed(game, pip):
    edits = {"hits.cute": 5, "chances.cute.easy": "1%", "shapes.heart": 9, "now.xp": "", "now.heart": "0"}
    assert game.unview(edits, pip().profile) == {"now.xp": None, "now.heart": "0"}


def test_a_filled_in_blank_gives_a_whole_kitten(game):
    plain = {"name": "Jacko", "childhood": "Meowge", "stats.strong": "1", "stats.smart": "3", "stats.cute": "4"}
    edits = plain | {
        "skills": ["Cook"],
        "other_skills": "read, write, count",
        "spells": [{"name": "Care", "roll": "Cute 3"}],
        "items": ["wand", "hat"],
    }
    lists = {"skills": ["Cook", "Read, Write, Count"], "spells": ["Care"], "spell_notes": []}
    assert game.unview(edits, None) == plain | lists | {"items": ["wand", "hat"]}


@pytest.mark.parametrize("large_print", [False, True])
def test_a_veteran_is_all_on_the_sheet(pip, large_print):
    written = {"player": "Sam", "pronouns": "xe/xem", "looks": "Stripy", "personality": "Hums", "notes": "Owes a fish"}
    veteran = pip(now=VETERAN, **written)
    pages = page_texts(sheetgen.sheets([veteran], sheetgen.Options(paper="letter", large_print=large_print)))
    assert large_print or len(pages) == 1
    expected = [*written.values(), "Pip", "Bold", "Animal Companion", "Juggling", "Minor injury", "17", "2/6"]
    assert [words for words in expected if words not in " ".join(pages)] == []


def test_a_blank_follows_house_rules(under):
    ours = under({"creation": {"points": 9}, "skills": {"juggle": {"name": "Juggle"}}})
    [page] = page_texts(sheetgen.blanks("kittens", options=sheetgen.Options(paper="letter"), rules=ours.house_rules))
    assert "Share 9 points" in page
    assert "Juggle" in page


def test_a_lasting_change_is_the_main_number_and_heart_is_left_for_pencil(game, pip):
    veteran = pip(now=VETERAN)
    values = shown(veteran)
    assert (values["stats"]["smart"], values["now"]["heart"], values["last"]["heart"]) == (3, None, "2/6")
    edits = {"scores.smart": "4", "scores.cute": "2", "last.heart": "1/6"}
    assert game.unview(edits, veteran.profile) == {"now.stats.smart": "4", "stats.cute": "2", "now.heart": "1"}


def test_a_form_changes_the_score_that_it_shows(game, pip):
    veteran = pip(now=VETERAN)
    (back,) = characters_in(set_values(sheetgen.sheets([veteran], fillable=True).pdf(), {"Smart": "4"}))
    assert (back["stats"]["smart"], back["now"]["stats"]["smart"]) == (2, 4)
    # A form of release 1.0 shows the score at creation, under this key.
    assert game.unview({"stats.smart": "1"}, veteran.profile) == {"stats.smart": "1"}


def test_a_card_shows_what_was_last_recorded(pip):
    (page,) = page_texts(sheetgen.sheets([pip(now=VETERAN)], layout="card"))
    assert "2/6" in page and "1/3" in page


def test_what_a_player_writes_about_a_spell_comes_back(pip):
    form = sheetgen.sheets([pip()], fillable=True).pdf()
    about, name = (
        [label for label in fields_of(form) if label.startswith(start)] for start in ("Spell effect", "Spells")
    )
    typed = {about[0]: "Dig like a mole", name[2]: "Fur Ball", about[2]: "Cough one up", about[3]: "Ask Sam"}
    (back,) = characters_in(set_values(form, typed))
    rows = [(row["name"], row["about"]) for row in shown(back)["spells"]]
    assert rows[0] == ("Earthworks", "Dig like a mole")
    assert rows[2:] == [("Fur Ball", "Cough one up"), ("", "Ask Sam")]
    assert len(back["spell_notes"]) == 3


def test_a_new_spell_does_not_inherit_the_words_in_its_row(game, pip):
    first, second = shown(pip())["spells"]
    changes = game.unview({"spells": [first | {"name": "Care"}, second]}, pip().profile)
    assert (changes["spells"], changes["spell_notes"]) == (["Long View", "Care"], [])


def test_a_card_has_notes_while_it_has_room(pip):
    assert shown(pip(notes="Owes a fish"))["brief"]["notes"] == "Owes a fish"
    (page,) = page_texts(sheetgen.sheets([pip(notes="Wombat mumbo. " * 60)], layout="card"))
    assert "Wombat mumbo." in page and "…" in page and "pet food" in page


def test_only_a_kittens_sheet_prompts_a_player(pip):
    prompts = ["Colour them in", "Player", "Holds 7 Purr-ecious items", "roll a d6 for an injury", "Your trait"]
    bear, extra = page_texts(
        sheetgen.sheets([pip(childhood="Bearcub"), *sheetgen.roll("kittens", seed=1, method="foe")])
    )
    assert [prompt for prompt in [*prompts, "concede"] if prompt not in bear] == []
    assert [prompt for prompt in prompts if prompt in extra] == []
