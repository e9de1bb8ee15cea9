"""A game's file works wherever a game does, and editing it never loses a character."""

import json
from collections import Counter

import pytest

import sheetgen
from sheetgen.events.last_pack import digest
from sheetgen.events.packing import plan_event
from tests.game_files.otters import OTTERS, edited, game_from
from tests.support import refused

OTTER = "name: Sleek\nstats: {paw: 8, tail: 7, nose: 6}\nbreath: 3\nhome: Reeds\ngames_played: [Diving, Napping]\n"
WITH_A_TRACK = edited("tracks:\n", "tracks:\n  fleas: {boxes: 2}\n")
WITHOUT_BREATH = edited("breath: {name: Breath", "lungs: {name: Lungs", "breath: 1", "lungs: 1")
HOUSE_RULES = "game: river-otters\nname: Big lungs\nrules: {numbers: {breath: {roll: d6+10}}}\n"


@pytest.fixture
def party(otters, tmp_path):
    sheetgen.save(sheetgen.roll(otters, 3, seed=1), tmp_path / "party.yaml")
    return tmp_path / "party.yaml"


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv", ".tsv", ".xlsx"])
def test_characters_carry_every_version_of_their_games(suffix, tmp_path):
    rows = {f"t{n}": [{"name": f"Row {row}", "text": "long " * 20} for row in range(200)] for n in range(5)}
    large = json.dumps({"id": "large", "title": "Cat", "picks": {"one": {"table": "t0"}}, "tables": rows})
    games = [game_from(text) for text in (OTTERS, WITHOUT_BREATH, large)]
    party = [each for game in (*games, "cat") for each in sheetgen.roll(game, 2, seed=1)]
    sheetgen.save(party, path := tmp_path / f"party{suffix}")
    loaded = sheetgen.load(path, strict=True)
    assert loaded == party
    assert [each.ruleset.definition for each in loaded] == [each.ruleset.definition for each in party]


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("Sleek", "Sleek", []),
        ("paw: 8", "paw: 13", ["impossible-score"]),
        ("breath: 3", "breath: 7", ["impossible-score"]),
        ("breath: 3\nhome: Reeds", "breath: 7\nhome: Weir\ngift: Lure", []),
        ("Napping]", "Napping, Sliding]", ["too-many-picks"]),
        (", Napping]", "]", ["too-few-picks"]),
        ("Napping", "Diving", ["listed-twice"]),
        ("Reeds", "Reeds\ngift: Lure", ["pick-not-allowed"]),
        ("Reeds", "Reeds\nmethod: buy", []),
        ("nose: 6}", "nose: 7}\nmethod: buy", ["over-budget"]),
        ("Reeds", "Reeds\nmethod: assign", ["not-the-values"]),
        ("Reeds", "Reeds\nitems: [Eel trap, Eel trap, Eel trap, Pebble]", ["overloaded"]),
        ("Reeds", "Reeds\nnow: {chills: 4}", ["above-full"]),
    ],
)
def test_check(old, new, codes, otters, write):
    report = sheetgen.check(write("otter.yaml", edited(old, new, text=OTTER)), game=otters)
    assert [problem.code for problem in report.problems] == codes


def test_a_typed_spreadsheet_has_the_games_own_headings(otters, write):
    sheet = write(
        "club.csv", "Our club\nName,Paw,Tail,Whiskers,Breath,Home,Games\nSleek,8,7,6,3,reeds,diving; napping\n"
    )
    assert sheetgen.load(sheet, game=otters) == sheetgen.load(write("one.yaml", f"game: otters.yaml\n{OTTER}"))


def test_a_key_is_not_lost_to_another_keys_name(tmp_path):
    picks = "{gear: {name: Notes, table: t}, hero: {name: Gear, table: t}, class: {table: t}, ремесло: {table: t}}"
    party = sheetgen.roll(game_from(f"id: x\ntitle: X\npicks: {picks}\nitems: [Cup]\ntables: {{t: [A, B]}}"), 3, seed=1)
    for name in ("party.yaml", "party.csv"):
        sheetgen.save(party, tmp_path / name)
        assert sheetgen.load(tmp_path / name) == party


@pytest.mark.parametrize("method", ["roll", "buy", "assign"])
def test_what_is_set_is_kept_and_includes_what_rows_add(method, otters):
    choices = {"paw": 9, "home": "weir", "games": "Napping", "breath": 7}
    for otter in sheetgen.roll(otters, 10, seed=1, method=method, choices=choices):
        assert (otter["stats"]["paw"], otter["home"], otter["games_played"][0], otter["breath"]) == (
            9,
            "Weir",
            "Napping",
            7,
        )
        assert method == "roll" or sum(otter["stats"].values()) == 23


def test_what_cannot_be_rolled_is_refused(otters):
    with refused("impossible-score"):
        sheetgen.roll(otters, choices={"tail": 13})
    with refused("too-many-swaps"):
        sheetgen.roll(otters, method="buy", choices={"swap": "paw; tail"})


def test_a_swap_moves_two_rolls(otters):
    [plain], [swapped] = (sheetgen.roll(otters, seed=3, choices=each) for each in ({}, {"swap": "tail; whiskers"}))
    assert plain["stats"]["tail"] == swapped["stats"]["nose"] != plain["stats"]["nose"] == swapped["stats"]["tail"]


def test_every_way_to_spend_points_is_as_likely():
    game = game_from("id: x\ntitle: X\nscores: [a, b, c]\nmethods: {buy: {points: 6, min: 1, max: 3}}")
    counts = Counter(tuple(each["stats"].values()) for each in sheetgen.roll(game, 700, seed=1, choices={"name": "X"}))
    assert len(counts) == 7
    assert all(65 < count < 135 for count in counts.values())


def test_a_fair_party_has_no_two_from_one_home(otters):
    assert len({otter["home"] for otter in sheetgen.roll(otters, 3, seed=1, fair=True)}) == 3


def test_record(otters, write):
    path = write("one.yaml", f"game: otters.yaml\n{OTTER}")
    plays = ["lose breath 5", "gain breath 9", "lose 2 paw", "gain shells 40", "gain chills", "take Bark vest"]
    changes = [sheetgen.record(path, "Sleek", *play.split()).change for play in plays]
    assert changes[:5] == ["Breath: 3 to 0", "Breath: 0 to 3", "Paw: 8 to 6", "Shells: 2 to 42", "Chills: 0 to 1"]
    assert sheetgen.load(path)[0].derived["guard"] == 1
    with refused("not-tracked"):
        sheetgen.record(path, "Sleek", "lose", "tail")
    for _ in plays:
        sheetgen.record(path, "Sleek", "undo")
    assert sheetgen.load(path) == sheetgen.load(write("fresh.yaml", f"game: otters.yaml\n{OTTER}"))


def test_house_rules(otters, party, write, tmp_path):
    rules = write("lungs.yaml", HOUSE_RULES)
    sheetgen.save(sheetgen.roll(otters, 2, seed=1, rules=rules), tmp_path / "big.csv")
    otters.unlink()
    assert all(otter["breath"] > 10 for otter in sheetgen.load(tmp_path / "big.csv", strict=True))
    assert [each.code for each in sheetgen.check(party, rules=rules).problems].count("impossible-score") == 3
    for changes, code in (("{tables: {homes: null}}", "unknown-table"), ("{picture: a.png}", "not-for-house-rules")):
        with refused(code):
            sheetgen.load(party, rules=write("bad.yaml", f"game: river-otters\nrules: {changes}"))


def test_a_game_is_checked_and_is_not_taken_for_characters(otters, party, run, write):
    assert run("check otters.yaml").output == "River Otters is a game with no mistakes.\n"
    assert json.loads(run("check otters.yaml --json").output)["games"] == [
        {"id": "river-otters", "title": "River Otters"}
    ]
    assert len(sheetgen.load(party.parent)) == 3
    for use in (sheetgen.load, sheetgen.pack):
        with refused("is-a-game"):
            use(otters)
    assert "otters.yaml" in run("roll otters").output
    assert run("roll cat party.yaml").exit_code == 2
    assert "Chills" in run("games otters.yaml").output
    broken = run("check", write("broken.yaml", edited("5-7:", "6-7:")))
    assert (broken.exit_code, "line 28" in broken.output) == (1, True)


def test_output_never_replaces_the_game(run, tmp_path):
    run("new game -o mine.yaml")
    before = (tmp_path / "mine.yaml").read_bytes()
    for line in ("roll mine.yaml", "new mine.yaml", "new event --game mine.yaml", "new rules --game mine.yaml"):
        assert run(f"{line} -o mine.yaml --force").exit_code == 1
    with refused("output-is-input"):
        sheetgen.save(sheetgen.roll(tmp_path / "mine.yaml"), tmp_path / "mine.yaml", force=True)
    assert (tmp_path / "mine.yaml").read_bytes() == before


def test_starters(otters, run, tmp_path):
    for line in ("otters.yaml -o a.yaml", "otters.yaml -o a.xlsx", "rules --game otters.yaml -o rules.yaml"):
        assert run(f"new {line}").exit_code == 0
    for name in ("event.yaml", "sign-up.csv"):
        run(f"new event --game otters.yaml -o club/{name}")
        assert {each.game for each in plan_event(tmp_path / "club" / name).characters} == {"river-otters"}
    otters.unlink()
    assert sheetgen.check(tmp_path / "a.yaml", tmp_path / "a.xlsx", rules=tmp_path / "rules.yaml").ok


def test_characters_take_an_edited_game_if_they_fit_it(party, write):
    party.write_text(party.read_text().replace("    stats:", "    # Mine\n    stats:"))
    fleas = write("otters.yaml", WITH_A_TRACK)
    with refused("not-tracked"):
        sheetgen.record(party, "1", "gain", "fleas")
    sheetgen.record(party, "1", "gain", "fleas", game=fleas)
    assert [otter.profile.now.fleas for otter in sheetgen.load(party, strict=True)] == [1, 0, 0]
    assert (party.read_text().count("# Mine"), party.read_text().count("title: River Otters")) == (3, 1)
    report = sheetgen.check(party, game=write("otters.yaml", WITHOUT_BREATH))
    assert (report.ok, [each.code for each in report.problems].count("keeps-own-game")) == (True, 3)


def test_update_brings_in_a_copy_from_before_the_edit(party, write):
    returned = write("returned.yaml", party.read_bytes())
    sheetgen.record(returned, "2", "gain", "chills")
    sheetgen.record(party, "1", "gain", "fleas", game=write("otters.yaml", WITH_A_TRACK))
    sheetgen.update(party, returned)
    assert [(otter.profile.now.fleas, otter.profile.now.chills) for otter in sheetgen.load(party)] == [
        (1, 0),
        (0, 1),
        (0, 0),
    ]


def test_an_event_follows_its_edited_game(otters, write, tmp_path):
    def plan(players):
        tables = f"[{{game: cat, players: [Jo]}}, {{game: otters.yaml, players: {players}}}]"
        return plan_event(write("club.yaml", f"seed: 1\nrules: [lungs.yaml]\ntables: {tables}\n"))

    def digests(plan):
        return {digest(piece, "") for bundle in plan.bundles for piece in bundle.pieces if piece.ruleset.definition}

    write("lungs.yaml", "game: river-otters\nnotes: [No splashing.]\n")
    first = plan("[Sam]")
    sheetgen.save(first.everyone, tmp_path / "club.characters.yaml")
    otters.write_text(WITH_A_TRACK)
    second = plan("[Sam]")
    assert second.everyone == first.everyone
    assert "fleas" in second.everyone[1]["now"]
    assert digests(first).isdisjoint(digests(second))
    otters.write_text(WITHOUT_BREATH)
    third = plan("[Sam, Kit]")
    assert [each.character for each in third.notes if each.code == "keeps-own-game"] == [first.everyone[1].name]
    assert [("breath" in each.to_dict(), "lungs" in each.to_dict()) for each in third.characters[1:]] == [
        (True, False),
        (False, True),
    ]


def test_a_column_called_games_is_still_the_users_own(write, tmp_path):
    sheetgen.save(sheetgen.roll("cat", seed=1), path := tmp_path / "cats.csv")
    headings, row = path.read_text("utf-8-sig").splitlines()[:2]
    report = sheetgen.check(write("mine.csv", f"{headings},Games\n{row},3\n"))
    assert (len(report.characters), [each.code for each in report.problems]) == (1, ["column-not-read"])


def test_a_copy_from_after_the_edit_needs_the_edited_game(party, write):
    returned, fleas = write("returned.yaml", party.read_bytes()), write("otters.yaml", WITH_A_TRACK)
    sheetgen.record(returned, "1", "gain", "fleas", game=fleas)
    with refused("other-version"):
        sheetgen.update(party, returned)
    assert sheetgen.update(party, returned, game=fleas).characters[0].profile.now.fleas == 1


def test_a_pack_saves_the_edited_game_with_the_characters_that_take_it(otters, write, tmp_path):
    event = write("club.yaml", "seed: 1\nlean: true\ncover: false\ntables: [{game: otters.yaml, players: [Sam]}]")
    sheetgen.save(plan_event(event).everyone, saved := tmp_path / "club.characters.yaml")
    otters.write_text(WITH_A_TRACK)
    pdf = sheetgen.pack(event, without=["handout", "party", "sheets", "reference"]).pdf
    otters.unlink()
    assert sheetgen.load(write("pack.pdf", pdf)) == sheetgen.load(saved)
    assert sheetgen.record(saved, "Sam", "gain", "fleas").change == "Fleas: 0 to 1"
