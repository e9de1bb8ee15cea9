"""Where things go on the kit's own pages, worked out from a game's outline. Lengths are in millimetres."""
