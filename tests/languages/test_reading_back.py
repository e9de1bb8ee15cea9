"""Forms, spreadsheets and events in other languages."""

import io

import pytest
from pypdf import PdfReader

import sheetgen
from sheetgen import Options
from sheetgen.api.events import PackRequest
from sheetgen.core.character import slot_values
from sheetgen.core.problems import SheetgenError
from sheetgen.events.packing import pack_content
from sheetgen.events.plan import plan_pack
from sheetgen.formats.delimited import write_delimited
from sheetgen.storage.columns import to_rows
from tests.forms.filling import characters_in, fields_of, read, set_values


@pytest.mark.slow
def test_a_form_that_was_only_saved_changes_nothing(language, game):
    [rolled] = sheetgen.roll(game, seed=4, language=language)
    pdf = sheetgen.sheets(rolled, Options(paper="a4", language=language), fillable=True).pdf()
    assert PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == language
    texts = {label: field.value.replace("\xa0", " ") for label, field in fields_of(pdf).items() if not field.state}
    saved = set_values(pdf, texts)
    assert (characters_in(saved), read(saved).problems) == ([rolled], [])


@pytest.mark.slow
def test_a_blank_filled_in_from_a_printed_sheet_gives_what_the_english_does(language, game):
    [rolled] = sheetgen.roll(game, seed=4)

    def copied_out(language):
        options = Options(paper="a4", language=language)
        fields = fields_of(sheetgen.sheets(rolled, options, fillable=True).pdf()).items()
        blank = sheetgen.blanks(game, 1, options, fillable=True).pdf()
        edits = {label: field.value == field.state if field.state else field.value for label, field in fields}
        [character] = characters_in(set_values(blank, {k: v for k, v in edits.items() if v and k in fields_of(blank)}))
        # Looks that a person types stay in their words.
        return character.to_dict() | {"uid": "", "looks": ""}

    assert copied_out(language) == copied_out("en")


def test_a_spreadsheet_in_french_gives_the_same_character(write):
    english = "Name;Childhood;Strong;Smart;Cute;Trait;Skills;Spell 1;Spell 2;Heart\n"
    english += "Pip;Young Noble;2;3;3;Shy;Cook, Scratch;Loud Speaker;Earthworks;5\n"
    french = "Nom;Enfance;Costaud;Malin;Mignon;Caractère;Talents;Sort 1;Sort 2;Coeur\n"
    french += "Pip;Jeune noble;2;3;3;timide;Cuisiner, Griffer;Porte-voix;Motte de terre;5\n"
    assert sheetgen.load(write("fr.csv", french)) == sheetgen.load(write("en.csv", english))


def test_a_sign_up_sheet_may_be_in_french():
    signups = "Nom,Table,Jeu,Langue,Gros caractères\nZoé,A,cat,français,oui\nMax,A,cat,de,non\nSam,A,cat,,\n"
    event = plan_pack("club.csv", signups.encode(), None, PackRequest(seed=1)).event
    assert [(seat.player, seat.style.language) for seat in event.seats] == [("Zoé", "fr"), ("Max", "de"), ("Sam", "en")]
    assert [seat.style.large_print for seat in event.seats] == [True, False, False]


def test_an_unknown_language_in_an_event_is_placed():
    with pytest.raises(SheetgenError) as raised:
        plan_pack("club.yaml", b"game: cat\nplayers:\n  - {name: Sam, language: Elvish}", None, PackRequest())
    assert [(each.code, each.line) for each in raised.value.problems] == [("unknown-language", 3)]


def test_a_language_chooses_the_names_in_a_data_file_and_cannot_convert_one(run, tmp_path):
    assert run("roll", "cat", "--seed", "2", "--language", "de", "-o", "cat.yaml").exit_code == 0
    assert sheetgen.load(tmp_path / "cat.yaml")[0].name == sheetgen.roll("cat", seed=2, language="de")[0].name
    assert run("print", "cat.yaml", "--language", "de", "-o", "cat.csv").exit_code == 2


def test_one_pack_mixes_languages():
    event = "{game: odd-cats, language: de, players: [Max, {name: Zoé, language: fr}]}"
    request = PackRequest(seed=1, blanks=0, without=["handout", "party", "reference", "deck", "tents"])
    pdf = PdfReader(io.BytesIO(pack_content("club.yaml", event.encode(), request).pdf))
    cover, first, second = (" ".join(page.extract_text().split()) for page in pdf.pages)
    assert pdf.root_object["/Lang"] == "de"
    assert "Einseitig drucken" in cover and "Tisch 1 · Max · Seite 2" in first and "Table 1 · Zoé · page 3" in second


@pytest.mark.parametrize(
    ("game", "language", "headings"), [("kittens", "fr", "Jeu,Nom,Règles"), ("odd-cats", "de", "Spiel,Name,Regeln")]
)
def test_a_translated_roster_is_stored_in_english(tmp_path, game, language, headings):
    [cat] = sheetgen.roll(game, seed=3, rules=["gentle"])
    shown = slot_values(cat, language)
    words = {key: shown[key] for key in ("looks", "personality", "motive") if key in cat.to_dict()}
    assert all(text != cat[key] for key, text in words.items())
    [english, cells] = to_rows([(cat.ruleset.fields, cat.to_dict() | words)])
    renamed = dict(zip(["game", "name", "rules"], headings.split(","), strict=True))
    (path := tmp_path / "club.csv").write_bytes(
        write_delimited([[renamed.get(key, key) for key in english], cells], ";")
    )
    assert sheetgen.load(path) == [cat]
