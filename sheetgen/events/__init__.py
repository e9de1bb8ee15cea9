"""Events: one file of tables and players in, one stack of paper out."""

from sheetgen.events.packing import Packed, pack, pack_upload

__all__ = ["Packed", "pack", "pack_upload"]
