"""Writes docs/rulings.md from the games' own data."""

from collections.abc import Iterator
from pathlib import Path

from sheetgen.games import all_games, ruleset_for

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rulings.md"
INTRODUCTION = """# Rulings

Everything here is marked † on paper, so that it never passes for the author's. A *ruling* is sheetgen's own, and
*borrowed* comes from another edition or a related game. Names, looks and other flavour are sheetgen's throughout.
[House rules](house-rules.md) can change any of it. `make gallery` writes this page from the games' data."""


def lines() -> Iterator[str]:
    yield INTRODUCTION
    for game in all_games():
        yield f"\n## {game.title}\n\n| Origin | Rule |\n|---|---|"
        usual = ruleset_for(game).plain_rules["rulings"]
        yield from (f"| {ruling['origin'].capitalize()} | {ruling['text']} |" for ruling in usual.values())
        for name, option in game.rule_options().items():
            for key, ruling in ruleset_for(game, [option]).plain_rules["rulings"].items():
                if key in option.rules.get("rulings", {}):
                    yield f"| {ruling['origin'].capitalize()}, with `{name}` | {ruling['text']} |"


def page() -> str:
    return "\n".join(lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
