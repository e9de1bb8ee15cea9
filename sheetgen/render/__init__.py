"""Views in, pages out. Knows no game."""
