"""Sizes beyond which input is refused."""

CHARACTERS = 10_000
CARDS = 500
"""In a deck of one's own, with copies."""
FOES = 100
"""Printed at once. Each may need hundreds of fights to rate it."""
NOTES = 30
"""In one set of house rules."""
TAGGED_SHEETS = 500
"""In one file that is tagged or in large print."""
DATA_BYTES = 20_000_000
PDF_BYTES = 100_000_000
DEPTH = 20
LETTERS = 10_000
VALUES = 3_000_000
"""In one file. More than 20 MB of characters hold: each value costs memory, however short it is."""
PIXELS = 52_000_000
"""A camera of 50 megapixels has a few more than that."""
PICTURE_BYTES = 50_000_000
