"""Seating a list, late changes, lean packs and the commands on the cover. No page is laid out here."""

import shlex

import pytest

import sheetgen
from sheetgen.api.events import PackRequest, pack_event
from sheetgen.events.commands import commands_for
from sheetgen.events.packing import plan_event
from tests.events.packs import codes, pieces, seating
from tests.support import refused


def names(count):
    return [f"P{number}" for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("count", "size", "sizes"), [(18, 6, [6, 6, 6]), (13, 6, [5, 4, 4]), (7, 6, [4, 3]), (2, 9, [2])]
)
def test_a_list_is_seated_evenly_and_in_order(club, count, size, sizes):
    tables = seating(club(top={"players": names(count)}, table_size=size))
    assert [len(players) for players in tables.values()] == sizes
    assert [player for players in tables.values() for player in players] == names(count)


def test_those_with_no_table_first_fill_the_tables_of_their_game(write):
    rows = "Table,Game,Player\nA,cat,Sam\nB,seacat,Jo\n,cat,Lee\n,cat,Kit\n,cat,Ada\n,Odd Cats,Ben\n"
    event = plan_event(write("club.csv", rows), PackRequest(table_size=3)).event
    assert {table.name: [seat.id for seat in table.players] for table in event.tables} == {
        "Table A": ["Sam", "Lee"],
        "Table B": ["Jo"],
        "Table 1": ["Kit", "Ada"],
        "Table 2": ["Ben"],
    }


def test_a_late_change_moves_nobody_else(club):
    club(names(6), table_size=3)
    late = club([*names(6)[1:], "Kit", "Ada"], table_size=3, changed=True)
    assert seating(late) == {"Table 1": ["P2", "P3", "Kit"], "Table 2": ["P4", "P5", "P6"], "Table 3": ["Ada"]}
    assert "table-opened" in codes(late)


def test_a_column_can_be_told_what_it_means(write):
    path = write("club.csv", "Name,Child,Plays,Larg print\nMum,Sam,cat,?\n")
    columns = {"child": "player", "Plays": "game", "Larg print": "none"}
    [seat] = plan_event(path, PackRequest(columns=columns)).event.seats
    assert (seat.player, seat.ruleset.id) == ("Sam", "cat")
    for code, wrong in (("no-such-column", {"Kid": "player"}), ("unknown-column-key", {"Child": "age"})):
        with refused(code):
            plan_event(path, PackRequest(columns=wrong))
    with refused("options-clash"):
        plan_event(write("club.yaml", "game: cat\nplayers: [Sam]"), PackRequest(columns=columns))


def test_only_what_changed_is_printed(club, saved, tmp_path):
    top = {"tents": True}
    assert "no-last-pack" in codes(club(["Sam", "Lee"], ["Ada"], top=top, changed=True))
    late = club(["Sam", "Lee", "Kit"], ["Ada"], top=top, changed=True)
    assert pieces(late) == [("Referee", "party"), ("Kit", "sheet"), ("Kit", "players"), ("Kit", "tent")]
    sheetgen.record(saved, "Ada", "note", "Found a feather")
    nothing = club(["Sam", "Lee", "Kit"], ["Ada"], top=top, changed=True, output=tmp_path / "late.pdf")
    assert (nothing.pdf, nothing.files) == (b"", [])
    sheetgen.record(saved, "Ada", "take", "Feather")
    assert pieces(club(["Sam", "Lee", "Kit"], ["Ada"], top=top, changed=True)) == [
        ("Referee", "party"),
        ("Ada", "sheet"),
    ]


def test_a_player_who_changes_table_gets_pages_with_its_label(club):
    club(["Sam", "Lee"], ["Ada"])
    for tables in ((["Sam"], ["Ada", "Lee"]), (["Sam", "Lee"], ["Ada"])):
        late = club(*tables, changed=True)
        assert {owner for owner, _ in pieces(late)} == {"Referee", "Lee"} and "player-moved" in codes(late)


def test_a_walk_in_is_not_printed_twice_and_a_leaf_is_printed_whole(club, saved):
    club(["Sam"], duplex="long-edge")
    club(["Sam", "Kit"], duplex="long-edge", only=["Kit"])
    sheetgen.record(saved, "Sam", "take", "Feather")
    late = club(["Sam", "Kit"], duplex="long-edge", changed=True)
    assert pieces(late) == [("Referee", "party"), ("Sam", "sheet"), ("Sam", "players")]


def test_lean_shares_what_it_can_except_with_large_print(club):
    packed = club(["Sam", {"name": "Maya", "large_print": True}], top={"tents": True}, lean=True)
    assert pieces(packed) == [
        *(("Referee", kind) for kind in ("referee", "party", "players")),
        *(("Sam", kind) for kind in ("sheet", "small-tent")),
        *(("Maya", kind) for kind in ("sheet", "players", "tent")),
    ]


def test_an_adventure_outlasts_late_changes(club, toy):
    def seeds(*tables, **top):
        packed = club(*tables, top={"game": "toy", "seed": None, "adventure": True, **top})
        found = ((bundle, piece) for bundle in packed.plan.bundles for piece in bundle.pieces)
        return {bundle.table.name: piece.adventure_seed for bundle, piece in found if piece.kind == "adventure"}

    a, b = {"name": "A", "players": ["Sam"]}, {"name": "B", "players": ["Lee"]}
    first = seeds(a, b)
    assert len(set(first.values())) == 2
    assert seeds({"name": "C", "adventure": False}, b | {"players": ["Kit", "Lee"]}, a) == first
    assert seeds(a, b, date="May") != first


def test_the_covers_command_repeats_every_option(write, run, tmp_path, no_pages):
    (tmp_path / "club").mkdir()
    path = write("club/sign ups.csv", "Child’s name,Game\nSam O'Neil,Odd Cats\n")
    house = write("ours.yaml", "game: odd-cats\nrules: {creation: {hp_dice: d6+10}}")
    request = PackRequest(
        options=sheetgen.Options(paper="letter", mono=True),
        rules=["gentle", house],
        columns={"Child’s name": "player"},
        duplex="short-edge",
        without=["tents"],
        table_size=4,
        spares=0,
        lean=True,
    )
    commands = commands_for(pack_event(path, None, request).plan.event, request, path.parent)
    assert shlex.split(" ".join([*commands.pack, "--only", commands.player])) == [
        *("sheetgen", "pack", "sign ups.csv", "--rules", "gentle", "--rules", "../ours.yaml"),
        *("--column", "Child’s name=player", "--paper", "letter", "--mono", "--duplex", "short-edge", "--lean"),
        *("--table-size", "4", "--spares", "0", "--without", "tents", "--only", "Sam O'Neil"),
    ]
