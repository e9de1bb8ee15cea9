"""A job's fonts as Pango sees them: those files and no others, whatever the computer has installed."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from sheetgen.core.problems import SheetgenError, error
from sheetgen.render.layout.job import FontFile
from sheetgen.render.layout.libraries import weasyprint

_RULE = """<match target="scan"><test name="file" compare="contains"><string>{file}</string></test>
<edit name="family" mode="prepend"><string>{family}</string></edit>
<edit name="slant" mode="assign_replace"><const>{slant}</const></edit>
<edit name="weight" mode="assign_replace"><const>{weight}</const></edit></match>"""


class FontMap:
    """Stands in for WeasyPrint's FontConfiguration, which has every installed font and copies ours to a temp folder."""

    def __init__(self, fonts: Sequence[FontFile]) -> None:
        native = _native()
        config = native.fontconfig.FcConfigCreate()
        rules = "".join(map(_rule, fonts))
        native.fontconfig.FcConfigParseAndLoadFromMemory(config, f"<fontconfig>{rules}</fontconfig>".encode(), True)
        for path in dict.fromkeys(font.path for font in fonts):
            if not native.fontconfig.FcConfigAppFontAddFile(config, os.fsencode(path)):
                raise SheetgenError(error("font-not-loaded", "this font cannot be loaded", file=path))
        self.font_map = native.ffi.gc(native.pangoft2.pango_ft2_font_map_new(), native.gobject.g_object_unref)
        native.pangoft2.pango_fc_font_map_set_config(native.ffi.cast("PangoFcFontMap *", self.font_map), config)
        native.fontconfig.FcConfigDestroy(config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}

    def add_font_face(self, *_: object) -> None:
        raise SheetgenError(error("font-face", "a template cannot bring its own font with @font-face"))


@lru_cache(maxsize=16)
def font_map(fonts: tuple[FontFile, ...]) -> FontMap:
    return FontMap(fonts)


@cache
def _native() -> Any:
    native = weasyprint().text.ffi
    native.ffi.cdef("FcConfig * FcConfigCreate (void);")
    return native


def _rule(font: FontFile) -> str:
    # The folders above the file may have letters that the locale spells otherwise than XML does.
    return _RULE.format(
        file=escape(Path(font.path).name),
        family=font.family,
        slant="italic" if font.italic else "roman",
        weight="bold" if font.bold else "regular",
    )
