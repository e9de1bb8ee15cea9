"""Reading what a pack did."""

from sheetgen.core.translator import translator


def codes(packed):
    return [each.code for each in packed.notes]


def note_of(packed, code):
    [found] = [each for each in packed.notes if each.code == code]
    return found


def by_player(packed):
    return {each.seat.id: each.character for each in packed.roll_call.seated}


def uids(packed):
    return {player: character["uid"] for player, character in by_player(packed).items()}


def seating(packed):
    return {table.name: [seat.id for seat in table.players] for table in packed.plan.event.tables}


def pieces(packed):
    return [(bundle.owner(translator()), piece.kind) for bundle in packed.plan.bundles for piece in bundle.pieces]
