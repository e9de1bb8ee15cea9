"""Assembling a PDF."""
