import pytest

import sheetgen
from sheetgen.core.character import slot_values
from tests.games.cat.helpers import BISCUIT, biscuit, game

SPREADSHEETS = {
    "fr": "Nom;Griffes;Pelage;Museau;Crocs;Pattes;Queue;Réputations;Tours\n"
    "Biscuit;Fort;Bon;Royal;Bon;Fort;Fort;Attrape-rats 3, Saute très haut 2, Chauffe-genoux 2;Poids mort\n",
    "de": "Name;Krallen;Fell;Gesicht;Zähne;Beine;Schweif;Rufe;Tricks\n"
    "Biscuit;Stark;Gut;Spitze;Gut;Stark;Stark;Rattenschreck 3, Hochspringer 2, Schoßwärmer 2;Bleischwer\n",
}


@pytest.mark.parametrize("language", SPREADSHEETS)
def test_a_translated_spreadsheet_gives_the_english_cat(language, tmp_path):
    (path := tmp_path / "cats.csv").write_text(SPREADSHEETS[language], encoding="utf-8")
    [cat] = sheetgen.load(path, game="cat")
    assert (cat.profile.stats, cat.profile.reputations) == (BISCUIT["stats"], BISCUIT["reputations"])
    assert cat.profile.tricks == ["Dead Weight"]


@pytest.mark.parametrize(("language", "name"), [("fr", "Écoute-Tempête"), ("de", "Sturmlauscher")])
def test_only_a_name_among_cats_from_the_tables_is_translated(language, name):
    assert slot_values(biscuit(cat_name="Stormlistener"), language)["cat_name"] == name
    assert slot_values(biscuit(cat_name="Stormy"), language)["cat_name"] == "Stormy"
    assert game().in_language(language).unview({"cat_name": name}, None) == {"cat_name": "Stormlistener"}


@pytest.mark.parametrize(("language", "standing"), [("fr", "Fort, puis Bon"), ("de", "Stark, jetzt Gut")])
def test_a_scarred_rank_is_read_back(language, standing):
    cat = biscuit(now={"scars": {"claws": 3}})
    assert slot_values(cat, language)["standing"]["claws"] == standing
    edits = game().in_language(language).unview({"standing.claws": standing}, cat.profile)
    assert edits == {"stats.claws": "Strong"}
