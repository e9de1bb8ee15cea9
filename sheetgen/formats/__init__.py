"""Reading and writing data files, with positions. Knows no game."""
