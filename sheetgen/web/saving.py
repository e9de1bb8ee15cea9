"""What the Save menu offers."""

import io
import zipfile
from pathlib import Path

from sheetgen.api.printing import Options, Progress, render_files, sheets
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
        [text] = render_files(sheets(characters, options), Path(stem + suffix)).files.values()
        return {stem + suffix: text}
    if suffix != ".png":
        return {stem + suffix: serialize(characters, suffix)}
    tokens = {}
    for done, (name, character) in enumerate(
        zip(safe_names(each.name for each in characters), characters, strict=True)
    ):
        progress(done, len(characters))
        [tokens[f"{name}.png"]] = render_files(
            sheets([character], options, layout="token"), Path("token.png")
        ).files.values()
    if len(tokens) == 1:
        return tokens
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, token in tokens.items():
            archive.writestr(zipfile.ZipInfo(name), token)
    return {f"{stem}-tokens.zip": content.getvalue()}
