"""The steps between a file and its characters, behind `loading`, `saving`, `recording` and `starters`."""
