"""Events: one file of tables and players in, one stack of paper out."""

from collections.abc import Callable

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import Names, RuleSources, StrPath
from sheetgen.documents.options import Options
from sheetgen.events.packing import Packed, pack_event, pack_upload, read_uploaded_event
from sheetgen.events.saved_characters import characters_file
from sheetgen.events.starter import event_schema, event_starter, signup_starter

__all__ = [
    "Packed",
    "characters_file",
    "event_schema",
    "event_starter",
    "pack",
    "pack_event",
    "pack_upload",
    "read_uploaded_event",
    "signup_starter",
]


def pack(
    event: StrPath,
    output: StrPath | None = None,
    options: Options | None = None,
    *,
    only: Names = (),
    reroll: Names = (),
    duplex: str | None = None,
    without: Names = (),
    spares: int | None = None,
    blanks: int | None = None,
    seed: int | str | None = None,
    rules: RuleSources = (),
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Packed:
    """Everything for an event, written to `output` if that is given. New characters are saved beside the event.

    `only` and `reroll` name players or tables. The other arguments replace the keys at the top of the event.
    """
    packed = pack_event(
        event,
        output,
        options,
        only=only,
        reroll=reroll,
        duplex=duplex,
        without=without,
        spares=spares,
        blanks=blanks,
        seed=seed,
        rules=rules,
        force=force,
        progress=progress,
    )
    warn_of(packed.notes)
    return packed
