"""Moths: the smallest game that has everything, to show that a game is two folders and no edit."""

from .game import Moths

RULESET = Moths
