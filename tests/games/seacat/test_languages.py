import pytest

import sheetgen
from sheetgen.core.catalogues import languages
from sheetgen.core.character import slot_values

from .helpers import game, hero, spread


@pytest.mark.parametrize("language", languages())
def test_the_stats_spell_the_name_of_the_game(language):
    stats = game().in_language(language).plain_rules["stats"].values()
    assert ["".join(stat[key][0] for stat in stats) for key in ("name", "short")] == ["SEACAT", "SEACAT"]


@pytest.mark.parametrize(
    "table",
    [
        "Nom,Stature,Endurance,Agilité,Charisme,Aura,Tête,Talents,Arme\nZoé,0,1,3,1,0,2,Pêche;Pêche;Paléotech,Arc",
        "Nom,Force,Endurance,Agilité,Charisme,Aura,Pensée,Compétences,Arme\nZoé,0,1,3,1,0,2,pêche;peche;Paléotech,arc",
        "Name,Stärke,Energie,Agilität,Charisma,Aura,Tiefsinn,Talente,Waffe\nZoé,0,1,3,1,0,2,Fischen;Fischen;Alttechnik,Bogen",
    ],
)
def test_a_spreadsheet_may_be_translated(tmp_path, table):
    (tmp_path / "party.csv").write_text(table, encoding="utf-8")
    [read] = sheetgen.load(tmp_path / "party.csv", game="seacat")
    assert read.profile.stats == spread(0, 1, 3, 1, 0, 2)
    assert (read.profile.skills, read.derived["damage"]) == (["Fishing", "Fishing", "Oldtech"], "d6+3")


def test_what_is_typed_on_a_german_form_is_stored_in_english():
    edits = {"skill_rows": [{"name": "fischen x2"}, {"name": "Jodeln"}], "now.experience": "1.500"}
    changes = game().in_language("de").unview(edits, None)
    assert (changes["skills"], changes["now.experience"]) == (["Fishing", "Fishing", "Jodeln"], "1500")


def test_a_weapon_may_have_a_german_die():
    assert slot_values(hero(weapon="Strahler W8"), "de")["derived"]["damage"] == "W8"
