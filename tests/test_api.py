"""The shapes in which the public functions take their arguments."""

import inspect
import typing

import pytest

import sheetgen
from tests.storage.samples import NETTLE, picture


class OwnPath:
    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return str(self.path)


def classes_in(hint):
    if isinstance(hint, list) or typing.get_args(hint):
        return {found for inner in typing.get_args(hint) or hint for found in classes_in(inner)}
    return {hint} if inspect.isclass(hint) else set()


@pytest.mark.parametrize("name", [name for name in sheetgen.__all__ if inspect.isfunction(getattr(sheetgen, name))])
def test_signatures_name_only_public_types(name):
    used = classes_in([*typing.get_type_hints(getattr(sheetgen, name)).values()])
    assert {each.__name__ for each in used if each.__module__.startswith("sheetgen")} <= {*sheetgen.__all__}


def test_one_rule_needs_no_list(write):
    assert sheetgen.roll("odd-cats", rules="gentle")[0]["rules"] == ["gentle"]
    assert sheetgen.load(write("nettle.yaml", NETTLE), rules="gentle")[0]["rules"] == ["gentle"]


def test_any_path_like_is_a_path(write, tmp_path):
    rules = OwnPath(write("ours.yaml", "game: seacat\nrules: {creation: {points: 9}}"))
    face, saved = OwnPath(write("me.png", picture())), OwnPath(tmp_path / "hero.yaml")
    (hero,) = sheetgen.roll("seacat", rules=rules, choices={"portrait": face})
    sheetgen.save(hero, saved)
    (hero,) = sheetgen.load(saved, rules=[rules])
    assert (sum(hero["stats"].values()), hero["portrait"]) == (9, "me.png")


def test_a_tuple_of_choices_is_a_list():
    (hero,) = sheetgen.roll("seacat", seed=1, choices={"skills": ("Navigation", "Oldtech")})
    assert hero["skills"][:2] == ["Navigation", "Oldtech"]


def test_a_file_name_is_not_taken_for_characters():
    with pytest.raises(sheetgen.UsageError, match=r"“party\.yaml” is not a character.*sheetgen\.load"):
        sheetgen.sheets("party.yaml")


def test_nothing_is_saved_that_could_not_be_read_again(tmp_path):
    with pytest.raises(sheetgen.SheetgenError, match="no characters to save"):
        sheetgen.save([], tmp_path / "nobody.yaml")
    with pytest.raises(sheetgen.SheetgenError, match="no such file"):
        sheetgen.roll("cat", choices={"portrait": tmp_path / "lost.png"})


def test_pages_never_replace_a_players_picture(write, toy, toy_templates):
    face = write("me.png", picture())
    printout = sheetgen.sheets(
        sheetgen.roll("toy", choices={"portrait": face}), sheetgen.Options(templates=toy_templates)
    )
    with pytest.raises(sheetgen.SheetgenError, match="one of the files being read"):
        printout.save(face, force=True)
