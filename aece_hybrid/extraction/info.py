"""What `model.json` says of a cause model."""

from typing import Any

import msgspec

from aece_hybrid.errors import AeceError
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


class Calibration(msgspec.Struct, frozen=True):
    """A score is the sigmoid of `slope` times a span's log-odds, plus `shift`."""

    slope: float = 1.0
    shift: float = 0.0


class ModelInfo(FolderInfo, kw_only=True):
    inputs: InputSpec
    emotions: list[str]
    transitions: Transitions
    has_cues: bool
    left_out_prefixes: tuple[str, ...] = ()  # attached ones that its corpus starts causes after
    one_cause_up_to: int = 0  # tokens; each text of its corpus had exactly one cause
    with_rules: Calibration
    without_rules: Calibration | None  # None if it was not trained for that
    # Only training reads the rest.
    recipe: dict[str, Any] = msgspec.field(default_factory=dict)
    encoder_config: dict[str, Any] | None = None
    data: dict[str, Any] = msgspec.field(default_factory=dict)
    scores: dict[str, Any] = msgspec.field(default_factory=dict)

    def calibration(self, *, with_rules: bool) -> Calibration:
        calibration = self.with_rules if with_rules else self.without_rules
        if calibration is None:
            raise AeceError("this model was not trained to run without rules. Use engine hybrid.")
        return calibration
