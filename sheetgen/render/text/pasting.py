"""Text that stays what it is when it is pasted into a chat, or read as Markdown."""

import re

_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control codes, and the marks that would turn the rest of a line round."""
_MENTION = re.compile(r"(?<![^\W_])@(?=\S)|@(?=everyone|here)")
_MARKUP = re.compile(
    r"""
    [\\`*_\[\]<>~|#$^{}]
    | &(?=\S)                    # an entity
    | :(?=\S) | (?<=\w)\.(?=[^\W\d])  # an address, or the name of an emoji
    | (?<==)= | (?<=%)%          # highlights and comments, in note-taking programs
    | ^[-+](?![\w(])             # a list or a rule
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")
_NO_WIDTH = "\N{ZERO WIDTH SPACE}"


def as_plain_line(text: str) -> str:
    """A chat has no way to escape a mention, so a space of no width follows its @."""
    return _MENTION.sub(f"@{_NO_WIDTH}", _UNSEEN.sub("", " ".join(text.split())).strip())


def as_markdown_line(text: str) -> str:
    # Mail addresses are made into links after the escapes have been read.
    line = re.sub(r"@(?=\w)", f"@{_NO_WIDTH}", as_plain_line(text))
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
