import json
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

from sheetgen.games import find_game
from tests.pages import pages_of


def pages(path):
    return pages_of(Path(path).read_bytes())


def test_roll_prints_a_party_and_saves_it_beside(run):
    result = run("roll odd-cats -n 6 --seed 42")
    pdf, data = map(Path, result.stdout.split())
    assert (result.exit_code, pdf.as_posix(), data) == (0, "output/odd-cats-seed-42.pdf", pdf.with_suffix(".yaml"))
    party = yaml.safe_load(data.read_text(encoding="utf-8"))["characters"]
    assert all(page.find(one["name"]) for page, one in zip(pages(pdf), party, strict=True))
    assert run("roll odd-cats -n 6 --seed 42").exit_code == 0
    assert run(f"print {data} -o again.pdf").exit_code == 0
    assert [page.text for page in pages("again.pdf")] == [page.text for page in pages(pdf)]


def test_a_picked_seed_is_told_and_brings_the_same_characters_back(run):
    seed = re.search(r"--seed (\d+)", run("roll seacat -n 3 -o first.json").stderr)[1]
    run(f"roll seacat -n 3 --seed {seed} -o second.json")
    assert Path("first.json").read_bytes() == Path("second.json").read_bytes()


def test_an_edited_file_is_replaced_only_with_force(run):
    run("roll cat --seed 1 -o party.pdf")
    edited = Path("party.yaml").read_text(encoding="utf-8") + "# mine\n"
    Path("party.yaml").write_text(edited, encoding="utf-8")
    refused = run("roll cat --seed 2 -o party.pdf")
    assert refused.exit_code == 1 and "sheetgen print" in refused.stderr
    assert run("roll cat --seed 2 -o party.pdf --force").exit_code == 0
    assert edited in [file.read_text(encoding="utf-8") for file in Path().glob("*") if file.suffix != ".pdf"]


def test_the_suffix_picks_the_format(run):
    run("roll kittens -n 2 --seed 1 -o k.png")
    run("roll kittens --seed 1 -o k.html")
    assert [Image.open(f"k-{number}.png").width for number in (1, 2)] == [1241, 1241]
    assert set(re.findall(r"""(?:src=|url\()["']?(\w+):""", Path("k.html").read_text(encoding="utf-8"))) == {"data"}


def test_split_gives_each_character_a_file(run):
    run("roll cat -n 3 --seed 1 --split -o cats")
    files = sorted(Path("cats").glob("*.pdf"))
    assert [len(pages(file)) for file in files] == [1, 1, 1]


def test_paper_follows_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    run("blank cat -n 2 -o us.pdf")
    run("blank cat --paper A4 -o a4.pdf")
    assert [round(page.size[0]) for page in (*pages("us.pdf"), *pages("a4.pdf"))] == [216, 216, 210]


def test_games_lists_what_each_offers(run):
    listing = run("games").stdout
    assert all(word in listing for word in ("odd-cats", "in-order", "lives_spent", "gentle", "injuries"))


def test_odds_are_fractions(run):
    tables = json.loads(run("odds cat --json").stdout)["tables"]
    assert "11/16" in [chance for table in tables for row in table["rows"].values() for chance in row.values()]
    assert "69%" in run("odds cat").stdout


def test_cards_say_which_printer_setting_to_use(run):
    assert "short edge" in run("cards seacat --backs short-edge").stderr


def test_doctor_finds_this_installation_sound(run):
    result = run("doctor")
    assert result.exit_code == 0 and "FAILED" not in result.stdout


@pytest.mark.parametrize(("typed", "game"), [("odd cats", "odd-cats"), ("Dungeons and Kittens", "kittens")])
def test_a_title_needs_no_quotes(run, typed, game):
    run(f"roll {typed} -o one.json")
    assert json.loads(Path("one.json").read_bytes())["characters"][0]["game"] == game
    assert [line.split()[0] for line in run(f"games {typed}").stdout.splitlines() if line[:1].strip()] == [game]


@pytest.mark.slow
def test_the_demo_puts_a_party_first_and_the_rest_in_a_folder(run, monkeypatch):
    for module in ("sheetgen.documents.samples", "sheetgen.events.sample"):
        monkeypatch.setattr(f"{module}.all_games", lambda: [find_game("odd-cats")])
    party, pack, folder = map(Path, run("demo").stdout.split())
    assert len(pages(party)) == 6 and pages(pack)[0].find("Saturday club")
    assert {"blank", "fillable", "cards-injuries", "referee"} < {file.stem for file in folder.iterdir()}


def test_help_is_a_command_too(run):
    assert run("help").stdout == run("--help").stdout
    assert run("help cards").stdout == run("cards --help").stdout != ""


def test_a_default_name_tells_the_rules_and_a_bare_name_is_a_folder(run):
    assert Path(run("blank cat --rules gentle -o club/").stdout.strip()) == Path("club/cat-blank-gentle.pdf")


@pytest.mark.parametrize("game", ["cat", "odd-cats", "kittens", "seacat"])
@pytest.mark.parametrize("file", ["mine.csv", "mine.xlsx"])
def test_a_starter_can_be_a_spreadsheet(run, game, file):
    run(f"new {game} -o {file}")
    report = json.loads(run(f"check {file} --json").stdout)
    assert ([one["game"] for one in report["characters"]], report["problems"]) == ([game], [])


def test_a_file_that_is_not_there_is_looked_for(run):
    run("new cat")
    assert str(Path("output/my-cat.yaml")) in run("check my-cat.yaml").stdout
    assert "Did you mean my-cat.yaml?" in run("check output/my-cat").stdout


def test_a_file_saved_by_a_word_processor_is_named_as_such(run):
    Path("mine.yaml").write_bytes(rb"{\rtf1\ansi name: Pip}")
    assert "plain text" in run("print mine.yaml").stderr


def test_a_club_is_led_from_its_sign_up_sheet_to_its_characters(run):
    run("new event -o march.csv")
    first = run("pack march.csv --only Sam").stderr
    assert "march.characters.yaml" in first and "Warning" not in first and "another event" not in first
    assert run("print march.csv").stderr.count("\n") == 1 and "sheetgen pack" in run("print march.csv").stderr
    assert "are in march.characters.yaml" in run("record march.csv Sam life").stderr
    assert "3 characters read, all legal" in run("check .").stdout
    run("new event -o april.csv")
    assert "another event's characters" in run("pack april.csv --only Sam").stderr
    Path("april.characters.yaml").write_bytes(Path("march.characters.yaml").read_bytes())
    assert "New characters" not in run("pack april.csv --only Sam").stderr


def test_a_party_table_takes_its_own_game_from_a_mixed_file(run):
    run("roll cat --set name=Biscuit -o cat.yaml")
    run("roll seacat --set name=Orsolya -o seacat.yaml")
    run("export cat.yaml seacat.yaml -o all.yaml")
    assert "Left out 1 character" in run("handout cat --for player --party all.yaml -o party.html").stderr
    page = Path("party.html").read_text(encoding="utf-8")
    assert "Biscuit" in page and "Orsolya" not in page
    assert run("handout kittens --party all.yaml").exit_code == 1


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("roll od-cats", 2, "Did you mean odd-cats?"),
        ("roll seacat --method d02", 2, "d20"),
        ("roll cat -n 0", 2, "1 or more"),
        ("roll cat -n 1000000", 1, "limit of 10,000"),
        ("roll cat --set name", 2, "KEY=VALUE"),
        ("roll seacat --set stats.aura=3 --set stats.agility=3 --set stats.thought=3", 1, "7"),
        ("roll cat -o cat.docx", 2, ".pdf"),
        ("roll cat --fillable --layout card", 2, "cannot be combined"),
        ("roll cat --tagged --layout half", 2, "cannot be combined"),
        ("roll cat --fillable -o cat.html", 2, "cannot be combined"),
        ("roll cat --mono -o cat.yaml", 2, "is for pages"),
        ("roll cat --split -o cat.pdf", 2, "folder"),
        ("cards cat --tagged", 2, "cannot be combined"),
        ("cards cat --offset 1,1", 2, "cannot be combined"),
        ("cards kittens --deck action", 2, "Did you mean actions?"),
        ("handout cat --booklet --tagged", 2, "cannot be combined"),
        ("print nowhere.yaml", 1, "nowhere.yaml"),
        ("roll", 2, "odd-cats"),
        ("cat -n 3", 2, "sheetgen roll cat -n 3"),
        ("roll odd cats 6", 2, "-n 6"),
        ("roll cat –n 3", 2, "dash"),
        ("roll cat name=Pip", 2, "--set"),
        ("roll cat --set name=Sir Pounce", 2, "quotes"),
        ("new rules seacat", 2, "--game seacat"),
        ("handout cat referee", 2, "--for referee"),
        ("cards kittens actions", 2, "--deck actions"),
        ("record party.yaml Sam", 2, "sheetgen games"),
        ("new character", 2, "rules or game"),
        ("new rules -o ours.xlsx", 2, ".yaml"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(run, line, status, said):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr
    assert not list(Path().iterdir())
