"""Writing a front end's files. Apart from the rest, since it is quick to import."""

from sheetgen.storage.spool import Content, SpooledFiles
from sheetgen.storage.writing import safe_names, write_files

__all__ = ["Content", "SpooledFiles", "safe_names", "write_files"]
