"""Every problem in the source is data, and only the command line names its flags."""

import ast
import re
import string
from pathlib import Path

import pytest

import sheetgen

SOURCE = Path(sheetgen.__file__).parent
MAKERS = ("error", "broken_rule", "note")
TREES = {
    file.relative_to(SOURCE).as_posix(): ast.parse(file.read_text(encoding="utf-8")) for file in SOURCE.rglob("*.py")
}


def calls(*names):
    for file, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names and file != "core/problems.py":
                yield f"{file}:{node.lineno}", node


def test_no_problem_is_made_without_a_code():
    worded = [
        where
        for where, call in calls("SheetgenError", "UsageError")
        if isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.Tuple)
    ]
    assert [*worded, *dict(calls("Problem"))] == []


def test_a_message_is_a_template_for_its_values():
    faulty = []
    for where, call in calls(*MAKERS):
        message, given = call.args[1], {keyword.arg for keyword in call.keywords}
        if isinstance(message, ast.JoinedStr):
            faulty.append(where)
        elif isinstance(message, ast.Constant) and None not in given:
            wanted = {re.split(r"[.\[]", name)[0] for _, name, _, _ in string.Formatter().parse(message.value) if name}
            faulty += [where] if wanted - (given - {"field", "hint", "file"}) else []
    assert faulty == []


def test_only_the_command_line_names_flags():
    naming = [
        where
        for where, call in calls(*MAKERS)
        if not where.startswith("cli/") and re.search(r"(?<![\w-])--[a-z]|`sheetgen ", ast.unparse(call))
    ]
    assert naming == []


def test_only_the_facade_warns():
    assert [file for file, tree in TREES.items() if "warnings.warn(" in ast.unparse(tree)] == ["api/notes.py"]


@pytest.mark.parametrize("game", [game.id for game in sheetgen.list_games()])
def test_a_quoted_rule_that_is_not_there_is_an_error(game, write):
    rules = write("ours.yaml", f"game: {game}\nrules:\n  credit: Ours, with {{creation.nosuch}} points\n")
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.roll(game, rules=rules)
    (problem,) = raised.value.problems
    assert (problem.code, problem.values["path"], problem.line) == ("dangling-quote", "creation.nosuch", 3)


def test_a_character_stored_with_such_a_quote_still_opens(write):
    stored = "house_rules: [{name: ours, game: seacat, rules: {credit: '{creation.nosuch}'}}]"
    stats = "{strength: 2, endurance: 1, agility: 1, charisma: 1, aura: 1, thought: 1}"
    report = sheetgen.check(
        write("a.yaml", f"characters: [{{game: seacat, name: A, rules: [ours], stats: {stats}}}]\n{stored}")
    )
    assert [character.name for character in report.characters] == ["A"]
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.sheets(report.characters).pdf()
    assert raised.value.problems[0].code == "dangling-quote"
