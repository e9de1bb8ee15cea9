"""What the Save menu offers."""

import io
import zipfile
from pathlib import Path

from sheetgen.api.printing import Options, Printout, Progress, render_files, sheets
from sheetgen.api.saving import TEXT_SUFFIXES, serialize
from sheetgen.api.writing import safe_names
from sheetgen.web.orders import Order

FORMATS = {
    ".yaml": "Character file (YAML)",
    ".xlsx": "Excel workbook",
    ".csv": "CSV",
    ".json": "JSON",
    ".md": "Stat blocks (Markdown)",
    ".txt": "Stat blocks (plain text)",
    ".png": "Tokens for online play",
}


def saved_as(order: Order, stem: str, suffix: str, progress: Progress) -> dict[str, bytes]:
    """Several tokens come in one ZIP file."""
    characters, options = order.characters, Options(language=order.language)
    if suffix in TEXT_SUFFIXES:
        return {stem + suffix: _as_one_file(sheets(characters, options), suffix)}
    if suffix != ".png":
        return {stem + suffix: serialize(characters, suffix)}
    names, tokens = safe_names(each.name for each in characters), {}
    for done, character in enumerate(characters):
        progress(done, len(characters))
        tokens[f"{names[done]}.png"] = _as_one_file(sheets([character], options, layout="token"), suffix)
    if len(tokens) == 1:
        return tokens
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, token in tokens.items():
            archive.writestr(zipfile.ZipInfo(name), token)
    return {f"{stem}-tokens.zip": content.getvalue()}


def _as_one_file(printout: Printout, suffix: str) -> bytes:
    [content] = render_files(printout, Path(f"any{suffix}")).files.values()
    return content if isinstance(content, bytes) else b"".join(content)
