"""Sizes beyond which input is refused."""

CHARACTERS = 10_000
DATA_BYTES = 20_000_000
PDF_BYTES = 100_000_000
DEPTH = 20
LETTERS = 10_000
VALUES = 3_000_000
"""In one file. More than 20 MB of characters hold: each value costs memory, however short it is."""
PIXELS = 50_000_000
