"""Slots as the fields of a PDF form, each drawn exactly as on a flat sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheetgen.forms.typing_font import TypingFonts
from sheetgen.render.pages.blanks import Blank
from sheetgen.render.pages.filling import Filled
from sheetgen.render.pages.stamping import stampers
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.pdf.objects import RawObject, text_string
from sheetgen.render.style import MM
from sheetgen.render.templates.art import MARK_PEN
from sheetgen.render.templates.slots import MarkSlot, Slot, TextSlot
from sheetgen.render.text.fitting import FittedText

_READ_ONLY, _MULTILINE, _RADIO, _NO_SPELL_CHECK = 1, 1 << 12, 1 << 15, 1 << 22
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
_WIDGET = "/Type/Annot/Subtype/Widget/Border[0 0 0]/BS<</W 0>>"
_TICK_FONT = "/ZaDb<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
"""For viewers that are told to redraw every field. Without it, Poppler then shows no ticks."""


@dataclass(frozen=True)
class TextField:
    """`text` is the whole value, also where the slot shows only its start."""

    name: str
    label: str
    slot: TextSlot
    text: str
    read_only: bool = False


@dataclass(frozen=True)
class MarkField:
    """At most one of its marks is on. `marks` has them by the name of that state. A radio cannot be cleared."""

    name: str
    label: str
    marks: dict[str, MarkSlot]
    state: str
    radio: bool = False


class FormBuilder:
    """The fields of one builder. Call `close` before the builder finishes."""

    def __init__(self, builder: PdfBuilder) -> None:
        self._builder = builder
        self._fonts = TypingFonts(builder)
        self._fields: list[str] = []
        self._stamper_for = stampers(builder)
        self._mark_looks: dict[MarkSlot, tuple[str, str]] = {}

    def add_page(self, filled: Filled, fields: Sequence[TextField | MarkField]) -> Page:
        """Texts that no field takes are printed flat."""
        blank, texts = filled.blank, dict(filled.texts)
        page = self._builder.new_page(blank.arrangement.page)
        widgets: dict[Slot, str] = {}
        for field in fields:
            if isinstance(field, TextField):
                widgets[field.slot] = self._text(blank, field, texts.pop(field.slot, None))
            else:
                widgets.update(self._marks(blank, field))
        page.annotations += [widgets[slot] for slot in blank.slots if slot in widgets]
        flat = replace(filled, texts=list(texts.items()), marks=[])
        self._stamper_for(blank).stamp(page, flat, blank.arrangement.cells[0][0])
        return page

    def hide(self, page: Page, name: str, label: str, text: str) -> None:
        """Adds a field that is neither shown nor printed."""
        value = self._builder.file.add(RawObject(text_string(text)))
        entries = f"{_WIDGET}/F 2/Rect[0 0 0 0]/FT/Tx/Ff {_READ_ONLY}/V {value}/DV {value}/DA({self._fonts.default})"
        page.annotations.append(self._field(name, label, f"{entries}/AP<</N {self._look(1, 1, '')}>>"))

    def close(self) -> None:
        fonts = "".join(f"/{name} {font}" for name, font in self._fonts.by_name.items())
        fields = " ".join(self._fields)
        form = RawObject(f"<</Fields[{fields}]/DR<</Font<<{fonts}{_TICK_FONT}>>>>/DA({self._fonts.default})>>")
        self._builder.file.catalog["AcroForm"] = self._builder.file.add(form)

    def _text(self, blank: Blank, field: TextField, fitted: FittedText | None) -> str:
        box = field.slot.box
        roomy = box.rows > 1 or box.valign == "top" or (box.align == "left" and box.height > 2.4 * box.size)
        multiline = roomy or "\n" in field.text or bool(fitted and len(fitted.lines) > 1)
        flags = _NO_SPELL_CHECK | _MULTILINE * multiline | _READ_ONLY * field.read_only
        drawn = f"q 1 0 0 1 0 {box.height:.3f} cm {self._builder.text(fitted)} Q" if fitted else ""
        # Never shared between fields, since some programs redraw a field by rewriting this stream.
        look = self._look(box.width, box.height, f"/Tx BMC {drawn} EMC")
        value = text_string(field.text)
        entries = (
            f"{_widget(blank, field.slot)}/FT/Tx/Ff {flags}/Q {_ALIGNMENTS[box.align]}/V{value}/DV{value}"
            f"/DA({self._fonts.appearance(box, fitted, multiline)})/AP<</N {look}>>"
        )
        return self._field(field.name, field.label, entries)

    def _marks(self, blank: Blank, field: MarkField) -> dict[Slot, str]:
        def widget(state: str, mark: MarkSlot) -> str:
            on, off = self._looks_of(mark)
            drawn = state if state == field.state else "Off"
            return f"{_widget(blank, mark)}/AS/{drawn}/AP<</N<</{state} {on}/Off {off}>>>>"

        value = field.state or "Off"
        entries = f"/FT/Btn/Ff {_RADIO * field.radio}/V/{value}/DV/{value}/DA(/ZaDb 0 Tf 0 g)"
        if len(field.marks) == 1:
            ((state, mark),) = field.marks.items()
            return {mark: self._field(field.name, field.label, entries + widget(state, mark))}
        parent = self._builder.file.add(source := RawObject(""))
        kids: dict[Slot, str] = {}
        for state, mark in field.marks.items():
            label = text_string(f"{mark.label}: {mark.item}")
            kids[mark] = self._builder.file.add(RawObject(f"<<{widget(state, mark)}/TU{label}/Parent {parent}>>"))
        source.text = _named(field.name, field.label, f"{entries}/Kids[{' '.join(kids.values())}]")
        self._fields.append(parent)
        return kids

    def _looks_of(self, mark: MarkSlot) -> tuple[str, str]:
        """On and off. The page itself has the art for off."""
        if mark not in self._mark_looks:
            width, height = mark.size[0] * MM, mark.size[1] * MM
            scale = f"{width / mark.view[0]:.4f} 0 0 {-height / mark.view[1]:.4f} 0 {height:.3f} cm"
            art = self._builder.vector(mark.art, mark.view, MARK_PEN)
            self._mark_looks[mark] = self._look(width, height, f"q {scale} {art} Q"), self._look(width, height, "")
        return self._mark_looks[mark]

    def _look(self, width: float, height: float, operators: str) -> str:
        entries = f"/Subtype/Form/BBox[0 0 {width:.3f} {height:.3f}]/Resources {self._builder.resources}"
        return self._builder.file.add(RawObject.stream(operators.encode("latin-1"), entries))

    def _field(self, name: str, label: str, entries: str) -> str:
        self._fields.append(self._builder.file.add(RawObject(_named(name, label, entries))))
        return self._fields[-1]


def _named(name: str, label: str, entries: str) -> str:
    return f"<</T{text_string(name)}/TU{text_string(label)}{entries}>>"


def _widget(blank: Blank, slot: Slot) -> str:
    (width, height), scale, rect = blank.arrangement.page, blank.laid_out.scale, blank.slot_rects[slot]
    left, top = (width / 2 + (rect.left - width / 2) * scale) * MM, (height / 2 - (rect.top - height / 2) * scale) * MM
    right, bottom = left + slot.size[0] * scale * MM, top - slot.size[1] * scale * MM
    return f"{_WIDGET}/F 4/Rect[{left:.3f} {bottom:.3f} {right:.3f} {top:.3f}]"
