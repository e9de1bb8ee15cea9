"""What the game itself puts together in another language, and takes apart again."""

import pytest

import sheetgen
from sheetgen import Options
from sheetgen.core.character import slot_values
from tests.forms.filling import characters_in, fields_of, set_values

FRENCH = Options(language="fr")


def test_a_french_blank_gives_an_english_kitten():
    form = sheetgen.blanks("kittens", 1, FRENCH, fillable=True).pdf()
    spell, effect = (
        next(label for label in fields_of(form) if label.startswith(start)) for start in ("Sorts", "Effet du sort")
    )
    typed = {"Nom": "Jacko", "Enfance": "Miage", "Caractère": "Têtu", "Don": "Mentor avisé"}
    typed |= {"Effet du Don": "Un fantôme te conseille", "Costaud": "1", "Malin": "3", "Mignon": "4"}
    typed |= {"Autres": "griffer ; Bouger son popotin", spell: "motte de terre", effect: "Crée un terrier ou une butte"}
    (back,) = characters_in(set_values(form, typed))
    kitten = back.profile
    assert (kitten.childhood, kitten.trait, kitten.cattribute) == ("Meowge", "Stubborn", "Mystic Mentor")
    assert (kitten.skills, kitten.spells) == (["Scratch", "Shake Your Booty"], ["Earthworks"])
    assert (kitten.spell_notes, kitten.cattribute_about) == ([], None)


def test_a_skill_written_on_a_german_form_joins_those_that_are_ticked(pip):
    form = sheetgen.sheets([pip()], Options(language="de"), fillable=True).pdf()
    (back,) = characters_in(set_values(form, {"Andere": "Kräuterkunde"}))
    assert (back["skills"], back["now"]["learned"]) == (["Cook", "Scratch"], ["Herbology"])


@pytest.mark.parametrize(
    "rows",
    [
        "Nom;Enfance;Caractère;Costaud;Malin;Mignon;Talents;Sorts\n"
        "Pip;Chaton de la campagne;Téméraire;3;2;3;Cuisiner, Griffer;Motte de terre, Voir au loin\n",
        "Name;Kindheit;Eigenart;Stark;Schlau;Süß;Talente;Zauber\n"
        "Pip;Landkätzchen;Mutig;3;2;3;Kochen, Kratzen;Erdwerk, Weitblick\n",
    ],
    ids=["fr", "de"],
)
def test_a_translated_spreadsheet_gives_the_same_kitten(tmp_path, pip, rows):
    (tmp_path / "party.csv").write_text(rows, encoding="utf-8")
    (read,) = sheetgen.load(tmp_path / "party.csv", game="kittens")
    assert read.profile == pip().profile


@pytest.mark.parametrize(("language", "shown"), [("fr", "Figurant très fort"), ("de", "Sehr starke Nebenfigur")])
def test_an_extras_tier_agrees_and_is_read_back(game, pip, language, shown):
    assert slot_values(pip(childhood=None, tier="very-strong"), language)["childhood"] == shown
    assert game.in_language(language).unview({"childhood": shown}, None) == {"childhood": None, "tier": "very-strong"}


def test_a_habit_by_itself_is_translated_and_typed_words_are_not(pip):
    assert slot_values(pip(personality="Talks to spoons"), "de")["personality"] == "Redet mit Löffeln"
    assert slot_values(pip(personality="Talks to forks"), "de")["personality"] == "Talks to forks"


def test_an_extras_card_has_its_whole_personality(pip):
    extra = pip(
        childhood=None, trait=None, tier="average", personality="Calls everyone Sonny; is lost and won't admit it"
    )
    assert slot_values(extra, "fr")["brief"]["nature"][0].endswith("avouer")


def test_a_long_table_is_rolled_in_german(under):
    game = under({"injuries": {"7": {"name": "Lost whiskers"}}}).in_language("de")
    assert game.reference()["injury_die"] == "W8 (über 7: noch mal)"
