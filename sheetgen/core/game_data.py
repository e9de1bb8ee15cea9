"""The YAML that ships with a game."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from sheetgen.core.house_rules import HouseRules

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load_data(path: Path) -> dict[str, Any]:
    """A shipped file, with every key as text so that house rules meet it however they were written."""
    data: dict[str, Any] = _with_text_keys(yaml.load(path.read_bytes(), _LOADER))
    return data


def base_rules(folder: Path) -> dict[str, Any]:
    parts = {part: folder / f"{part}.yaml" for part in ("flavour", "foes")}
    return load_data(folder / "rules.yaml") | {part: load_data(path) for part, path in parts.items() if path.exists()}


def rule_options(folder: Path) -> dict[str, HouseRules]:
    files = (load_data(path) for path in sorted(folder.glob("options/*.yaml")))
    return {
        file["name"]: HouseRules(file["name"], file["game"], file["rules"], file["about"], built_in=True)
        for file in files
    }


def _with_text_keys(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _with_text_keys(value) for key, value in data.items()}
    return [_with_text_keys(item) for item in data] if isinstance(data, list) else data
