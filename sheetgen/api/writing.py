"""Writing a front end's files, and finding those made before. Apart from the rest, since it is quick to import."""

from sheetgen.documents.finished import Finished, load_finished, store_finished
from sheetgen.storage.spool import SpooledFiles
from sheetgen.storage.writing import safe_names, write_files

__all__ = ["Finished", "SpooledFiles", "load_finished", "safe_names", "store_finished", "write_files"]
