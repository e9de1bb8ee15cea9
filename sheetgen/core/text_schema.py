"""How pydantic reads and writes a value that files hold as text, such as dice or a formula."""

from collections.abc import Callable
from typing import Any

from pydantic_core import core_schema


def text_schema(parse: Callable[[Any], object], or_number: bool = False) -> core_schema.CoreSchema:
    """`or_number` tells editors, through the JSON Schema, that a whole number will do too."""
    text = core_schema.str_schema()
    return core_schema.no_info_plain_validator_function(
        parse,
        json_schema_input_schema=core_schema.union_schema([text, core_schema.int_schema()]) if or_number else text,
        serialization=core_schema.to_string_ser_schema(when_used="always"),
    )
