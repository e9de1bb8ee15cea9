import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import sheetgen
from sheetgen.documents import finished, sheets
from sheetgen.documents.pieces import Piece
from sheetgen.documents.views import design_for
from sheetgen.render import cache_folder
from sheetgen.render.layout import cache, laying_out, workers
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.laying_out import LayoutQueue, lay_out
from sheetgen.render.text.fonts import HAND, bundled
from tests.characters import someone
from tests.pages import all_text


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty cache, and no memory of earlier pages."""
    monkeypatch.setenv("SHEETGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(laying_out._IN_MEMORY, "recall", lambda key: None)
    return tmp_path / "cache"


def document(text="Moth", css="", pages=1):
    body = f'<p style="font-family:{bundled(HAND).family};{css}">{text}</p>'
    return HtmlDocument("Test", body, "@page{size:50mm;margin:5mm}", fonts=[bundled(HAND)], pages=pages, cacheable=True)


def job(*arguments, **choices):
    return document(*arguments, **choices).job()


def test_a_second_run_gives_the_same_bytes_without_weasyprint_and_leaves_no_litter(tmp_path, folder):
    script = """
import sys, sheetgen
sheetgen.sheets(sheetgen.roll("cat", 2, seed=1)).save(sys.argv[1])
print("weasyprint" in sys.modules)
"""
    (temp := tmp_path / "temp").mkdir()
    environment = os.environ | {"TMPDIR": str(temp)}
    said = [
        subprocess.check_output([sys.executable, "-c", script, tmp_path / name], env=environment).strip()
        for name in ("cold.pdf", "warm.pdf")
    ]
    assert said == [b"True", b"False"]
    assert (tmp_path / "cold.pdf").read_bytes() == (tmp_path / "warm.pdf").read_bytes()
    assert not list(temp.iterdir())


def test_a_deck_printed_before_needs_no_game_to_be_loaded(tmp_path, folder):
    def printed(**environment):
        command = [sys.executable, "-X", "importtime", "-m", "sheetgen", "cards", "seacat", "--calibrate"]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True)
        path = tmp_path / done.stdout.strip()
        assert "long edge" in done.stderr
        return "pydantic" in done.stderr, path.name, path.read_bytes(), path.unlink()

    first, again = printed(LC_ALL="en_GB.UTF-8"), printed(LC_ALL="en_GB.UTF-8")
    assert (first[0], again[0]) == (True, False) and first[1:] == again[1:]


def test_a_finished_pdf_is_kept_only_for_its_own_paper_options_and_installation(folder, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    finished.store_finished({"mono": False}, kept := finished.Finished("deck", "Cut it.", b"%PDF\n"))
    assert (finished.load_finished({"mono": False}), finished.load_finished({"mono": True})) == (kept, None)
    with monkeypatch.context() as updated:
        updated.setattr(finished, "_installation", list)
        assert finished.load_finished({"mono": False}) is None
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert finished.load_finished({"mono": False}) is None


def test_a_deck_follows_the_files_that_it_names(run, folder, overriding):
    for word in "Before", "After":
        options = overriding({"cards/knacks.html.j2": f"<!--card 1 x--><p>{word}</p><!--/card-->"})
        design_for.cache_clear()
        run("cards toy -o deck.pdf --templates", options.templates)
        assert all_text(Path("deck.pdf").read_bytes()) == word


def test_a_complaint_is_kept_with_the_page(folder, monkeypatch):
    first = lay_out(job(css="no-such-property:1"))
    monkeypatch.delattr(laying_out, "_run_here")
    second = lay_out(job(css="no-such-property:1"))
    assert (second.rendered.pdf, second.notes) == (first.rendered.pdf, first.notes) and len(first.notes) == 1


def test_the_key_follows_the_fonts_and_libraries_and_not_their_place(tmp_path, monkeypatch):
    usual = job()
    [font] = usual.fonts
    (tmp_path / "moved.ttf").write_bytes(Path(font.path).read_bytes())
    (tmp_path / "changed.ttf").write_bytes(Path(font.path).read_bytes() + b"\0")
    moved, changed = (
        replace(usual, fonts=(font._replace(path=str(file)),)) for file in sorted(tmp_path.iterdir())[::-1]
    )
    assert cache.key_of(moved) == cache.key_of(usual)
    keys = {cache.key_of(each) for each in (usual, changed, job("Other"), replace(usual, tagged=True))}
    monkeypatch.setattr(cache, "versions", lambda: {"weasyprint": "99"})
    assert len(keys | {cache.key_of(usual)}) == 5


@pytest.mark.parametrize(
    "damage",
    [
        lambda content, other: b"",
        lambda content, other: content[:-40],
        lambda content, other: content.replace(b"MediaBox", b"MediaFox"),
        lambda content, other: other,
    ],
)
def test_a_damaged_entry_is_made_again(folder, damage):
    whole = lay_out(job())
    [entry] = folder.iterdir()
    content = entry.read_bytes()
    lay_out(job("Other"))
    entry.write_bytes(damage(content, next(file for file in folder.iterdir() if file != entry).read_bytes()))
    again = lay_out(job())
    assert (again.rendered.pdf, again.pages, entry.read_bytes()) == (whole.rendered.pdf, 1, content)


def test_a_folder_that_cannot_be_written_or_is_off_changes_nothing(folder, monkeypatch, tmp_path):
    folder.write_text("a file, where the folder should be")
    unwritable = lay_out(job()).rendered.pdf
    monkeypatch.setenv("SHEETGEN_CACHE", "off")
    monkeypatch.chdir(tmp_path)
    assert lay_out(job()).rendered.pdf == unwritable and list(tmp_path.iterdir()) == [folder]


def test_two_writers_leave_one_whole_entry(folder):
    laid_out, key = lay_out(job()), cache.key_of(job())
    with ThreadPoolExecutor(4) as threads:
        read = list(threads.map(lambda _: cache.store(key, laid_out) or cache.load(key), range(40)))
    assert {each.rendered.pdf for each in read} == {laid_out.rendered.pdf} and len(list(folder.iterdir())) == 1


def test_what_was_used_longest_ago_makes_room_and_other_files_stay(folder, monkeypatch):
    laid_out, keys = lay_out(job()), [letter * 64 for letter in "abc"]
    [entry] = folder.iterdir()
    monkeypatch.setattr(cache_folder, "SIZE_LIMIT", 2 * entry.stat().st_size)
    entry.rename(folder / "mine.pdf")
    for time, key in enumerate(keys[:2]):
        cache.store(key, laid_out)
        os.utime(folder / f"{key}.pages", (time, time))
    cache.load(keys[0])
    cache.store(keys[2], laid_out)
    assert sorted(file.name[0] for file in folder.iterdir()) == ["a", "c", "m"]


def test_nothing_of_a_character_is_stored(folder, overriding, write):
    luna = someone("toy", name="Luna 🐈")
    for options in overriding({}), overriding({}, large_print=True), overriding({}, tagged=True):
        sheetgen.sheets(luna, options).pdf()
        sheetgen.handout("toy", options, party=luna).pdf()
    event = "{title: Lunacy, game: toy, tables: [{players: [{name: Lunatic, set: {name: Luna}}]}]}"
    sheetgen.pack(write("club.yaml", event), None, overriding({}))
    stored = [all_text(cache.load(entry.stem).rendered.pdf) for entry in folder.iterdir()]
    assert len(stored) > 3 and not [text for text in stored if "Luna" in text]


def test_a_second_pack_runs_no_template_of_a_handout_under_the_same_shipped_rules(folder, write, monkeypatch):
    made, make = [], Piece.document
    monkeypatch.setattr(Piece, "document", lambda piece: made.append(piece.kind) or make(piece))
    write("ours.yaml", "{name: Ours, game: kittens, rules: {}, notes: [No dogs]}")

    def packed(rules=""):
        made.clear()
        parts = "handout: false, party: false, sheets: false, tents: false, cards: false"
        table = f"{{players: [Sam], rules: [{rules}], {parts}}}"
        event = f"{{title: Club, game: kittens, seed: 1, cover: false, register: false, tables: [{table}]}}"
        return sheetgen.pack(write(f"club-{rules}.yaml", event)).pdf, "players" in made

    first, was_made = packed()
    assert was_made and packed() == (first, False)
    assert [packed(rules)[1] for rules in ("gentle", "gentle", "ours.yaml", "ours.yaml")] == [True, False, True, True]


def in_a_queue(*jobs):
    with LayoutQueue() as queue:
        for each in jobs:
            queue.add(each)
        return queue.results()


def test_a_worker_gives_the_same_pages_and_leaves_faults_to_be_reported(folder, monkeypatch):
    monkeypatch.setattr(workers, "spare_cores", lambda: 1)
    helpers = workers.Workers()
    try:
        helpers.start(1)
        helpers.add(0, job())
        helpers.add(1, job(pages=2))
        results = dict(helpers._finished.get(timeout=120)[::2] for _ in range(2))
    finally:
        helpers.stop()
    assert (results[0].rendered.pdf, results[1]) == (lay_out(job()).rendered.pdf, None)
    with pytest.raises(sheetgen.SheetgenError) as raised:
        in_a_queue(job(), job(pages=2))
    assert raised.value.problems[0].code == "too-many-pages"


def test_the_work_is_done_when_no_worker_can_start(folder, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "spare_cores", lambda: 1)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    assert [all_text(each.rendered.pdf) for each in in_a_queue(*map(job, "abcd"))] == list("abcd")


def test_nobody_waits_for_a_worker_that_has_ended(folder, monkeypatch):
    monkeypatch.setattr(workers, "spare_cores", lambda: 1)
    monkeypatch.setattr(workers, "_START", "pass")
    monkeypatch.setattr(workers, "_JOBS_WORTH_A_WORKER", 1)
    with LayoutQueue() as queue:
        queue.add(job("never seen before"))
        [(_process, feeder)] = queue._workers._running
        feeder.join()
        assert queue.has_jobs and not queue.is_at_work


def test_a_run_that_is_filled_ahead_gives_the_same_bytes(monkeypatch):
    party = sheetgen.roll("cat", 3, seed=1)
    plainly = sheetgen.sheets(party, layout="tent").pdf()
    monkeypatch.setattr(sheets, "LONG_RUN", 2)
    monkeypatch.setattr(LayoutQueue, "is_at_work", True)
    assert sheetgen.sheets(party, layout="tent").pdf() == plainly
