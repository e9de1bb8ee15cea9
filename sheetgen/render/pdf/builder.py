"""Pages put together from laid-out pages, text, drawings and photographs. Whatever is drawn twice is stored once."""

from __future__ import annotations

import zlib
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakKeyDictionary

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.problems import Problem
from sheetgen.render.character_view import Photo
from sheetgen.render.layout.html_document import PRODUCER
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pdf.file import Copier, PdfFile
from sheetgen.render.pdf.lettering import SHAPED_MARGIN, PlainLettering, is_plain, lay_out_shaped
from sheetgen.render.pdf.objects import RawObject, scaling, text_string
from sheetgen.render.pdf.outline import Bookmark, add_outline
from sheetgen.render.pdf.vectors import to_operators
from sheetgen.render.rendered import Rendered
from sheetgen.render.style import MM, Size
from sheetgen.render.text.fitting import FittedText

_SHAPED_AT_ONCE = 100
"""WeasyPrint holds a whole document in memory, and cannot be stopped part of the way through."""

# The files of a split run have many drawings in common.
_compressed = lru_cache(maxsize=1024)(zlib.compress)


@dataclass
class Page:
    """`operators` draw in points from the bottom left. `size` is in millimetres."""

    size: Size
    operators: list[str] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    """The depth, from 0, and the title of each entry that leads here."""
    annotations: list[str] = field(default_factory=list)
    """References, in tab order."""
    scale: float = 1
    """The size at which the operators draw, about the middle of the page."""


class PdfBuilder:
    """The drawing methods return operators, for any page of this builder. It belongs to one thread."""

    def __init__(self, title: str, language: str = ENGLISH) -> None:
        self.title = title
        self.language = language
        self.pages: list[Page] = []
        self.file = PdfFile()
        self._resources = RawObject("")
        self.resources = self.file.add(self._resources)
        """What the operators of the drawing methods refer to."""
        self._xobjects: dict[str, str] = {}
        self._drawn: dict[Hashable, str] = {}
        self._copiers: WeakKeyDictionary[LaidOut, Copier] = WeakKeyDictionary()
        self._notes: dict[Problem, None] = {}
        self._lettering = PlainLettering()
        self._to_shape: dict[str, FittedText] = {}

    def new_page(self, size: Size) -> Page:
        self.pages.append(Page(size))
        return self.pages[-1]

    def add_pages(self, laid_out: LaidOut) -> list[Page]:
        added = []
        for index in range(laid_out.pages):
            width, height = laid_out.content.page_size(index)
            added.append(self.new_page((width / MM, height / MM)))
            added[-1].scale = laid_out.scale
            added[-1].operators.append(self.page_of(laid_out, index))
        return added

    def page_of(self, laid_out: LaidOut, index: int = 0) -> str:
        """Draws one of its pages."""
        if laid_out not in self._copiers:
            self._copiers[laid_out] = Copier(laid_out.content, self.file)
            self._notes |= dict.fromkeys(laid_out.notes)
        form = self._page_as_form(self._copiers[laid_out], index)
        if form not in self._drawn:
            self._drawn[form] = self._named(form)
        return self._drawn[form]

    def vector(self, fragment: str, view: Size, pen: float) -> str:
        """Draws an SVG fragment in its own coordinates, clipped to `view`."""
        key = fragment, view, pen
        if (drawn := self._drawn.get(key)) is None:
            entries = f"/Subtype/Form/BBox[0 0 {view[0]:g} {view[1]:g}]/Resources<<>>/Filter/FlateDecode"
            form = RawObject.stream(_compressed(to_operators(fragment, pen).encode()), entries)
            drawn = self._drawn[key] = self._named(self.file.add(form))
        return drawn

    def photo(self, photo: Photo, size: Size, mono: bool) -> str:
        """Draws a photograph, cropped to the shape of `size`, in the unit square."""
        from sheetgen.render import photos

        key = photo, size, mono
        if key not in self._drawn:
            image = photos.framed(photo, size, mono)
            if mono:
                content, kind = zlib.compress(image.tobytes()), "/DeviceGray/BitsPerComponent 1/Filter/FlateDecode"
            else:
                content, kind = photos.encoded(image), "/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
            entries = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace{kind}"
            self._drawn[key] = self._named(self.file.add(RawObject.stream(content, entries)))
        return self._drawn[key]

    def text(self, fitted: FittedText) -> str:
        """Draws fitted text, with the origin at the top left of its box."""
        if (drawn := self._drawn.get(fitted)) is None:
            drawn = self._drawn[fitted] = (
                self._lettering.operators(fitted) if is_plain(fitted) else self._shaped(fitted)
            )
        return drawn

    def finish(self, attachments: Mapping[str, bytes] | None = None, duplex: str | None = None) -> Rendered:
        """`duplex` is the edge that the paper is to be flipped on."""
        if self._to_shape:
            self._shape_waiting()
        xobjects = "".join(f"{name} {xobject}" for name, xobject in self._xobjects.items())
        self._resources.text = f"<</XObject<<{xobjects}>>/Font<<{self._lettering.add_fonts(self.file)}>>>>"
        self._write_pages()
        self.file.attach(attachments or {})
        self.file.info.update(Title=text_string(self.title), Creator=text_string(PRODUCER))
        self.file.catalog["Lang"] = text_string(self.language)
        return Rendered(self.file.write(duplex), tuple(self._notes))

    def _named(self, xobject: str) -> str:
        name = f"/X{len(self._xobjects)}"
        self._xobjects[name] = xobject
        return f"{name} Do"

    def _page_as_form(self, copier: Copier, index: int, shift: Size = (0, 0)) -> str:
        original, (x, y) = copier.original, shift
        page, (width, height) = original.page(index), original.page_size(index)
        entries = (
            f"/Subtype/Form/BBox[0 0 {width:g} {height:g}]/Matrix[1 0 0 1 {x:g} {y:g}]"
            f"/Resources {copier.copy_resources(index)}/Filter/FlateDecode"
        )
        return self.file.add_once(RawObject.stream(original.streams[page["Contents"]], entries))

    def _shaped(self, fitted: FittedText) -> str:
        """Names a drawing of the text, which is made later together with others."""
        key = fitted.size, fitted.box.width, fitted.lines
        if key not in self._drawn:
            self._drawn[key] = self._named("")
            self._to_shape[self._drawn[key].removesuffix(" Do")] = fitted
            if len(self._to_shape) == _SHAPED_AT_ONCE:
                self._shape_waiting()
        return self._drawn[key]

    def _shape_waiting(self) -> None:
        shaped = lay_out_shaped([*self._to_shape.values()])
        self._notes |= dict.fromkeys(shaped.notes)
        copier = Copier(shaped.content, self.file)
        for index, name in enumerate(self._to_shape):
            shift = -SHAPED_MARGIN, SHAPED_MARGIN - shaped.content.page_size(index)[1]
            self._xobjects[name] = self._page_as_form(copier, index, shift)
        self._to_shape.clear()

    def _write_pages(self) -> None:
        shared = f"/Type/Page/Parent {self.file.page_tree}/Resources {self.resources}"
        bookmarks = []
        for page in self.pages:
            first = [scaling(page.scale, page.size[0] * MM, page.size[1] * MM)] if page.scale != 1 else []
            content = zlib.compress("\n".join(first + page.operators).encode("latin-1"))
            contents = self.file.add(RawObject.stream(content, "/Filter/FlateDecode"))
            entries = f"/MediaBox[0 0 {page.size[0] * MM:g} {page.size[1] * MM:g}]/Contents {contents}"
            if page.annotations:
                entries += f"/Tabs/S/Annots[{' '.join(page.annotations)}]"
            self.file.append_page(written := self.file.add(RawObject(f"<<{shared}{entries}>>")))
            bookmarks += [Bookmark(depth, text_string(title), f"[{written}/Fit]") for depth, title in page.bookmarks]
        add_outline(self.file, bookmarks)
