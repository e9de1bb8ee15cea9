"""Events: one file of tables and players in, one stack of paper out."""

from collections.abc import Callable, Mapping
from pathlib import Path

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import Names, RuleSources, StrPath, one_or_many
from sheetgen.documents.options import Options
from sheetgen.events.packing import Packed, pack_event
from sheetgen.events.plan import PackPlan
from sheetgen.events.request import PackRequest
from sheetgen.events.roll_call import RollCall
from sheetgen.events.saved_characters import characters_file
from sheetgen.events.starter import event_schema, event_starter, signup_starter
from sheetgen.formats.content import confined_to

__all__ = [
    "PackPlan",
    "PackRequest",
    "Packed",
    "RollCall",
    "characters_file",
    "confined_to",
    "event_schema",
    "event_starter",
    "pack",
    "pack_event",
    "signup_starter",
]


def pack(
    event: StrPath,
    output: StrPath | None = None,
    options: Options | None = None,
    *,
    only: Names = (),
    reroll: Names = (),
    changed: bool = False,
    duplex: str | None = None,
    without: Names = (),
    spares: int | None = None,
    blanks: int | None = None,
    table_size: int | None = None,
    columns: Mapping[str, str] | None = None,
    lean: bool = False,
    log: bool = False,
    adventure: bool = False,
    seed: int | str | None = None,
    rules: RuleSources = (),
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Packed:
    """Everything for an event, written to `output` if that is given. New characters are saved beside the event.

    `only` and `reroll` name players or tables. `changed` leaves out what is as it was in the last pack; if that is
    everything, `pdf` is empty and nothing is written. `columns` gives the key for a heading of a sign-up sheet. The
    other arguments replace the keys at the top of the event.
    """
    request = PackRequest(
        options=options or Options(),
        only=one_or_many(only),
        reroll=one_or_many(reroll),
        changed=changed,
        duplex=duplex,
        without=one_or_many(without),
        spares=spares,
        blanks=blanks,
        table_size=table_size,
        columns=columns or {},
        lean=lean,
        log=log,
        adventure=adventure,
        seed=seed,
        rules=one_or_many(rules),
        force=force,
    )
    packed = pack_event(Path(event), None if output is None else Path(output), request, progress)
    warn_of(packed.notes)
    return packed
