"""Pages that are ready to be made, in whichever format is asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from sheetgen.core.arguments import StrPath
from sheetgen.core.problems import UsageError
from sheetgen.core.words import quoted
from sheetgen.documents.options import refuse
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.storage.writing import write_files

PAGE_SUFFIXES = (".pdf", ".html", ".png")


class Printout:
    """Public: `pdf()`, `html()`, `save()`, and `advice` on how to print it."""

    def __init__(
        self,
        pdf: Callable[[], bytes],
        document: Callable[[], HtmlDocument] | None,
        *,
        pdf_only: str = "",
        advice: str = "",
        inputs: Iterable[Path] = (),
    ) -> None:
        """`pdf_only` names an option that no other format can honour."""
        self._pdf = pdf
        self._document = document
        self._pdf_only = pdf_only
        self._inputs = tuple(inputs)
        self.advice = advice

    def pdf(self) -> bytes:
        return self._pdf()

    def html(self) -> str:
        refuse(self._pdf_only, self._pdf_only, "HTML", "only a PDF can hold that")
        if self._document is None:
            raise UsageError("these pages cannot be written as HTML", "Write a .pdf file.")
        return self._document().standalone()

    def save(self, path: StrPath, *, force: bool = False) -> list[Path]:
        """The suffix picks the format: .pdf, .html or .png. Returns the files written."""
        files = files_of(self, Path(path))
        write_files(files, force=force, inputs=self._inputs)
        return list(files)


def files_of(printout: Printout, path: Path) -> dict[Path, bytes]:
    """What saving there would write. A picture of several pages is numbered."""
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        return {path: printout.pdf()}
    if suffix == ".html":
        return {path: printout.html().encode()}
    if suffix != ".png":
        raise UsageError(f"cannot write pages to {quoted(path.name)}", "End the name in .pdf, .html or .png.")
    refuse(printout._pdf_only, printout._pdf_only, "PNG", "only a PDF can hold that")
    from sheetgen.render.pdf.raster import page_pngs

    pages = list(page_pngs(printout.pdf()))
    if len(pages) == 1:
        return {path: pages[0]}
    digits = len(str(len(pages)))
    return {path.with_stem(f"{path.stem}-{number:0{digits}}"): page for number, page in enumerate(pages, 1)}
