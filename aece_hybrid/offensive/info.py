"""What the folder of an offensive-language model holds."""

from typing import Any, Literal, NamedTuple

import msgspec

from aece_hybrid.extraction.folder import FolderInfo

KIND = "offensive"
OFF, NOT = "OFF", "NOT"
# A flag raises F1 if its chance of being right is over half of F1, which is about 0.8 for OFF.
THRESHOLD = 0.4

Architecture = Literal["hybrid", "cnn-att", "bi-gru-att", "cnn-lstm-att"]


class Preprocessing(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """How a neural model reads a text."""

    emoji: bool = True
    stem: bool = False


class OffensiveInfo(FolderInfo, kw_only=True):
    architecture: Architecture
    preprocessing: Preprocessing | None = None
    calibration: tuple[float, float] = (1.0, 0.0)  # slope and shift on the log-odds
    feature_weights: dict[str, float] = msgspec.field(default_factory=dict)
    lexicon: dict[str, str] = msgspec.field(default_factory=dict)  # the user's files, as YAML
    # For the record.
    recipe: dict[str, Any] = msgspec.field(default_factory=dict)
    data: dict[str, Any] = msgspec.field(default_factory=dict)
    scores: dict[str, Any] = msgspec.field(default_factory=dict)


class Weighing(NamedTuple):
    """A model's view of one text, before calibration."""

    log_odds: float
    words: list[str]  # those that raised it most, heaviest first
    is_listed: bool = False  # it holds a phrase that the lexicon calls abuse
