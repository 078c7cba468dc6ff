"""The one decoder: constrained Viterbi and span probabilities for many texts at once.

Texts lie end to end: text `i` holds tokens `offsets[i]` up to `offsets[i + 1]`.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.extraction.info import Transitions

OUTSIDE, BEGIN, INSIDE = range(3)
N_TAGS = 3
FORBIDDEN = -1e4  # -inf would give NaN
_IMPOSSIBLE = 10 * FORBIDDEN
_OTHER_COUNT = -4.0  # where one cause is expected: the score of none, and of each further one

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]


@dataclass(slots=True)
class Spans:
    starts: Ints
    ends: Ints
    probabilities: Floats  # that exactly this span is a cause, over all taggings

    def where(self, keep: NDArray[np.bool_]) -> Spans:
        return Spans(self.starts[keep], self.ends[keep], self.probabilities[keep])


class _Packing:
    """Tokens reordered by position, longest text first, so that each step is one slice."""

    def __init__(self, lengths: Ints) -> None:
        firsts = np.cumsum(lengths) - lengths
        positions = np.arange(lengths.sum()) - np.repeat(firsts, lengths)
        ranks = np.argsort(np.argsort(-lengths, kind="stable"))
        widths = np.bincount(positions)
        step_starts = np.cumsum(widths) - widths
        self.places = step_starts[positions] + np.repeat(ranks, lengths)
        self.tokens = np.empty_like(self.places)
        self.tokens[self.places] = np.arange(len(positions))
        starts = step_starts.tolist()
        # (where the previous step starts, where this one does, how many texts reach it)
        self.steps = list(zip(starts, starts[1:], widths[1:].tolist(), strict=False))

    def sweep(self, emissions: Floats, between: Floats, combine: np.ufunc) -> Floats:
        """Score all paths up to and including each token: (tokens, tags) to the same."""
        scores = np.ascontiguousarray(emissions[self.tokens].T)
        sources, moves = scores[:, None, :], between[:, :, None]
        for before, here, width in self.steps:
            scores[:, here : here + width] += combine.reduce(
                sources[:, :, before : before + width] + moves
            )
        return scores.T[self.places]

    def best_path(self, emissions: Floats, between: Floats) -> Ints:
        packed = self.sweep(emissions, between, np.maximum)[self.tokens]
        tags = packed.argmax(axis=1)  # right for each text's last token
        tag_before = (packed[:, None, :] + between.T).argmax(axis=2).ravel()
        rows = np.arange(len(tags)) * len(between)
        for before, here, width in reversed(self.steps):
            earlier = slice(before, before + width)
            tags[earlier] = tag_before[rows[earlier] + tags[here : here + width]]
        return tags[self.places]


def _favour_one_span(scores: Floats, between: Floats, packing: _Packing, lasts: Ints) -> Ints:
    """The best tags when a fourth state, O before any span, keeps count."""
    tag_of = np.array([OUTSIDE, BEGIN, INSIDE, OUTSIDE])
    before = len(tag_of) - 1
    scores, between = scores[:, tag_of], between[np.ix_(tag_of, tag_of)]
    between[:before, BEGIN] += _OTHER_COUNT
    scores[lasts, before] += _OTHER_COUNT
    between[:before, before] = between[before, OUTSIDE] = _IMPOSSIBLE
    scores[np.append(0, lasts[:-1] + 1), OUTSIDE] = _IMPOSSIBLE
    return tag_of[packing.best_path(scores, between)]


def best_spans(
    emissions: Floats, offsets: Ints, transitions: Transitions, one_span_up_to: int = 0
) -> Spans:
    """Decode (tokens, tags) scores. A span never starts with I, whatever the scores say.

    A text of at most `one_span_up_to` tokens gets one span, unless the scores insist otherwise.
    """
    lengths = np.diff(offsets)
    lengths = lengths[lengths > 0]
    lasts = np.cumsum(lengths) - 1
    firsts = lasts + 1 - lengths
    between = np.array(transitions.between)
    between[OUTSIDE, INSIDE] = _IMPOSSIBLE
    scores = emissions.astype(np.float64)
    scores[firsts] += transitions.start
    scores[firsts, INSIDE] = _IMPOSSIBLE
    scores[lasts] += transitions.end

    packing = _Packing(lengths)
    tags = packing.best_path(scores, between)
    if one_span_up_to:
        is_short = np.repeat(lengths <= one_span_up_to, lengths)
        tags[is_short] = _favour_one_span(scores, between, packing, lasts)[is_short]
    starts = np.flatnonzero(tags == BEGIN)
    ends = np.flatnonzero((tags != OUTSIDE) & np.append(tags[1:] != INSIDE, True)) + 1

    mirror = np.repeat(firsts + lasts, lengths) - np.arange(len(tags))
    forward = packing.sweep(scores, between, np.logaddexp)
    backward = packing.sweep(scores[mirror], between.T, np.logaddexp)[mirror]
    after = backward - scores
    totals = np.repeat(np.logaddexp.reduce(forward[lasts], axis=1), lengths)

    # A span's probability: it begins, goes on at each inner token, and then does not go on.
    goes_on = np.full(len(tags) + 1, FORBIDDEN)
    previous = tags[:-1]
    goes_on[1:-1] = (
        between[previous, INSIDE] + backward[1:, INSIDE] - after[np.arange(len(previous)), previous]
    )
    goes_on[firsts] = FORBIDDEN
    begins = forward[:, BEGIN] + after[:, BEGIN] - totals
    along = np.where(tags == BEGIN, begins, np.where(tags == INSIDE, goes_on[:-1], 0.0))
    probabilities = np.exp(np.add.reduceat(along, starts)) * -np.expm1(goes_on[ends])
    return Spans(starts, ends, probabilities.clip(0, 1))
