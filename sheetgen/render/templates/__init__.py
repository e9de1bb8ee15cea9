"""Jinja templates, and what they can call."""
