"""The steps between a file and its characters, behind `loading`, `saving` and `starters`."""
