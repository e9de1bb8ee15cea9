import pytest

import sheetgen
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.streams import Stream
from sheetgen.documents.views import design_for, view_of
from sheetgen.forms.changes import changed
from sheetgen.generate.foes import describe_foe
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import fill
from sheetgen.render.style import Style
from tests.pages import page_texts, pages_of

LAYOUTS = ("sheet", "half", "card", "tent")
VETERAN = {
    "player": "Sam",
    "clan": "Damp Hedge",
    "looks": "Shaggy and grey",
    "personality": "Bows to toads",
    "gift": "poured cat",
    "motive": "Wants a nap",
    "notes": "Owes the crows",
    "stats": {"str": 13, "nim": 16, "wrd": 8},
    "now": {
        "stats": {"str": 9},
        "hp": 0,
        "max": {"hp": 27, "stats": {"wrd": 15}},
        "injuries": ["Broken Bone (rib, healed)", "9", "Singed tail"],
        "conditions": ["crit", "Soggy"],
    },
    "pronouns": "they/them",
    "taken": ["A blue feather"],
}
HOUSE_RULES = {
    "stats": {"luck": {"label": "LCK", "name": "Luck", "about": "The favour of the moon", "at_zero": "cursed"}},
    "conditions": {"cursed": {"name": "Cursed"}},
    "creation": {"stat_dice": "2d6+3", "swaps": 2},
    "damage": {"bonus_at": {18: 3}},
}


def shown(character):
    return character.ruleset.view(character.profile, character.derived)


def test_chances_follow_the_current_scores(cat):
    assert shown(cat(**VETERAN))["chances"] == {
        "str": "45% chance to save",
        "nim": "80% chance to save",
        "wrd": "75% chance to save",
    }


def test_a_veteran_shows_its_raised_maximums_and_its_conditions_however_spelt(cat):
    values = shown(cat(**VETERAN))
    assert (values["stats"], values["hp"]) == ({"str": 13, "nim": 16, "wrd": 15}, 27)
    assert (values["conditions"]["ticked"], values["conditions"]["other"]) == (["critical"], ["Soggy"])


@pytest.mark.parametrize(("layout", "large", "count"), [("sheet", False, 1), ("half", False, 1), ("sheet", True, 3)])
def test_nothing_of_a_veteran_is_left_out(cat, layout, large, count):
    options = sheetgen.Options(paper="letter", large_print=large)
    printed = page_texts(sheetgen.sheets([cat(**VETERAN)], options, layout=layout))
    typed = [value for key, value in VETERAN.items() if isinstance(value, str) and key != "gift"]
    played = ["Poured Cat", "27", "Broken Bone", "Rattled Cat", "Singed tail", "Soggy", "they/them", "A blue feather"]
    assert [words for words in typed + played if words not in " ".join(printed)] == []
    assert len(printed) == count


@pytest.mark.parametrize("layout", LAYOUTS)
def test_rolled_cats_need_no_further_page(game, layout):
    design = design_for(game(), Style("letter"))
    blank = blank_of(design, layout)
    cats = [*sheetgen.roll("odd-cats", 100, seed=1), *sheetgen.roll("odd-cats", 50, seed=2, method="foe")]
    assert [cat.name for cat in cats if fill(blank, view_of(cat, design)).continuations] == []


@pytest.mark.parametrize("layout", ["sheet", "half"])
def test_a_blank_teaches_the_rules_in_force(layout):
    rules = ["gentle", "contested", "spirit", HouseRules("ours", "odd-cats", HOUSE_RULES)]
    [page] = page_texts(sheetgen.blanks("odd-cats", 1, sheetgen.Options(paper="letter"), rules=rules, layout=layout))
    assert [words for words in ("Roll 2d6+3", "+3 at 18", "SPI", "LCK", "fainted", "nearer") if words not in page] == []
    assert [words for words in ("WRD", "dead", "Dead", "%") if words in page] == []


@pytest.mark.parametrize(("layout", "count"), [("sheet", 1), ("half", 2), ("card", 9)])
def test_black_veterans_spare_ink(cat, game, layout, count):
    assert game().looks.pick(Stream("soot"), {}, "A sleek black cat")["coat"] == "black"
    soot = cat(
        **VETERAN
        | {
            "now": {"injuries": "Broken Bone"} if layout == "card" else VETERAN["now"],
            "looks": "Burly black cat, tall ears, keen eyes, twig antlers",
        }
    )
    [page] = pages_of(sheetgen.sheets([soot] * count, sheetgen.Options(paper="letter"), layout=layout).pdf())
    assert page.darkness() <= 0.08


def test_a_stat_card_prints_notes_and_items(cat):
    [page] = page_texts(sheetgen.sheets([cat(**VETERAN | {"now": None})], layout="card"))
    assert all(words in page for words in ("Owes the crows", "A blue feather", "they/them", "Poured Cat"))


@pytest.mark.parametrize(
    ("keys", "coat"),
    [
        ({"looks": "a huge grey badger"}, "foe-badger"),
        ({"name": "Farm Dog"}, "foe-hound"),
        ({"looks": "all legs and slime"}, "foe-unknown"),
        ({"name": "Fox", "looks": "a cat with a fox's tail"}, None),
        ({"name": "Toadfoot"}, None),
        ({"looks": "grey as a badger", "method": "swap"}, None),
    ],
)
def test_a_foe_that_is_no_cat_is_not_drawn_as_one(cat, game, keys, coat):
    foe, design = cat(**{"method": "foe"} | keys), design_for(game(), Style("a4"))
    assert game().fixed_looks(foe.to_dict()).get("coat") == coat
    assert (sum("<path" in layer for layer in view_of(foe, design).picture.layers) == 1) == bool(coat)


def test_a_tent_shows_the_player_large(cat):
    [page] = pages_of(sheetgen.sheets([cat(**VETERAN)], layout="tent").pdf())
    assert page.find("Sam")[0].size >= 48 > page.find("Brackenfoot (they/them)")[0].size


def test_lost_hp_is_left_for_pencil_unless_it_cannot_return(cat):
    assert shown(cat(now={"hp": 1, "str": 7}))["now"].items() >= {"hp": None, "stats": {"str": 7}}.items()
    assert shown(cat(now={"hp": 1, "conditions": "Deprived"}))["now"]["hp"] == 1


def test_a_new_max_corrects_a_fresh_cat_and_is_earned_by_a_hurt_one(cat, game):
    edits = {"hp": "6", "stats.nim": "17"}
    assert game().unview(edits, cat().profile) == edits
    assert game().unview(edits, cat(**VETERAN).profile) == {"now.max.hp": "6", "now.max.stats.nim": "17"}
    first_scar = game().unview({"hp": "6", "scars": "Body Slam\n"}, cat().profile)
    assert first_scar == {"now.max.hp": "6", "now.injuries": ["Body Slam"]}


@pytest.mark.parametrize(
    ("edits", "conditions"),
    [
        ({"conditions.ticked": ["deaf"]}, ["deaf", "Soggy"]),
        ({"conditions.other": "Cross; Wet"}, ["critical", "Cross", "Wet"]),
        ({"conditions.ticked": [], "conditions.other": ""}, None),
    ],
)
def test_ticks_and_written_conditions_do_not_erase_each_other(cat, game, edits, conditions):
    assert game().unview(edits, cat(**VETERAN).profile) == {"now.conditions": conditions}


def test_a_gift_loses_only_the_description_that_the_sheet_added(cat, game):
    printed = shown(cat(**VETERAN))["gift_in_full"]
    gifts = {printed: "Poured Cat", "Poured Cat: only on Mondays": "Poured Cat: only on Mondays", "": None}
    assert {text: game().unview({"gift_in_full": text}, None)["gift"] for text in gifts} == gifts


def test_a_filled_in_blank_overrides_only_what_the_rules_would_not_give(game):
    cat = {"name": "Moss", "stats.str": "16", "stats.nim": "12", "stats.wrd": "5", "hp": "3"}
    edits = cat | {"derived.damage": "1D6 + 2", "derived.armor": "1", "chances.str": "good"}
    assert changed(game(), {}, game().unview(edits, None))["overrides"] == {"armor": 1}


@pytest.mark.parametrize(
    ("language", "scar", "gift"),
    [("fr", "Os brisé (côte, guéri)", "Cri lointain"), ("de", "Knochenbruch (Rippe, verheilt)", "Fernruf")],
)
def test_scars_and_gifts_are_read_back_from_another_language(game, language, scar, gift):
    changes = game().in_language(language).unview({"scars": [scar, "Singed"], "gift_in_full": gift}, None)
    assert changes == {"now.injuries": ["Broken Bone (rib, healed)", "Singed"], "gift": "Far Yowl"}


@pytest.mark.parametrize(("options", "label"), [((), "WRD"), (("spirit",), "SPI")])
def test_a_foes_move_names_its_save(game, options, label):
    assert f"must pass a {label} save" in describe_foe(game(*options), "marsh-light")["move"]
