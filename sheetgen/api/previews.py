"""Pages, portraits and themes as pictures, for a front end that has a screen."""

from sheetgen.documents.screen import face_url, portrait_url, theme_sheet
from sheetgen.render.pdf.raster import page_count, page_pngs

__all__ = [
    "face_url",
    "page_count",
    "page_pngs",
    "portrait_url",
    "theme_sheet",
]
