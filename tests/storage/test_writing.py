"""Nobody's work is lost."""

import errno
from pathlib import Path

import pytest

import sheetgen
from sheetgen.storage import writing
from sheetgen.storage.saving import serialize
from sheetgen.storage.spool import LongFile
from sheetgen.storage.writing import safe_names, write_files
from tests.storage.samples import NETTLE, SUFFIXES, read


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_untouched_file_is_replaced_and_an_edited_one_is_backed_up(suffix, tmp_path):
    path = tmp_path / f"party{suffix}"
    first, second = (serialize(read("a.yaml", f"{NETTLE}player: {player}"), suffix) for player in ("Ann", "Bo"))
    write_files({path: first})
    assert write_files({path: second}) == []
    for number in (1, 2):
        path.write_bytes(edited := path.read_bytes() + b"\n" * number)
        with pytest.raises(sheetgen.SheetgenError) as caught:
            write_files({tmp_path / "other.yaml": b"", path: first})
        assert [each.code for each in caught.value.problems] == ["output-was-edited"]
        assert not (tmp_path / "other.yaml").exists()
        write_files({path: first}, force=True)
        assert (tmp_path / f"party.backup-{number}{suffix}").read_bytes() == edited
    assert [each["player"] for each in sheetgen.load(tmp_path)] == ["Ann"]


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_failure_half_way_changes_nothing(failure, tmp_path, monkeypatch):
    paths = [tmp_path / "a.yaml", tmp_path / "b.yaml"]
    write_files(dict.fromkeys(paths, b"old"))
    before = contents(tmp_path)

    def write(path, content, like):
        path.write_bytes(b"".join(content)[:2])
        if like == paths[1]:
            raise failure

    monkeypatch.setattr(writing, "_write", write)
    with pytest.raises((KeyboardInterrupt, sheetgen.SheetgenError)):
        write_files(dict.fromkeys(paths, b"new"))
    assert contents(tmp_path) == before


def test_output_never_goes_onto_an_input(run):
    Path("a.yaml").write_text(NETTLE)
    result = run("export a.yaml -o ./a.yaml --force")
    assert (result.exit_code, Path("a.yaml").read_text()) == (1, NETTLE)


def test_names_neither_leave_the_folder_nor_collide():
    names = ["../../x", "C:\\x", "Tom", "TOM", "tom 2", "NUL", "...", "🐈", "Мурка", "é" * 300]
    stems = ["x", "c-x", "tom", "tom-2", "tom-2-2", "nul_", "unnamed", "unnamed-2", "мурка", "é" * 40]
    assert safe_names(names) == stems


def test_a_file_too_long_to_hold_is_written_and_guarded_as_any_other(tmp_path, monkeypatch):
    monkeypatch.setattr("sheetgen.storage.spool._PIECE", 7)
    page, path = b"<p>Tom</p>" * 50, tmp_path / "long.html"
    write_files({path: LongFile([page, page]), tmp_path / "short.html": page * 2})
    assert path.read_bytes() == (tmp_path / "short.html").read_bytes()
    assert write_files({path: LongFile([page])}) == []
    path.write_bytes(edited := path.read_bytes().replace(b"Tom", b"Tim", 1))
    assert [backup.read_bytes() for backup in write_files({path: LongFile([page])}, force=True)] == [edited]
