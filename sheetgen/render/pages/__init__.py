"""Arranging sheets, cards and flowing text on paper."""
