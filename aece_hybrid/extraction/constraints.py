"""What the decoder may not do, whatever the network says."""

from itertools import chain

import numpy as np

from aece_hybrid.extraction.decoding import BEGIN, FORBIDDEN, INSIDE, OUTSIDE, Floats, Ints
from aece_hybrid.memo import Memo
from aece_hybrid.rules.match import Analysis, Match
from aece_hybrid.text import LINE_BREAK, Words, is_word

_WORD, _SIGN, _BREAK = range(3)
_KINDS = Memo[str, int](
    lambda form: _WORD if is_word(form) else _BREAK if form == LINE_BREAK else _SIGN, limit=20_000
)


def _has_cue_beside_cause(match: Match) -> bool:
    return match.position != "fact" and match.start < match.end


def constrain(
    emissions: Floats, reviews: list[Words], analyses: list[Analysis] | None, offsets: Ints
) -> list[int]:
    """Rule out tags in place, and return the first token of each forced cause."""
    forms = chain.from_iterable([words.forms for words in reviews])
    kinds = np.frombuffer(bytes(map(_KINDS.__getitem__, forms)), np.uint8)
    emissions[kinds != _WORD, BEGIN] = FORBIDDEN
    emissions[kinds == _BREAK, INSIDE] = FORBIDDEN

    forced, blocked = [], []
    for offset, analysis in zip(offsets.tolist(), analyses or [], strict=False):
        for match in analysis.matches:
            if match.action == "block":
                blocked.append((offset + match.start, offset + match.end))
            elif match.action == "force" and match.chosen:
                forced.append((offset + match.start, offset + match.end))
            elif match.confidence == 1 and match.chosen and _has_cue_beside_cause(match):
                # A tagger would read an unknown cue as a description, and take it into the cause.
                blocked.append((offset + match.cue_start, offset + match.cue_end))
                blocked.append((offset + match.tail_start, offset + match.tail_end))
    for start, end in blocked:
        emissions[start:end] = FORBIDDEN
        emissions[start:end, OUTSIDE] = 0
    for start, end in forced:
        emissions[start:end] = FORBIDDEN
        emissions[start, BEGIN] = emissions[start + 1 : end, INSIDE] = 0
        emissions[end : end + 1, INSIDE] = FORBIDDEN
    return [start for start, _ in forced]


def begin_only_at_words(emissions: Floats, reviews: list[Words]) -> None:
    """With sub-word tags, keep a cause from opening in the middle of a word."""
    continues = np.concatenate([np.diff(words.starts, prepend=-1) == 0 for words in reviews])
    emissions[continues, BEGIN] = FORBIDDEN
