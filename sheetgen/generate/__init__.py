"""Making characters: rolls and fair parties."""
