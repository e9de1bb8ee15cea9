"""The machinery, with a small Dutch catalogue that is written here: a further language needs no code."""

import pytest
from markupsafe import Markup

import sheetgen
from sheetgen import Options
from sheetgen.core import catalogues
from sheetgen.core.character import slot_values
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.looks import Looks
from sheetgen.core.models import LogEntry
from sheetgen.core.problems import UsageError
from sheetgen.core.translated_log import translated_line
from sheetgen.core.translator import translator
from sheetgen.games import find_game
from sheetgen.generate.wording import Wording
from sheetgen.render.templates.environment import make_environment
from sheetgen.render.templates.translating import add_translator
from tests.characters import changed

KIT = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "the letter in 2d6"
msgid "d"
msgstr "W"

msgid "{count} scar"
msgid_plural "{count} scars"
msgstr[0] "{count} schram"
msgstr[1] "{count} schrammen"

msgid "<b>{name}</b> has 50% & more"
msgstr "<b>{name}</b> heeft 50 % & meer"

msgid "Hello, {name}!"
msgstr "« Hallo, {name} ! » z'n"

#, fuzzy
msgid "Foes"
msgstr "Vijanden"

msgid "Our map"
msgstr "Onze kaart"

msgctxt "log"
msgid "Took {item}"
msgstr "Nam {item}"
"""
CAT = r"""
#: rules.yaml
msgid "THE RULING"
msgstr "Verslagen onder {beating.fewest_dice}, na elke {beating.scars_per_die}."

#: rules.yaml
msgid "Bold"
msgstr "Dapper"

#: rules.yaml
msgid "hums"
msgstr "neuriet"

msgctxt "looks"
msgid "{head} {coat}"
msgstr "{coat} {head}"

msgctxt "looks"
msgid "plump"
msgstr "dik|f=dikke"

msgctxt "looks"
msgid "calico"
msgstr "lapjeskat|gender=f"

msgctxt "looks"
msgid "a bell"
msgstr "een bel"
"""


@pytest.fixture
def _(tmp_path, monkeypatch):
    ruling = find_game("cat").base_rules()["rulings"]["beating"]["text"]
    (tmp_path / "nl").mkdir()
    for domain, text in {"kit": KIT, "cat": CAT}.items():
        (tmp_path / "nl" / f"{domain}.po").write_text(text.replace("THE RULING", ruling), encoding="utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.languages.cache_clear()
    yield translator("nl", "cat")
    catalogues.languages.cache_clear()


def test_a_folder_of_catalogues_is_a_language(_):
    page = sheetgen.adventure("cat", Options(language="nl"), seed=1).html()
    assert '<html lang="nl">' in page and "Onze kaart" in page


def test_an_unknown_language_is_refused():
    with pytest.raises(UsageError) as raised:
        sheetgen.blanks("cat", 1, Options(language="../fr/x"))
    assert [problem.code for problem in raised.value.problems] == ["unknown-language"]


@pytest.mark.parametrize("typed", ["FR", "French", "francais", "Französisch"])
def test_a_language_goes_by_its_names_too(typed):
    assert catalogues.known_language(typed) == "fr"


def test_plurals_follow_the_catalogue_and_a_fuzzy_entry_is_not_used(_):
    assert [_.ngettext("{count} scar", "{count} scars", n) for n in (0, 1, 2)] == [
        "0 schram",
        "1 schram",
        "2 schrammen",
    ]
    assert _("Foes") == "Foes"


def test_spaces_and_apostrophes_are_set_but_not_in_what_was_typed(_):
    assert _("Hello, {name}!", name="O'Malley : {name}") == "«\xa0Hallo, O'Malley : {name}\xa0!\xa0» z’n"


def test_templates_escape_what_was_typed(_):
    environment = make_environment(None)
    add_translator(environment, _)
    source = (
        "{% trans %}<b>{{ name }}</b> has 50% & more{% endtrans %}|{{ _(name) }}|{{ _('Hello, {name}!', name=name) }}"
    )
    block, alone, greeting = environment.from_string(source).render(name="<i>").split("|")
    assert (block, alone) == ("<b>&lt;i&gt;</b> heeft 50\xa0% & meer", "&lt;i&gt;")
    assert "&lt;i&gt;" in greeting
    assert _.listed([Markup("<b>a</b>"), "<i>"]) == "<b>a</b> en &lt;i&gt;"


def test_house_rules_change_translated_numbers_and_keep_their_own_words(_):
    ours = {"beating": {"scars_per_die": 7}, "rulings": {"turns": {"text": "Roll a d6."}}}
    ruleset = find_game("cat")([HouseRules("ours", "cat", ours)])
    rulings = ruleset.in_language("nl").plain_rules["rulings"]
    assert (rulings["beating"]["text"], rulings["turns"]["text"]) == ("Verslagen onder 2, na elke 7.", "Roll a d6.")
    assert "loses a die for every 7" in ruleset.plain_rules["rulings"]["beating"]["text"]


def test_only_rolled_values_are_translated(_):
    [rolled] = sheetgen.roll("cat", seed=1)
    values = slot_values(changed(rolled, name="Bold", notes="Bold", personality="Bold; hums."), "nl")
    assert [values[key] for key in ("name", "notes", "personality")] == ["Bold", "Bold", "Dapper; neuriet."]
    assert _.value("Bold; rolls a d6.") == "Bold; rolls a d6."
    assert _.english_value("Dapper ; neuriet.") == "Bold; hums."


def test_dice_change_unless_they_were_typed(_):
    [rolled] = sheetgen.roll("odd-cats", seed=1)
    assert slot_values(rolled, "nl")["derived"]["damage"].startswith("W")
    assert slot_values(changed(rolled, overrides={"damage": "d12"}), "nl")["derived"]["damage"] == "d12"


def test_rolled_looks_agree_and_typed_ones_stay(_):
    features = {
        "head": {"a": {"words": "plump"}},
        "coat": {"a": {"words": "calico"}},
        "tag": {"a": {"words": "a bell"}},
    }
    looks = Looks.model_validate({"phrases": [["head", "coat"], ["tag"]], "features": features})
    assert looks.translated("Plump calico, a bell", _) == "Lapjeskat dikke, een bel"
    assert looks.translated("Plump calico, a bell, a limp", _) == "Plump calico, a bell, a limp"


def test_a_placeholder_picks_a_form():
    wording = Wording({"pie": "la pie|il=elle|de=de la pie|e=e", "cat": "Otto"}, {})
    sentence = "{X:il=il} est parti{X:e=} ! « {X} ! » Le nid {X:de=de ~}."
    assert wording.sentence(sentence.replace("X", "pie")) == "Elle est partie ! « La pie ! » Le nid de la pie."
    assert wording.sentence(sentence.replace("X", "cat")) == "Il est parti ! « Otto ! » Le nid de Otto."


def test_a_recorded_line_of_the_log_is_translated_and_a_note_is_not(_):
    ruleset = find_game("cat")().in_language("nl")
    assert translated_line(LogEntry(change="Took a nap", was_empty=["taken"]), ruleset).change == "Nam a nap"
    assert translated_line(LogEntry(change="Took a nap", was={}), ruleset).change == "Took a nap"


def test_english_opens_no_catalogue(monkeypatch, tmp_path):
    monkeypatch.setattr("sheetgen.core.fields.english_for", None)
    monkeypatch.setattr("sheetgen.core.translator.catalogue", None)
    sheetgen.save(sheetgen.roll("kittens", 3, seed=1), tmp_path / "party.csv")
    assert "Strong" in sheetgen.sheets(sheetgen.load(tmp_path / "party.csv")).html()
