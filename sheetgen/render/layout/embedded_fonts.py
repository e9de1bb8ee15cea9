"""The fonts of a laid-out document, cut down to the glyphs that it uses.

WeasyPrint's own way has a C declaration parsed for each font, which takes longer than the cutting.
"""

from collections.abc import Iterable
from functools import partial
from typing import Any

import uharfbuzz

_NOT_FOR_PRINTING = (b"BASE", b"DSIG", b"EBDT", b"EBLC", b"EBSC", b"GDEF", b"GPOS", b"GSUB", b"JSTF", b"LTSH", b"PCLT")


class EmbeddedFonts(dict[object, Any]):
    """Stands in for `Document.fonts`, to which WeasyPrint adds each font that it draws with."""

    def __setitem__(self, key: object, font: Any) -> None:
        font.subset = partial(_cut_down, font)
        super().__setitem__(key, font)


def _cut_down(font: Any, glyphs: Iterable[int], _hinting: bool) -> None:
    wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _NOT_FOR_PRINTING})
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    font.file_content = bytes(uharfbuzz.subset(uharfbuzz.Face(font.file_content, font.index), wanted).blob.data)
