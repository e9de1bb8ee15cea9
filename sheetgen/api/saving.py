"""Characters as the bytes of a file. Apart from `characters`, so that rolling need not import what reads files."""

from sheetgen.storage.saving import DATA_SUFFIXES, TEXT_SUFFIXES, serialize

__all__ = ["DATA_SUFFIXES", "TEXT_SUFFIXES", "serialize"]
