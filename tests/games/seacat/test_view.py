import pytest

from sheetgen.core.character import character_of
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.forms.changes import changed
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import fill
from sheetgen.render.style import Style

from .helpers import STATS, game, hero, refused, roll, spread

VETERAN = {
    "player": "Sam",
    "looks": "Wide hat",
    "personality": "Counts twice.",
    "notes": "Owes a mule.",
    "pronouns": "she/her",
    "weapon": "Bow",
    "armor": 2,
    "items": ["Rope", "Lantern"],
    "special_abilities": ["Sees ultraviolet"],
    "now": {
        "stats": {"agility": 1},
        "life": 7,
        "fatigue": 2,
        "level": 9,
        "hero_dice": 3,
        "learned": ["Fishing"],
        "experience": 120,
        "studying": {"Surgery": 3},
    },
    "log": [{"date": "2026-03-01", "change": f"Entry {n}"} for n in range(3)],
}
LONGER_TRACK = {
    "creation": {"points": 9},
    "fatigue": {"blisters": {"name": "Blisters", "effect": "You cannot run at all.", "before": "half_speed"}},
    "targets": {"absurd": {"name": "Absurd", "number": 23}},
}


def shown(character):
    return view_of(character, design_for(character.ruleset, Style())).values


def laid_out(blank):
    """Printing raises if anything spills or collides."""
    assert blank.slot_rects
    return blank


def filled(character, kind, paper="letter"):
    design = design_for(character.ruleset, Style(paper=paper))
    view = view_of(character, design)
    return fill(laid_out(blank_of(design, kind, False, view.variant(kind))), view)


def edited(character, edits):
    """The hero that a form reads back as. With no character, the form was a blank."""
    ruleset, before = (character.ruleset, character.to_dict()) if character else (game(), {})
    changes = ruleset.unview(edits, character and character.profile)
    return character_of(ruleset, changed(ruleset, before, changes)).profile


def row(name, bonus="", expert=False):
    return {"name": name, "bonus": bonus, "expert": expert}


def rows_of(character):
    return [row(each["name"], each["bonus"], each["expert"]) for each in shown(character)["skill_rows"]]


@pytest.mark.parametrize(("level", "single", "double"), [(0, "+1", "+2"), (9, "+4", "+8")])
def test_an_expert_has_one_row_with_twice_the_bonus(level, single, double):
    assert rows_of(hero(level=level)) == [row("Navigation", double, True), row("Oldtech", single)]


def test_each_skill_shows_its_bonus():
    assert shown(hero(skills=["Masonry", "Cat Grooming", "Comedy"]))["skill_groups"] == [
        "Masonry +1",
        "Cat Grooming +1",
        "Comedy +1",
    ]
    veteran = hero(now={"learned": ["Comedy", "Fishing", "Masonry"]})
    assert shown(veteran)["skill_groups"] == ["Navigation +2", "Oldtech, Comedy, Fishing, Masonry: +1 each"]


def test_a_lasting_change_is_the_main_number_and_damage_leaves_its_box_empty():
    values = shown(hero(now={"stats": {"aura": 2, "agility": 1}, "life": 1, "armor": 3, "weapon": "Bow"}))
    assert (values["stats"]["aura"], values["stats"]["agility"], values["armor"], values["weapon"]) == (2, 3, 3, "Bow")
    assert (values["now"]["stats"], values["now"]["life"]) == ({}, None)
    assert values["last"] == {"stats": {"agility": 1}, "life": 1}


def test_small_layouts_show_damage_against_the_full_score():
    values = shown(hero(**VETERAN))
    assert (values["scores"]["agility"], values["scores"]["thought"], values["life_score"]) == ("1/3", "2", "7/40")


def test_the_sheet_holds_all_of_a_veteran():
    page = filled(hero(**VETERAN), "sheet")
    written = {slot.key: get_path(page.view.values, slot.key) for slot, _ in page.texts}
    expected = {
        "player": "Sam",
        "looks": "Wide hat",
        "personality": "Counts twice.",
        "current_level": 9,
        "stats.agility": 3,
        "last.stats.agility": 1,
        "last.life": 7,
        "pronouns": "she/her",
        "weapon": "Bow",
        "attack": "+1",
        "derived.damage": "d6+1",
        "now.experience": 120,
        "study_rows.0.name": "Surgery",
        "notes": "Owes a mule.",
        "now.hero_dice": 3,
        "armor": 2,
        "derived.defense": 13,
        "slot_rows.0": "Bow",
        "slot_rows.2": "Lantern",
        "special_abilities": ["Sees ultraviolet"],
        "skill_rows.2.name": "Fishing",
    }
    assert {key: written.get(key) for key in expected} == expected
    assert [mark.item for mark in page.marks if mark.key == "now.fatigue"] == [1, 2]
    assert [mark.item for mark in page.marks if mark.key == "study_rows.0.successes"] == [1, 2, 3]
    assert not page.continuations


@pytest.mark.parametrize(
    ("weapon", "items", "rows"),
    [
        ("Bow", ["Rope"], ["Bow", "Rope"]),
        ("Bow", ["Rope", "Bow"], ["Rope", "Bow"]),
        ("Halberd", ["Rope"], ["Halberd", "(continued)", "Rope"]),
        (None, ["Rope"], ["Rope"]),
    ],
)
def test_the_weapon_fills_numbered_slots_and_a_form_adds_no_second_one(weapon, items, rows):
    character = hero(weapon=weapon, items=items)
    assert shown(character)["slot_rows"] == rows
    assert edited(character, {"slot_rows": [*rows, "Fig"]}).carried == [*items, "Fig"]


def test_a_weapon_that_is_swapped_for_an_item_stays_in_its_slot():
    profile = edited(hero(weapon="Bow", items=["Axe"]), {"weapon": "Axe", "slot_rows": ["Bow", "Axe", "Fig"]})
    assert (profile.weapon, profile.carried) == ("Axe", ["Bow", "Fig"])


def test_what_changes_in_play_is_left_for_pencil():
    page = filled(hero(), "sheet")
    assert not [slot.key for slot, _ in page.texts if slot.key.startswith(("now.", "armor"))]
    assert [mark.key for mark in page.marks] == ["skill_rows.0.expert"]


@pytest.mark.parametrize("kind", ["sheet", "half", "card", "tent"])
def test_rolled_heroes_need_no_further_page(kind):
    heroes = [*roll(40), *roll(60, "d20", {"level": 9})]
    assert not [each.name for each in heroes if filled(each, kind).continuations]


@pytest.mark.parametrize(
    ("rules", "kind"),
    [("gentle", "sheet"), ("simple-skills", "half"), *((LONGER_TRACK, kind) for kind in ("sheet", "half", "card"))],
)
def test_other_rules_still_fit(rules, kind):
    page = filled(roll(1, rules=[rules])[0], kind)
    assert len(page.blank.marks["now.fatigue"]) == (6 if rules is LONGER_TRACK else 5)
    assert not page.continuations


def test_a_card_prints_the_notes_and_a_tent_the_player():
    for kind, key in (("card", "notes"), ("tent", "player")):
        page = filled(hero(notes="Bite d8", player="Sam", pronouns="he/him"), kind)
        assert {key, "name", "pronouns"} <= {slot.key for slot, _ in page.texts} and not page.continuations


def test_a_blank_has_no_values():
    page = fill(laid_out(blank_of(design_for(game(), Style()), "sheet", True)), blank_view(game()))
    assert [slot.key for slot, _ in page.texts] == ["footer"]


def test_a_filled_in_blank_is_a_whole_hero_without_overrides():
    edits = {f"stats.{key}": str(score) for key, score in zip(STATS, (0, 1, 3, 1, 0, 2), strict=True)}
    edits |= {"name": "Orsolya", "current_level": "0", "bonus": "+1", "derived.life": "4", "derived.defense": "13"}
    edits["skill_rows"] = [row("navigation", "+2", True), row("Kite Flying", "1")]
    profile = edited(None, edits)
    assert (profile.stats, profile.level, profile.overrides) == (spread(0, 1, 3, 1, 0, 2), 0, {})
    assert profile.skills == ["Navigation", "Navigation", "Kite Flying"]


@pytest.mark.parametrize(
    ("rows", "skills", "learned"),
    [
        ([row("Navigation", "+2", True), row("Oldtech", "+1"), row("Comedy")], "NNO", "C"),
        ([row("Navigation", "+2", True), row("Oldtech", "+1", True)], "NNO", "O"),
        ([row("Navigation", "+2", True), row("Oldtech (expert)", "+2")], "NNO", "O"),
        ([row("Navigation", "+2", True), row("Comedy", "+1")], "NNC", ""),
        ([row("Navigation", "+2"), row("Oldtech", "+1")], "NO", ""),
        ([], "", ""),
    ],
)
def test_new_skills_replace_lost_ones_or_else_are_learned(rows, skills, learned):
    profile = edited(hero(), {"skill_rows": rows})
    initials = ["".join(name[0] for name in names) for names in (profile.skills, profile.now.learned)]
    assert (initials, profile.overrides) == ([skills, learned], {})


@pytest.mark.parametrize("changes", [VETERAN, {"skills": ["Oldtech"] * 3}, {"overrides": {"bonus_in": {"oldtech": 3}}}])
def test_rows_as_printed_change_nothing(changes):
    character = hero(**changes)
    assert edited(character, {"skill_rows": rows_of(character)}) == character.profile


def test_one_skills_bonus_can_be_overridden_and_put_back():
    raised = edited(hero(), {"skill_rows": [row("Navigation", "+2", True), row("Oldtech", "+3")]})
    character = hero(overrides=raised.overrides)
    assert [each["bonus"] for each in rows_of(character)] == ["+2", "+3"]
    assert not edited(character, {"skill_rows": rows_of(hero())}).overrides


@pytest.mark.parametrize(("typed", "levels"), [("5", (2, 5)), ("2", (2, None)), ("1", (1, None)), ("", (2, None))])
def test_only_a_higher_level_was_reached_in_play(typed, levels):
    profile = edited(hero(level=2, now={"level": 3}), {"current_level": typed})
    assert (profile.level, profile.now.level) == levels


def test_chances_are_dropped_and_cleared_fatigue_is_removed():
    assert edited(hero(now={"fatigue": 2}), {"chances.aura.plain": "99%", "now.fatigue": 0}) == hero().profile


@pytest.mark.parametrize(
    ("now", "edits", "kept"),
    [
        ({}, {"study_rows": [{"name": "surgery", "successes": 2}]}, {"studying": {"Surgery": 2}}),
        ({}, {"now.experience": "12,500"}, {"experience": 12500}),
        ({"life": 3}, {"last.life": "2"}, {"life": 2}),
        ({"life": 3}, {"last.life": "", "now.life": "1"}, {"life": 1}),
        ({"weapon": "Bow", "armor": 2}, {"weapon": "axe", "armor": ""}, {"weapon": "Axe", "armor": 0}),
        ({"stats": {"aura": 2}}, {"now.stats.aura": "1"}, {"stats": {"aura": 1}, "full_stats": {"aura": 2}}),
        ({"stats": {"aura": 2}}, {"stats.aura": "3"}, {"full_stats": {"aura": 3}}),
    ],
)
def test_what_a_player_types_about_play_is_kept(now, edits, kept):
    assert edited(hero(now=now), edits) == hero(now=kept).profile


def test_a_typed_attack_is_an_override_only_where_it_differs():
    assert edited(hero(), {"weapon": "Bow", "attack": "+3", "derived.damage": "d6+3"}).overrides == {}
    assert edited(hero(), {"weapon": "Bow", "attack": "+5"}).overrides == {"attack": 5}


def test_edits_that_make_no_sense_are_named():
    with refused("unnamed-skill"):
        edited(hero(), {"skill_rows": [row("", "+2")]})
    with pytest.raises(SheetgenError, match="lots"):
        edited(hero(), {"current_level": "lots"})
