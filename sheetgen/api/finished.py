"""PDFs that were made before. Apart from printing, since finding one must be quick."""

from sheetgen.documents.finished import Finished, load_finished, store_finished

__all__ = ["Finished", "load_finished", "store_finished"]
