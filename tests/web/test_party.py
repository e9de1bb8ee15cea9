import io
import json
import zipfile

import pytest

import sheetgen
from sheetgen.web.app import create_app
from tests.web.reading import BISCUIT, Visit, characters, page_texts, words

pytestmark = pytest.mark.usefixtures("unprinted")

HEROIC = ("ours.yaml", b"game: seacat\nname: Heroic\nrules:\n  creation:\n    points: 9\n")


def test_one_click_gives_a_fair_party_at_a_short_address_that_outlives_the_server(visit, folder):
    page = visit("/cat/party")
    assert (len(page.address), page.shown["fair"]) == (len("/party/abcde"), "1")
    [file] = folder.glob("*.yaml")
    again = create_app(folder).test_client()
    assert Visit(again, again.get(page.address)).characters() == [each.to_dict() for each in sheetgen.load(file)]


def test_whoever_is_set_aside_comes_back(visit):
    page = visit("/odd-cats/party", seed=1, n=6).do("reroll 6")
    before = page.characters()
    assert page.set("size", 5).characters() == before[:5]
    assert page.set("size", 6).characters() == before


def test_a_seed_is_shown_only_while_it_gives_the_party(visit, client):
    page = visit("/cat/party", seed=1, n=2).do("reroll").set("size", 3).set("seed", "")
    assert page.characters() == characters(client, "/cat/party", {"seed": page.shown["seed"], "n": 3})
    assert page.set(page.names("lock.")[0], 1).do("reroll").shown["seed"] == ""


def test_a_lock_that_arrives_after_a_reroll_keeps_the_one_that_was_seen(visit):
    page = visit("/cat/party", seed=1, n=2)
    before, lock = page.characters(), page.names("lock.")[0]
    after = page.do("reroll").set(lock, 1).do("reroll 1").characters()
    assert (after[0] == before[0], after[1] == before[1]) == (True, False)


def test_every_change_can_be_undone_and_redone_even_a_commands(visit, folder):
    page = visit("/cat/party", seed=1, n=1)
    states = [page.characters(), page.do("reroll").characters()]
    page.set("title", "Tuesday cats")
    sheetgen.record(folder / "tuesday-cats.yaml", "1", "life")
    played = page.reload().characters()
    assert played[0]["log"]
    assert page.do("undo").do("undo").characters() == states[1]
    assert page.do("undo").characters() == states[0]
    assert page.do("redo").do("redo").do("redo").characters() == played


def test_a_download_waits_if_the_screen_is_out_of_date(visit):
    page = visit("/cat/party", seed=1, n=1).post({"do": "download .yaml", "version": "earlier"})
    assert "another window" in page.errors[0]


def test_without_the_script_only_what_differs_is_an_edit(visit):
    page = visit("/cat/party", seed=1, n=2, lock1=1)
    before, sent = page.characters(), {name: value for name, value in page.shown.items() if not name.startswith("lock")}
    page.post(sent | {"shown": json.dumps(page.shown)})
    assert (page.characters(), [page.shown[name] for name in page.names("lock.")]) == (before, ["", ""])


def test_the_home_page_lists_renames_deletes_and_restores(visit, folder):
    (folder / "mine.yaml").write_bytes(b"# Ours\n" + BISCUIT)
    home = visit("/")
    [name] = home.names("title.")
    party = home.set(name, "Biscuit’s gang").follow("Open")
    party.set(party.names("player.")[0], "Sam")
    assert (folder / "biscuits-gang.yaml").read_text().startswith("# Ours")
    home.do(name.replace("title.", "delete "))
    assert not list(folder.glob("*.yaml"))
    assert home.do(name.replace("title.", "undo ")).follow("Open").characters()[0]["player"] == "Sam"


def test_tabs_lead_back_and_carry_house_rules(visit):
    party = visit("/seacat/party").drop("rules", HEROIC)
    assert {sum(hero["stats"].values()) for hero in party.characters()} == {9}
    builder = party.follow("Build one")
    assert builder.characters()[0]["rules"] == ["Heroic"]
    supplies = builder.follow("Blanks")
    assert "1" in [supplies.shown[name] for name in supplies.names("rule.")]
    assert (supplies.follow("Party").address, supplies.follow("Build one").address) == (party.address, builder.address)
    assert supplies.set("count.n", "1,000").shown["count.n"] == "1000"


@pytest.mark.parametrize(("content", "cause"), [(HEROIC[1], "for SEACAT, not Cat"), (b"rules: [", "not valid YAML")])
def test_unusable_house_rules_are_refused_beside_their_control(visit, content, cause):
    assert cause in visit("/cat/party", seed=1, n=1).drop("rules", ("ours.yaml", content)).beside("drop.rules")


def test_files_keep_their_rules_and_those_of_other_games_stop_nothing(visit):
    page = visit("/files").drop("files", ("cat.yaml", BISCUIT.replace(b"Warmer: 2", b"Warmer: 3")))
    assert "8 of 7" in page.errors[0]
    address = page.set("rule.gentle", 1).drop("files", HEROIC).address
    page.drop("files", ("cat.yaml", BISCUIT.replace(b"best", b"bset")))
    assert "cat.yaml · line 3" in page.errors[0]
    page.drop("files", ("cat.yaml", BISCUIT))
    assert (page.address, page.errors, page.characters()[0]["rules"]) == (address, [], ["gentle"])


def test_play_is_recorded_and_returned_copies_are_brought_in(visit):
    party = visit("/odd-cats/party", seed=1, n=2)
    name = party.characters()[0]["name"]
    copy = party.download(".yaml").replace(name.encode(), b"Pippa")
    play = party.follow("After the game").do("record", verb="take", show=2, **{"take-0": "a bell"})
    play.drop("forms", ("pip.yaml", copy))
    assert f"{name} Name {name} Pippa" in words(play.text)
    first, second = play.characters()
    assert (first["name"], second["taken"]) == ("Pippa", ["a bell"])


def test_a_conflict_waits_for_a_choice(visit):
    party = visit("/odd-cats/party", seed=1, n=1, name1="Pip")
    copy = party.download(".yaml").replace(b"name: Pip", b"name: Pippa")
    play = party.set(party.names("name.")[0], "Pipkin").follow("After the game").drop("forms", ("pip.yaml", copy))
    assert play.characters()[0]["name"] == "Pipkin"
    assert play.do("prefer returned").characters()[0]["name"] == "Pippa"


def test_options_show_while_their_menu_is_shut_and_clashes_are_named_as_on_the_page(visit, monkeypatch):
    monkeypatch.undo()
    page = visit("/cat/party", seed=1, n=1, fillable=1, layout="card")
    assert "<li>Fillable</li>" in page.text
    assert "“Fillable” cannot be combined with “Card”" in page.errors[0]


def test_stat_blocks_and_tokens_are_saved(visit):
    page = visit("/cat/party", seed=1, n=2, name1="Pip")
    assert b"Pip" in page.download(".md")
    assert "pip.png" in zipfile.ZipFile(io.BytesIO(page.download(".png"))).namelist()


def test_a_game_that_is_dropped_in_is_listed_and_played(visit, client):
    game = b"id: newts\ntitle: Newts\nscores: {grit: Grit, wit: Wit}\n"
    assert "/newts/party" in visit("/").drop("files", ("newts.yaml", game)).text
    assert ".game-newts" in client.get("/themes.css").text
    party = visit("/newts/party").set("size", 1)
    assert "Grit".lower() in page_texts(party.download())[0].lower()
    builder = party.follow("Edit ").set("key.stats.grit", 7).do("reroll")
    assert (builder.errors, builder.characters()[0]["stats"]["grit"]) == ([], 7)
    event = visit("/event").set("game.1", "newts").set("players.1", "Sam")
    assert (event.errors, event.shown["game.1"]) == ([], "newts")


def test_the_language_names_new_characters_and_renames_nobody(visit):
    def names(characters):
        return [each["name"] for each in characters]

    page = visit("/cat/party", seed=1, n=3)
    english = names(page.characters())
    assert names(page.post({"print.language": "de", "version": ""}).set("rule.gentle", 1).characters()) == english
    assert names(page.set("seed", 2).characters()) == names(sheetgen.roll("cat", 3, seed=2, language="de"))
    for new in (visit("/cat/party"), visit("/cat/build"), visit("/cat/build").do("reroll")):
        made = new.characters()
        rolled = sheetgen.roll("cat", len(made), seed=made[0]["seed"], fair=len(made) > 1, language="de")
        assert names(made) == names(rolled)
