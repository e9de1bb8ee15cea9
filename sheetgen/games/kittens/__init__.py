"""Dungeons & Kittens, by Deadcrows Studio."""

from .game import Kittens

RULESET = Kittens
