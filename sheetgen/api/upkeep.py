"""Trying sheetgen out."""

from sheetgen.documents.doctor import examine
from sheetgen.documents.samples import other_samples, sample_parties
from sheetgen.events.sample import sample_pack

__all__ = ["examine", "other_samples", "sample_pack", "sample_parties"]
