"""Characters as Markdown and plain text."""

import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import sheetgen
from sheetgen.render.text.pasting import as_markdown_line, as_plain_line
from tests.characters import GAMES, changed, marked, someone
from tests.support import refused

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def written(tmp_path, characters, suffix=".txt"):
    sheetgen.save(characters, tmp_path / f"party{suffix}")
    return (tmp_path / f"party{suffix}").read_text("utf-8")


@pytest.mark.parametrize("suffix", [".md", ".txt"])
@pytest.mark.parametrize("game", GAMES)
def test_all_that_can_be_typed_is_shown(tmp_path, game, suffix):
    character, markers = marked(game, items=2)
    text = written(tmp_path, character, suffix)
    assert [key for key, marker in markers.items() if marker not in text] == []
    assert f"{markers['name']} ({markers['pronouns']})" in text
    assert "None" not in text


@pytest.mark.parametrize(
    ("game", "keys", "line"),
    [
        ("cat", {"now": {"lives": 2}, "overrides": {"lives": 9}}, "Lives: 2/9"),
        ("odd-cats", {"stats": {"str": 12, "nim": 9, "wrd": 8}, "now": {"stats": {"str": 7}}}, "STR: 7/12 · NIM: 9"),
        ("kittens", {"now": {"heart": 0}, "overrides": {"heart": 5}}, "Heart: 0/5"),
        ("seacat", {"now": {"life": 1}, "overrides": {"life": 6}}, "Life: 1/6"),
        ("seacat", {"items": ["Bell", "Cork"], "dropped": ["Bell"], "taken": ["Key"]}, "Items: Cork; Key"),
        ("cat", {"retired": True}, "Status: Retired"),
    ],
)
def test_play_is_applied(tmp_path, game, keys, line):
    assert line in written(tmp_path, someone(game, **keys))


def test_a_game_with_no_stat_block_of_its_own_shows_its_keys(tmp_path, toy, toy_templates):
    [hero] = sheetgen.roll("toy", seed=1)
    sheetgen.sheets(hero, sheetgen.Options(templates=toy_templates)).save(tmp_path / "toy.txt")
    text = (tmp_path / "toy.txt").read_text("utf-8").lower()
    assert hero["stats"] and all(f"{key}: {score}" in text for key, score in hero["stats"].items())


def test_a_game_from_a_file_has_stat_blocks_and_tokens(run, write, tmp_path):
    write(
        "moles.yaml",
        """
        id: moles
        title: Moles & *Voles*
        scores: {dig: {name: Dig, track: true}}
        numbers: {worms: {name: Worms, value: 2, track: unlimited}}
        derived: {depth: {name: Depth, formula: dig + 1}}
        picks: {job: {name: Job, table: jobs}}
        tables: {jobs: [{name: Scout, text: Smells rain.}]}
        items: [{name: Spade, damage: d6}]
        tracks: {mud: {name: Mud, boxes: 4}}
        """,
    )
    play = "now: {stats: {dig: 4}, worms: 5, mud: 1}, taken: [Acorn]"
    write("mo.yaml", f"{{name: Mo, stats: {{dig: 9}}, job: Scout, items: [Spade], {play}}}")
    for output in ("mo.txt", "mo.png --layout token"):
        assert run(f"print mo.yaml --game moles.yaml -o {output}").exit_code == 0
    assert (tmp_path / "mo.txt").read_text("utf-8").splitlines()[:7] == [
        "== Mo ==",
        "Game: Moles & *Voles*",
        "Dig: 4/9",
        "Worms: 5 · Depth: 10",
        "Mud: 1/4",
        "Job: Scout: Smells rain.",
        "Items: Spade (damage d6); Acorn",
    ]


@given(st.text("\\`*_[]()<>~|#&;:!.-+= \n1a@", min_size=1, max_size=12))
@example("<img src=x> &amp; [a](b) ![a](b) <a@b.example>")
@example("1. one")
@example("- - -")
def test_markdown_reads_back_as_the_same_text(text):
    tokens = MARKDOWN.parse(f"- {as_markdown_line(text)}")
    inside = [child for token in tokens for child in token.children or []]
    assert {child.type for child in inside} <= {"text"}
    assert len(tokens) <= 7
    assert "".join(child.content for child in inside).replace("\u200b", "") == " ".join(text.split())


def test_nobody_is_called_and_nothing_is_linked():
    typed = "@everyone hi@here <@123> https://a.example www.a.example me@a.example \x1b[2J"
    assert not re.search(r"@\w|[^\\]://|\w\.\w|\x1b", as_markdown_line(typed))
    assert re.findall(r"\w*@\w+|\x1b", as_plain_line(typed)) == ["me@a"]


def test_typed_text_is_escaped_once_and_only_in_markdown(tmp_path):
    cat = changed(someone("cat"), name="Tom & <b>*Jo*", notes="# One\n\n> two")
    assert "== Tom & <b>*Jo* ==" in written(tmp_path, cat)
    html = MARKDOWN.render(written(tmp_path, cat, ".md"))
    assert "<h2>Tom &amp; &lt;b&gt;*Jo*</h2>" in html
    assert "<li># One</li>\n<li>&gt; two</li>" in html
    assert "sheetgen-" not in html


def test_the_commands_agree_and_replace_only_their_own_files(run, tmp_path):
    for line in ["roll cat --seed 1 -o a.yaml", "roll cat --seed 1 -o a.txt", "print a.yaml -o b.txt"]:
        assert run(line).exit_code == 0
    assert run("export a.yaml -o c.txt").exit_code == 0
    assert len({(tmp_path / name).read_bytes() for name in ("a.txt", "b.txt", "c.txt")}) == 1
    assert run("check .").exit_code == 0
    assert run("roll cat --seed 2 -o a.txt").exit_code == 0
    (tmp_path / "a.txt").write_bytes(b"Mine\n" + (tmp_path / "a.txt").read_bytes())
    assert run("roll cat --seed 3 -o a.txt").exit_code == 1
    with refused("is-stat-blocks"):
        sheetgen.load(tmp_path / "b.txt")


@pytest.mark.parametrize("line", ["roll cat --mono", "roll cat --layout card", "roll cat --split", "blank cat"])
def test_what_needs_a_page_is_refused(run, line):
    assert run(f"{line} -o a.md").exit_code == 2
