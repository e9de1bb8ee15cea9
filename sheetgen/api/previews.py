"""Pages, portraits and themes as pictures, for a front end that has a screen."""

from sheetgen.documents.screen import face_url, portrait_url, theme_sheet, thumbnail_url
from sheetgen.formats.pictures import picture_suffix
from sheetgen.render.pdf.raster import page_count, page_pngs
from sheetgen.render.photos import for_passing_on

__all__ = [
    "face_url",
    "for_passing_on",
    "page_count",
    "page_pngs",
    "picture_suffix",
    "portrait_url",
    "theme_sheet",
    "thumbnail_url",
]
