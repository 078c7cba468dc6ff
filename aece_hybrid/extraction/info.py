"""What `model.json` says of a cause model."""

from typing import Any

import msgspec

from aece_hybrid.extraction.folder import FolderInfo

KIND = "causes"
TOKENIZER = "tokenizer.json"
VOCABULARY = "vocabulary.json"


class SpecialPieces(msgspec.Struct, frozen=True):
    opening: list[int]
    closing: list[int]
    line_break: int
    unknown: int


class InputSpec(msgspec.Struct, frozen=True, kw_only=True):
    """Which inputs the network reads."""

    n_grams: int = 0  # rows of the table of hashed character n-grams
    piece_vectors: bool = False
    encoder: bool = False
    special_pieces: SpecialPieces | None = None
    raw_spelling: bool = False
    subword_tags: bool = False
    rules: bool = False


class Transitions(msgspec.Struct, frozen=True):
    """The CRF's scores for the tags O, B and I."""

    start: list[float]
    between: list[list[float]]  # [from][to]
    end: list[float]


class ModelInfo(FolderInfo, kw_only=True):
    inputs: InputSpec
    emotions: list[str]
    transitions: Transitions
    has_cues: bool
    starts_inside_words: bool  # its corpus leaves attached prefixes out of causes
    runs_without_rules: bool
    calibration: tuple[float, float] = (1.0, 0.0)  # slope and shift on a span's log-odds
    min_score: float = 0.0
    # Only training reads the rest.
    recipe: dict[str, Any] = msgspec.field(default_factory=dict)
    encoder_config: dict[str, Any] | None = None
    data: dict[str, Any] = msgspec.field(default_factory=dict)
    scores: dict[str, Any] = msgspec.field(default_factory=dict)
