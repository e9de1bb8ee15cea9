"""Fillable PDFs: writing sheets as forms, and reading back what players typed."""
