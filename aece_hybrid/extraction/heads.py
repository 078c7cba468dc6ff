"""The columns of a network's per-token output, and how a span's cue is read from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from aece_hybrid.extraction.decoding import FORBIDDEN, N_TAGS, Ints

CUE_REACH = 12  # tokens between a cause and its cue
MAX_CUE_LENGTH = 4
MAX_SKIPPED_LETTERS = 2

TAGS = slice(0, N_TAGS)
# On a cause's first token, how far back its cue starts; on its last, how far on; then no cue.
POINTERS = slice(TAGS.stop, TAGS.stop + 2 * CUE_REACH + 1)
IS_CUE = POINTERS.stop
CUE_LENGTH = slice(IS_CUE + 1, IS_CUE + 1 + MAX_CUE_LENGTH)
SKIPPED_LETTERS = slice(CUE_LENGTH.stop, CUE_LENGTH.stop + MAX_SKIPPED_LETTERS + 1)
EMOTION = slice(SKIPPED_LETTERS.stop, None)

NO_CUE = 2 * CUE_REACH


def covered(starts: Ints, ends: Ints, n_tokens: int) -> Any:
    """Which tokens lie in one of the spans, which do not overlap."""
    edges = np.zeros(n_tokens + 1, np.int8)
    edges[starts] += 1
    edges[ends] -= 1
    return np.cumsum(edges[:-1]) > 0


@dataclass(slots=True)
class CueOptions:
    """Where each span's cue may start. All arrays are (spans, options)."""

    tokens: Ints
    edges: Ints
    penalties: Any

    @classmethod
    def around(cls, starts: Ints, ends: Ints, offsets: Ints) -> CueOptions:
        firsts, lasts = starts[:, None], ends[:, None] - 1
        steps = np.arange(1, CUE_REACH + 1)
        tokens = np.hstack([firsts - steps, lasts + steps, lasts])
        edges = np.hstack([firsts.repeat(CUE_REACH, 1), lasts.repeat(CUE_REACH, 1), firsts])
        texts = offsets.searchsorted(firsts, "right")
        allowed = (tokens >= offsets[texts - 1]) & (tokens < offsets[texts])
        tokens = np.where(allowed, tokens, firsts)
        allowed &= ~covered(starts, ends, offsets[-1])[tokens]
        allowed[:, NO_CUE] = True
        return cls(tokens, edges, np.where(allowed, 0, FORBIDDEN).astype(np.float32))

    def scores(self, outputs: Any) -> Any:
        """Each option's score before `penalties`, from a NumPy array or a torch tensor."""
        pointers = np.arange(POINTERS.start, POINTERS.stop)
        targets = np.append(np.full(NO_CUE, IS_CUE), pointers[NO_CUE])
        return outputs[self.edges, pointers] + outputs[self.tokens, targets]
