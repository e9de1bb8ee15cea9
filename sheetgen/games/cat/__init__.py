"""Cat: A Little Game About Little Heroes, by John Wick, as adapted by the Zelda RPG wiki."""

from .game import Cat

RULESET = Cat
