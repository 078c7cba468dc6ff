"""Finds what caused each emotion in Arabic reviews."""

from aece_hybrid.causes import Cause, Extraction, ScoredCause, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.extractor import Extractor

__all__ = ["AeceError", "Cause", "Extraction", "Extractor", "ScoredCause", "Span"]
