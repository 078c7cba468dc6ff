"""Token features from rule matches.

They describe roles and never name a rule, so a rule written after training steers a model too.
Trained models depend on every number here.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from aece_hybrid.causes import EMOTIONS
from aece_hybrid.rules.match import Analysis, Match

# Each token has one small number per slot, and 0 where the slot has nothing to say.
ROLE, CUE, CUE_TRUST, CUE_EMOTION, CANDIDATE, CANDIDATE_EMOTION, RIVAL_START, RIVAL_END = range(8)
N_SLOTS = 8
N_VALUES = 64

_TRUST_STEPS = (0.3, 0.45, 0.6, 0.75, 1.0)
FULL_TRUST = len(_TRUST_STEPS)
_FIRST, _MIDDLE, _LAST, _ONLY = range(4)
EMOTION_VALUES = {emotion: number for number, emotion in enumerate(EMOTIONS, 1)}
_OTHER_EMOTION = len(EMOTIONS) + 1
_ONE = [bytes([value]) for value in range(N_VALUES)]
_ROLE_VALUES = bytes(range(1, 256)) + b"\0"  # 0 tells the model that it has no rules at all


def candidate_value(trust: int, is_fact: bool, *, opens: bool, closes: bool) -> int:
    place = (_ONLY if closes else _FIRST) if opens else (_LAST if closes else _MIDDLE)
    return 1 + place + 4 * is_fact + 8 * trust


def token_features(analyses: Sequence[Analysis | None], offsets: list[int]) -> list[bytearray]:
    """One row per slot, with one byte per token of texts that start at `offsets`."""
    slots = [bytearray(offsets[-1]) for _ in range(N_SLOTS)]
    for analysis, (start, end) in zip(analyses, pairwise(offsets), strict=False):
        if analysis is not None:
            slots[ROLE][start:end] = bytes(analysis.roles).translate(_ROLE_VALUES)
            for match in analysis.matches:
                if match.action != "block":
                    _mark(slots, start, match)
    return slots


def _mark(slots: list[bytearray], offset: int, match: Match) -> None:
    trust = bisect_right(_TRUST_STEPS, match.confidence)
    emotion = _ONE[EMOTION_VALUES.get(match.emotion, _OTHER_EMOTION)]
    is_fact = match.position == "fact"
    start, end = offset + match.start, offset + match.end
    cue_start, cue_end = offset + match.cue_start, offset + match.cue_end
    size = cue_end - cue_start

    if size and (match.chosen or not slots[CUE][cue_start]):
        # Where the cause lies: around the cue, nowhere, before it or after it.
        side = 0 if is_fact else 1 if start == end else 2 if start < cue_start else 3
        first = 1 + 2 * side + 8 * match.chosen + 16 * (match.position == "either")
        slots[CUE][cue_start:cue_end] = _ONE[first] + _ONE[first + 1] * (size - 1)
        slots[CUE_TRUST][cue_start:cue_end] = _ONE[1 + trust + 8 * match.negated] * size
        slots[CUE_EMOTION][cue_start:cue_end] = emotion * size
        for token in range(offset + match.tail_start, offset + match.tail_end):
            # To the tagger, a cue's second part is one more cue with the cause before it.
            slots[CUE][token] = 1 + 2 * 2 + 8 * match.chosen
            slots[CUE_TRUST][token] = 1 + trust
            slots[CUE_EMOTION][token] = emotion[0]

    if start == end:
        return
    if match.chosen:
        base = candidate_value(trust, is_fact, opens=True, closes=False)
        slots[CANDIDATE][start:end] = (
            _ONE[base] + _ONE[base + _MIDDLE] * (end - start - 2) + _ONE[base + _LAST]
            if end - start > 1
            else _ONE[base + _ONLY]
        )
        slots[CANDIDATE_EMOTION][start:end] = emotion * (end - start)
    else:
        slots[RIVAL_START][start] = slots[RIVAL_END][end - 1] = 1 + is_fact
