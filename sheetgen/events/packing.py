"""Making an event's pack: plan it, make its pages, and then save them with its new characters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, UsageError, error
from sheetgen.documents.pages_for_packs import LayoutQueue, Progress
from sheetgen.documents.printable import files_of_pdf
from sheetgen.events.commands import Commands, commands_for
from sheetgen.events.cover import paper_needed
from sheetgen.events.last_pack import read_last_pack, remember
from sheetgen.events.plan import PackPlan, plan_pack
from sheetgen.events.request import PackRequest
from sheetgen.events.roll_call import RollCall, Status
from sheetgen.events.saved_characters import read_saved, refuse_if_played, save_new
from sheetgen.events.stack import stack_pdf
from sheetgen.events.stages import Stages
from sheetgen.formats.content import read_bytes
from sheetgen.formats.pictures import files_behind
from sheetgen.storage.writing import plan_writing


@dataclass(frozen=True)
class Packed:
    """A pack's `pdf`, the `characters` in it, `advice` on printing it, and the `files` that were written.

    `kept`, `new` and `waiting` are the characters of the players who came back, who are new, and who are away.
    """

    pdf: bytes = field(repr=False)
    characters: Sequence[Character]
    advice: str
    plan: PackPlan = field(repr=False)
    files: Sequence[Path] = ()
    notes: Sequence[Problem] = ()

    @property
    def roll_call(self) -> RollCall:
        return self.plan.roll_call

    @property
    def kept(self) -> list[Character]:
        return self._characters_of("kept", "brought")

    @property
    def new(self) -> list[Character]:
        return self._characters_of("new")

    @property
    def waiting(self) -> list[Character]:
        return list(self.roll_call.waiting)

    def _characters_of(self, *statuses: Status) -> list[Character]:
        return [each.character for each in self.roll_call.players(*statuses)]


def plan_event(event: Path, request: PackRequest | None = None) -> PackPlan:
    """What packing this file would give. With no seed in it or among its characters, new ones differ each time."""
    saved, last = read_saved(event).characters, read_last_pack(event)
    return plan_pack(str(event), read_bytes(event), event.parent, request or PackRequest(), saved, last)


def pack_event(event: Path, output: Path | None, request: PackRequest, progress: Progress | None = None) -> Packed:
    """Nothing is written until every page is made, so `progress` may raise to stop it."""
    if output is not None and output.suffix.lower() not in (".pdf", ".png"):
        message, hint = "a pack cannot be written to {name}", "End the name in .pdf or .png."
        raise UsageError(error("bad-pack-suffix", message, name=output.name, hint=hint))
    content, saved, stages = read_bytes(event), read_saved(event), Stages(progress)
    with _queue_for(request) as queue:
        last = read_last_pack(event)
        plan = plan_pack(str(event), content, event.parent, request, saved.characters, last, stages.go_on)
        if not request.force:
            refuse_if_played(saved.characters, plan.assigned)
        commands = None if request.self_contained else commands_for(plan.event, request, event.parent)
        packed = _packed(plan, request, commands, queue, stages)
    pages = files_of_pdf(packed.pdf, output) if output and packed.pdf else {}
    inputs = [event, *plan.event.inputs, *plan.assigned.inputs, *files_behind(plan.everyone)]
    writing = plan_writing(pages, force=request.force, inputs=inputs)
    notes = [*saved.notes, *packed.notes, *save_new(saved, plan.assigned, writing, request.force)]
    notes += remember(event, plan.to_remember)
    return replace(packed, files=[*pages, *([saved.path] if plan.assigned.new else [])], notes=notes)


def pack_content(
    name: str, content: bytes, request: PackRequest, saved: Sequence[Character] = (), progress: Progress | None = None
) -> Packed:
    """The pack of an event that is in no folder. It follows no path and writes nothing."""
    request, stages = replace(request, self_contained=True), Stages(progress)
    with _queue_for(request) as queue:
        return _packed(plan_pack(name, content, None, request, saved, None, stages.go_on), request, None, queue, stages)


def _queue_for(request: PackRequest) -> LayoutQueue:
    """A whole pack has pages that are in no cache, so a worker gets ready while the characters are rolled."""
    queue = LayoutQueue()
    if not (request.only or request.changed):
        queue.get_ready()
    return queue


def _packed(
    plan: PackPlan, request: PackRequest, commands: Commands | None, queue: LayoutQueue, stages: Stages
) -> Packed:
    event = plan.event
    if not plan.bundles:
        return Packed(b"", [], "Nothing has changed since the last pack.", plan, notes=plan.notes)
    printed = [bundle.character for bundle in plan.bundles if bundle.character]
    attached = plan.everyone if request.self_contained and plan.is_whole else printed
    (pdf, notes), sizes = stack_pdf(plan, attached, commands, queue, stages)
    sides = f"on both sides, flipping on the {event.duplex.replace('-', ' ')}" if event.duplex else "on one side"
    advice = f"Print {sides}, at actual size (not “fit to page”). It takes {paper_needed(sizes, event.duplex)}."
    return Packed(pdf, plan.characters, advice, plan, notes=[*plan.notes, *notes])
