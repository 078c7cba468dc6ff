"""What the rule engine tells the rest of the toolkit about a text."""

from enum import IntEnum
from typing import Literal

import msgspec

Position = Literal["precede", "follow", "between", "either", "fact"]
"""Where the cue stands. A `fact` is a descriptive predicate, which lies inside its own cause."""

Action = Literal["suggest", "force", "block"]


class Role(IntEnum):
    """What the shared word lists say of a word. Trained models depend on these numbers."""

    NONE = 0
    BOUNDARY = 1  # no cause crosses it: لكن, a comma, a line break
    LINKER = 2  # left out at a cause's edge: كان, أن, أيضا
    NEGATOR = 3
    INTENSIFIER = 4
    PREPOSITION = 5
    FILLER = 6  # never a cause alone: هو, هذا, شيء
    TOPIC = 7  # a noun that reviews talk about, so likely to open a cause
    OTHER = 8  # any other listed function word


class Match(msgspec.Struct, gc=False):
    """One rule firing once. Ranges count tokens of `Words`, and leave out their end."""

    rule: str
    position: Position
    emotion: str  # after negation; empty if a blocking rule names none
    confidence: float  # 1.0 unless the rule says otherwise
    cue_start: int  # the cue with its negation; of a `between` cue, the first part
    cue_end: int
    start: int  # the candidate cause; empty if the cue has nothing to point at
    end: int
    negated: bool = False
    chosen: bool = False  # it won every overlap, so the rules alone return it
    action: Action = "suggest"  # `block`: no cause may touch the tokens from `start` to `end`
    tail_start: int = 0  # the second part of a `between` cue
    tail_end: int = 0


class Analysis(msgspec.Struct, gc=False):
    """All that the rules found in one text."""

    matches: list[Match]  # the chosen ones do not overlap, and stand in reading order
    roles: list[int]  # one `Role` per token
