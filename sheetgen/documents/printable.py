"""Pages that are ready to be made, in whichever format is asked for."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sheetgen.core.problems import Problem, UsageError, error
from sheetgen.documents.options import refuse
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.rendered import Rendered
from sheetgen.storage.saving import TEXT_SUFFIXES
from sheetgen.storage.spool import Content, SpooledFiles, gathered

PAGE_SUFFIXES = (".pdf", ".html", ".png")


class PageFiles(NamedTuple):
    files: Mapping[Path, Content]
    notes: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Printable:
    pdf: Callable[[], Rendered]
    document: Callable[[], HtmlDocument | Iterator[HtmlDocument]] | None
    """The same pages for a browser, where that can be: whole, or in parts."""
    pdf_only: str = ""
    """The name of an option that no other format can honour."""
    advice: str = ""
    inputs: Collection[Path] = ()
    """The files that it was made from, which it must never replace."""
    text: Callable[[str], str] | None = None
    """For characters: their stat blocks, in the format of a suffix."""
    pictures: Callable[[Path], PageFiles] | None = None
    """The PNG files, where those are not simply the pages."""

    def html(self) -> bytes:
        return b"".join(self._html_pieces())

    def _html_pieces(self) -> Iterator[bytes]:
        refuse(self.pdf_only, self.pdf_only, "HTML", "only a PDF can hold that")
        if self.document is None:
            raise UsageError(error("no-html", "these pages cannot be written as HTML", hint="Write a .pdf file."))
        made = self.document()
        parts = iter([made]) if isinstance(made, HtmlDocument) else made
        first = next(parts)
        refuse(first.scale < 1, "margin", "HTML", "set the margins in the browser when you print")
        return first.standalone(parts)

    def files(self, path: Path) -> PageFiles:
        """What saving there would write."""
        suffix = path.suffix.lower()
        if suffix in TEXT_SUFFIXES and self.text:
            return PageFiles({path: self.text(suffix).encode()})
        if suffix not in PAGE_SUFFIXES:
            hint = "End the name in .pdf, .html or .png." + (" Stat blocks are .md or .txt." if self.text else "")
            raise UsageError(error("unknown-suffix", "cannot write pages to {name:quoted}", name=path.name, hint=hint))
        if suffix == ".html":
            return PageFiles({path: gathered(self._html_pieces())})
        refuse(self.pdf_only and suffix == ".png", self.pdf_only, "PNG", "only a PDF can hold that")
        if suffix == ".png" and self.pictures:
            return self.pictures(path)
        pdf, notes = self.pdf()
        return PageFiles(files_of_pdf(pdf, path), notes)


def files_of_pdf(pdf: bytes, path: Path) -> Mapping[Path, Content]:
    """The PDF itself, or for a .png its pages as pictures, numbered if there are several."""
    if path.suffix.lower() != ".png":
        return {path: pdf}
    from sheetgen.render.pdf.raster import page_count, page_pngs

    count, files = page_count(pdf), SpooledFiles()
    for number, picture in enumerate(page_pngs(pdf), 1):
        files[path.with_stem(f"{path.stem}-{number:0{len(str(count))}}") if count > 1 else path] = picture
    return files
