"""check, export, new, and print from files."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from pypdf import PdfReader

import sheetgen
from sheetgen.formats.pictures import picture_of
from sheetgen.games.house_rules import find_ruleset
from sheetgen.storage.saving import serialize
from sheetgen.storage.starters import schema
from tests.characters import GAMES
from tests.conftest import FIFTH_GAME
from tests.storage.samples import NETTLE, SUFFIXES, VETERANS, picture, read

TOY_TEMPLATES = shlex.quote(str(FIFTH_GAME / "templates"))
MISTAKES = """\
- game: seacat
  name: Ilka
  stats: {strength: 3, endurance: 3, agility: 2, charisma: 0, aura: 0, thought: 0}
  skills: [Navigation, Oldtech, Yodelling]
- game: odd-cats
  name: Rook
  nimbelness: 9
  str: lots
  wrd: 9
  hp: 1
"""


def test_check_tells_every_problem_in_one_run(run):
    Path("a.yaml").write_text(MISTAKES)
    result = run("check a.yaml missing.csv --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False)
    found = [(each["file"], each["line"], each["severity"], each["character"]) for each in report["problems"]]
    assert [each for each in found if each[2] != "note"] == [
        ("a.yaml", 3, "rule", "Ilka"),
        ("a.yaml", 7, "error", "Rook"),
        ("a.yaml", 8, "error", "Rook"),
        ("missing.csv", None, "error", None),
    ]
    assert "8 of 7 points spent" in run("check a.yaml").stdout


def test_an_error_writes_nothing_and_a_broken_rule_only_warns(run):
    Path("a.yaml").write_text(MISTAKES)
    Path("b.yaml").write_text(MISTAKES.partition("- game: odd-cats")[0])
    assert [run(line).exit_code for line in ("export a.yaml -o a.csv", "print b.yaml --strict")] == [1, 1]
    assert "8 of 7" in run("export b.yaml -o b.csv").stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a.yaml", "b.csv", "b.yaml"]


def test_a_folder_gives_each_character_once(run):
    Path("a.yaml").write_text(VETERANS, "utf-8")
    Path("readme.txt").write_text("Bring pencils.")
    for line in ("export a.yaml -o b.xlsx", "new rules -o ours.yaml"):
        assert run(line).exit_code == 0
    assert sheetgen.load(".") == read("a.yaml", VETERANS)


def test_a_split_file_holds_nobody_else_and_keeps_its_picture(run, toy):
    for name, colour in (("Ash", "grey"), ("Bay", "brown")):
        Path(f"{name}.png").write_bytes(picture(colour))
        Path(f"{name}.yaml").write_text(
            f"{{game: toy, name: {name}, wing: 1, dust: 2, portrait: {name}.png, rules: [{name}], "
            f"house_rules: [{{name: {name}, game: toy, rules: {{knack_count: 1}}}}]}}"
        )
    assert run(f"print Ash.yaml Bay.yaml --split -o out --templates {TOY_TEMPLATES}").exit_code == 0
    Path("Ash.png").unlink()
    pdf = PdfReader("out/ash.pdf")
    assert sorted(pdf.attachments) == ["ash.png", "characters.yaml"]
    assert "Bay" not in f"{pdf.attachments['characters.yaml']} {pdf.metadata} {pdf.pages[0].extract_text()}"
    for suffix in SUFFIXES:
        run(f"export out/ash.pdf -o again{suffix}")
        (again,) = sheetgen.load(f"again{suffix}")
        assert (again.name, again["rules"], picture_of(again)) == ("Ash", ["Ash"], picture("grey"))


def validator_beside(path):
    """The schema that an editor finds from the first line."""
    name = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"))[1]
    Draft202012Validator.check_schema(described := json.loads(path.with_name(name).read_text()))
    return Draft202012Validator(described)


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_is_legal_and_its_schema_catches_slips(run, game):
    run(f"new {game}")
    path = Path(f"output/my-{game}.yaml")
    assert sheetgen.check(path).problems == []
    validator, data = validator_beside(path), yaml.safe_load(path.read_bytes())
    validator.validate(data)
    assert not validator.is_valid(data["characters"][0] | {"plyer": "Sam"})


@pytest.mark.parametrize("game", GAMES)
def test_what_is_saved_fits_the_schema(game):
    party = [*sheetgen.roll(game, 3, seed=1), *(each for each in read("a.yaml", VETERANS) if each.game == game)]
    Draft202012Validator(schema(game)).validate(json.loads(serialize(party, ".json")))


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_starter_changes_nothing_even_with_every_line_in_use(run, game):
    run(f"new rules --game {game} -o ours.yaml")
    path = Path("ours.yaml")
    assert find_ruleset(game, [path]).rules == find_ruleset(game).rules
    path.write_text(re.sub(r"(?m)^#(?=  )", "", path.read_text("utf-8")), "utf-8")
    assert find_ruleset(game, [path]).rules == find_ruleset(game).rules
    validator, data = validator_beside(path), yaml.safe_load(path.read_bytes())
    validator.validate(data)
    assert "creation" in data["rules"]
    assert not validator.is_valid(data | {"rules": {"creaton": {}}})


@pytest.mark.parametrize("line", ["new cat -o a.pdf", "new cat --game seacat", "export a.yaml -o a.pdf"])
def test_wrong_usage(run, line):
    Path("a.yaml").write_text(NETTLE)
    assert run(line).exit_code == 2


def test_advice_fits_the_kind_of_file(run):
    Path("a.csv").write_text("Name,STR,END,AGI,CHA,AUR,THO,Skills\nIlka,3,3,2,1,0,0,Navigation; Oldtech; Yodelling")
    run("export a.csv -o a.yaml")
    in_table, in_yaml = run("check a.csv").stdout, run("check a.yaml").stdout
    assert ("method: d20" in in_table, "column headed Method" in in_table) == (False, True)
    assert "method: d20" in in_yaml
