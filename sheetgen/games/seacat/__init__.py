"""SEACAT: caravan travellers of the Ultraviolet Grasslands."""

from .game import Seacat

RULESET = Seacat
