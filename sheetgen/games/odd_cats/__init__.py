"""Odd Cats: forest cats with strange gifts, after Into the Odd and Cairn."""

from .game import OddCats

RULESET = OddCats
