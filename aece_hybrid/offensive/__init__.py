"""Flagging offensive text."""

from aece_hybrid.offensive.classifier import OffensiveClassifier, Verdict

__all__ = ["OffensiveClassifier", "Verdict"]
