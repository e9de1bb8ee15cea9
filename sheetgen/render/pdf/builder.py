"""A PDF under assembly. Whatever is drawn twice is stored once."""

from __future__ import annotations

import io
import zlib
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    RectangleObject,
    StreamObject,
    TextStringObject,
)

from sheetgen.core.problems import Problem
from sheetgen.formats.pdf_reading import PAGE_DATA
from sheetgen.render.character_view import Photo
from sheetgen.render.layout.html_document import LANGUAGE, PRODUCER
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pdf.lettering import SHAPED_MARGIN, PlainLettering, is_plain, lay_out_shaped
from sheetgen.render.pdf.objects import RawObject, dictionary, reference
from sheetgen.render.pdf.outline import add_outline
from sheetgen.render.pdf.vectors import to_operators
from sheetgen.render.rendered import Rendered
from sheetgen.render.style import MM, Size
from sheetgen.render.text.fitting import FittedText

# Every file of a split run takes the same blank.
_compressed = lru_cache(maxsize=1024)(zlib.compress)


@dataclass
class Page:
    """`operators` draw in points from the bottom left. `size` is in millimetres."""

    size: Size
    operators: list[str] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    """The depth, from 0, and the title of each entry that leads here."""
    annotations: list[IndirectObject] = field(default_factory=list)
    """In tab order."""


class PdfBuilder:
    """The drawing methods return operators, for any page of this builder."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.pages: list[Page] = []
        self.writer = PdfWriter()
        self._xobjects = DictionaryObject()
        self._resources = dictionary(XObject=self._xobjects)
        self.resources = self.add(self._resources)
        """What the operators of the drawing methods refer to."""
        self._drawn: dict[Hashable, str] = {}
        self._readers: dict[bytes, PdfReader] = {}
        self._notes: dict[Problem, None] = {}
        self._lettering = PlainLettering()
        self._shaped: list[FittedText] = []

    def new_page(self, size: Size) -> Page:
        self.pages.append(Page(size))
        return self.pages[-1]

    def add_pages(self, laid_out: LaidOut) -> list[Page]:
        added = []
        for index, source in enumerate(self._reader(laid_out.pdf).pages):
            added.append(self.new_page((float(source.mediabox.width) / MM, float(source.mediabox.height) / MM)))
            added[-1].operators.append(self.page_of(laid_out, index))
        return added

    def page_of(self, laid_out: LaidOut, index: int = 0) -> str:
        """Draws one of its pages."""
        key = laid_out.pdf, index
        if key not in self._drawn:
            self._drawn[key] = self._name(self._page_as_form(self._reader(laid_out.pdf).pages[index]))
            self._notes |= dict.fromkeys(laid_out.notes)
        return self._drawn[key]

    def vector(self, fragment: str, view: Size, pen: float) -> str:
        """Draws an SVG fragment in its own coordinates, clipped to `view`."""
        key = fragment, view, pen
        if (drawn := self._drawn.get(key)) is None:
            form = self.form(to_operators(fragment, pen).encode(), (0, 0, *view), DictionaryObject())
            drawn = self._drawn[key] = self._name(form)
        return drawn

    def photo(self, photo: Photo, size: Size, mono: bool) -> str:
        """Draws a photograph, cropped to the shape of `size`, in the unit square."""
        from sheetgen.render import photos

        key = photo, size, mono
        if key not in self._drawn:
            image = photos.framed(photo, size, mono)
            entries = dictionary(
                Subtype="/Image",
                Width=NumberObject(image.width),
                Height=NumberObject(image.height),
                ColorSpace="/DeviceGray" if mono else "/DeviceRGB",
                BitsPerComponent=NumberObject(1 if mono else 8),
                Filter="/FlateDecode" if mono else "/DCTDecode",
            )
            content = zlib.compress(image.tobytes()) if mono else photos.encoded(image)
            self._drawn[key] = self._name(self._stream(content, entries))
        return self._drawn[key]

    def text(self, fitted: FittedText) -> str:
        """Draws fitted text, with the origin at the top left of its box."""
        if (drawn := self._drawn.get(fitted)) is None:
            if is_plain(fitted):
                drawn = self._lettering.operators(fitted)
            else:
                drawn = f"/Shaped{len(self._shaped)} Do"
                self._shaped.append(fitted)
            self._drawn[fitted] = drawn
        return drawn

    def form(self, content: bytes, box: Sequence[float], resources: PdfObject) -> IndirectObject:
        entries = dictionary(Subtype="/Form", BBox=RectangleObject(box), Resources=resources, Filter="/FlateDecode")
        return self._stream(_compressed(content), entries)

    def add(self, item: PdfObject) -> IndirectObject:
        # pypdf has no public way to make an object indirect.
        return self.writer._add_object(item)

    def finish(self, attachments: Mapping[str, bytes] | None = None) -> Rendered:
        self._add_fonts()
        self._add_pages([self._attach(name, content) for name, content in (attachments or {}).items()])
        self.writer.pdf_header = "%PDF-1.7"
        self.writer.metadata = {"/Title": self.title, "/Creator": PRODUCER}
        preferences = dictionary(DisplayDocTitle=BooleanObject(True), PrintScaling="/None")
        self.writer.root_object.update(dictionary(Lang=TextStringObject(LANGUAGE), ViewerPreferences=preferences))
        file = io.BytesIO()
        self.writer.write(file)
        return Rendered(file.getvalue(), tuple(self._notes))

    def _reader(self, pdf: bytes) -> PdfReader:
        """A reader has one position in its file, so no other builder may share it."""
        if pdf not in self._readers:
            self._readers[pdf] = PdfReader(io.BytesIO(pdf))
        return self._readers[pdf]

    def _stream(self, encoded: bytes, entries: DictionaryObject) -> IndirectObject:
        stream = StreamObject()
        stream.set_data(encoded)
        stream.update(entries)
        return self.add(stream)

    def _name(self, xobject: IndirectObject) -> str:
        name = f"/X{len(self._xobjects)}"
        self._xobjects[NameObject(name)] = xobject
        return f"{name} Do"

    def _page_as_form(self, page: PageObject, shift: Size = (0, 0)) -> IndirectObject:
        contents = page["/Contents"].get_object()
        assert isinstance(contents, StreamObject)
        x, y = shift
        box = x, y, x + float(page.mediabox.width), y + float(page.mediabox.height)
        content = f"1 0 0 1 {x:g} {y:g} cm ".encode() + contents.get_data()
        return self.form(content, box, page.raw_get("/Resources").clone(self.writer))

    def _add_fonts(self) -> None:
        fonts = self._reader(self._lettering.fonts_pdf()).pages[0]["/Resources"]["/Font"]  # type: ignore[index]
        self._resources[NameObject("/Font")] = fonts.clone(self.writer)
        if self._shaped:
            shaped = lay_out_shaped(self._shaped)
            self._notes |= dict.fromkeys(shaped.notes)
            for index, page in enumerate(self._reader(shaped.pdf).pages):
                shift = -SHAPED_MARGIN, SHAPED_MARGIN - float(page.mediabox.height)
                self._xobjects[NameObject(f"/Shaped{index}")] = self._page_as_form(page, shift)

    def _add_pages(self, attached: Sequence[IndirectObject]) -> None:
        tree = self.writer.root_object.raw_get("/Pages")
        shared = f"/Type/Page/Parent {reference(tree)}/Resources {reference(self.resources)}"
        kids, bookmarks = ArrayObject(), []
        for page in self.pages:
            content = zlib.compress("\n".join(page.operators).encode("latin-1"))
            contents = self.add(RawObject.stream(content, "/Filter/FlateDecode"))
            entries = f"/MediaBox[0 0 {page.size[0] * MM:.3f} {page.size[1] * MM:.3f}]/Contents {reference(contents)}"
            if page.annotations:
                entries += f"/Tabs/S/Annots[{' '.join(map(reference, page.annotations))}]"
            if attached and not kids:
                entries += f"/PieceInfo<<{PAGE_DATA}<</Private[{' '.join(map(reference, attached))}]>>>>"
            kids.append(self.add(RawObject(f"<<{shared}{entries}>>")))
            bookmarks += [(depth, title, kids[-1]) for depth, title in page.bookmarks]
        tree.get_object().update(dictionary(Kids=kids, Count=NumberObject(len(kids))))
        if bookmarks:
            self.writer.root_object.update(dictionary(Outlines=add_outline(self.add, bookmarks)))

    def _attach(self, name: str, content: bytes) -> IndirectObject:
        attached = self.writer.add_attachment(name, zlib.compress(content))
        attached.size = NumberObject(len(content))
        attached.pdf_object["/EF"]["/F"].update(dictionary(Filter="/FlateDecode"))  # type: ignore[index]
        return self.add(attached.pdf_object)
