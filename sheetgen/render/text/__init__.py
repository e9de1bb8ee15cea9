"""Fonts, and fitting text into boxes."""
