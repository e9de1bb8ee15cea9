"""HTML laid out on pages by WeasyPrint, and checked."""
