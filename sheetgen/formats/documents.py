"""Reading YAML and JSON files of any kind: characters, house rules or events."""

from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.records import Record
from sheetgen.core.values import is_empty, to_number
from sheetgen.core.version import FORMAT, VERSION
from sheetgen.core.words import fold
from sheetgen.formats.checksums import CHECKSUM_KEY
from sheetgen.formats.content import decode, too_many_values
from sheetgen.formats.json_reading import read_json
from sheetgen.formats.tree import Node
from sheetgen.formats.yaml_reading import read_yaml

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
FILE_KEYS = ("format", "schema", CHECKSUM_KEY)
"""Keys, folded, that speak of the file and not of what it holds."""


def read_documents(file: str, content: bytes, notes: list[Problem] | None = None, blank: Any = None) -> list[Node]:
    """Each document in a file, with its scalars as text. `file` is the name for messages, and picks the syntax.

    `blank` stands for a YAML value that was left out, for a reader that must tell it from null.
    """
    text = decode(file, content, notes)
    if has_too_many_values(content):
        raise too_many_values(file)
    if file.lower().endswith(".json"):
        return read_json(file, text)
    if text[:1000].lstrip().startswith(("{", "[")) and "\\ud" in text.lower():
        # JSON under another name is YAML too, except for the way it escapes emoji.
        try:
            return read_json(file, text)
        except SheetgenError:
            pass
    return read_yaml(file, text, notes, blank)


def has_too_many_values(content: bytes) -> bool:
    """A rough count, which takes a fraction of the time that parsing does."""
    return len(content) > limits.VALUES and sum(map(content.count, (b",", b"[", b"{", b"- ", b": "))) > limits.VALUES


def read_record(file: str, content: bytes, blank: Any = None) -> Record:
    """A file that is one map, in a format that this release reads."""
    documents = read_documents(file, content, blank=blank)
    if not documents:
        raise SheetgenError(error("empty-file", "is empty", file=file))
    if len(documents) > 1:
        problem = error("second-document", "holds a second document", hint="Give each a file of its own.")
        raise SheetgenError(problem.at(documents[1].place))
    record = documents[0].record()
    check_format(record)
    return record


def key_for(record: Record, name: str) -> str | None:
    """The key as this record spells it."""
    folded = fold(name)
    return next((key for key in record.data if fold(key) == folded), None)


def check_format(record: Record) -> None:
    key = key_for(record, "format")
    if key is None or is_empty(raw := record.data[key]):
        return
    try:
        number = to_number(raw, least=1)
    except SheetgenError:
        problem = error(
            "bad-format", "{typed:quoted} is not a format", typed=raw, field="format", hint=f"Write “format: {FORMAT}”."
        )
    else:
        if number <= FORMAT:
            return
        problem = error(
            "newer-format",
            "is in format {number}, and sheetgen {version} reads up to format {known}",
            number=number,
            version=VERSION,
            known=FORMAT,
            hint="Upgrade sheetgen to open it.",
        )
    raise SheetgenError(problem.at(record.locate((key,))))
