"""Cutting texts into overlapping windows, and grouping windows of like length."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.extraction.decoding import Ints
from aece_hybrid.extraction.info import InputSpec
from aece_hybrid.extraction.inputs import Tokens

WINDOW = 192  # sub-words for an encoder, else words
_CONTEXT = 16  # how much of each inner edge a window reads but leaves to its neighbour
_PAD_MULTIPLE = 2
_ENCODER_BATCH = 384
_BILSTM_BATCH = 1536


@dataclass(slots=True)
class Batch:
    inputs: dict[str, Ints]
    tokens: Ints  # (windows, words): the token at each place
    keep: NDArray[np.bool_]  # (windows, words): whether this window speaks for that token


def cut_windows(tokens: Tokens) -> Ints:
    """Rows of (start, stop, first kept token, end of kept tokens), which keep every token once."""
    cost = np.arange(tokens.offsets[-1] + 1) if tokens.pieces is None else tokens.piece_offsets
    assert cost is not None
    starts, stops = tokens.offsets[:-1], tokens.offsets[1:]
    is_long = cost[stops] - cost[starts] > WINDOW
    parts = []
    for start, end in zip(starts[is_long].tolist(), stops[is_long].tolist(), strict=True):
        kept = start
        while kept < end:
            stop = min(end, int(cost.searchsorted(cost[start] + WINDOW, "right")) - 1)
            handover = end if stop == end else int(cost.searchsorted(cost[stop] - _CONTEXT))
            parts.append((start, stop, kept, handover))
            start, kept = int(cost.searchsorted(cost[handover] - _CONTEXT)), handover
    whole = np.stack([starts, stops, starts, stops], axis=1)[~is_long & (stops > starts)]
    return np.concatenate([whole, np.array(parts, np.int64).reshape(-1, 4)])


def _padded_pieces(tokens: Tokens, windows: Ints, spec: InputSpec) -> Ints:
    assert tokens.piece_offsets is not None and spec.special_pieces is not None
    n_special = len(spec.special_pieces.opening) + len(spec.special_pieces.closing)
    sizes = tokens.piece_offsets[windows[:, 1]] - tokens.piece_offsets[windows[:, 0]] + n_special
    return -(-sizes // _PAD_MULTIPLE) * _PAD_MULTIPLE


def sorted_batches(tokens: Tokens, spec: InputSpec) -> Iterator[Batch]:
    """Batches for prediction, longest windows first.

    An encoder's windows are padded by their own length alone. Padding to a neighbour's length
    would change the rounding of attention, and so make a result depend on its batch.
    """
    windows = cut_windows(tokens)
    sizes = _padded_pieces(tokens, windows, spec) if spec.encoder else windows[:, 1] - windows[:, 0]
    order = np.argsort(-sizes, kind="stable")
    windows, falling = windows[order], -sizes[order]
    first = 0
    while first < len(windows):
        size = -int(falling[first])
        budget, shortest = (_ENCODER_BATCH, size) if spec.encoder else (_BILSTM_BATCH, 0.8 * size)
        stop = min(first + budget // size, int(falling.searchsorted(-shortest, "right")))
        yield make_batch(tokens, windows[first:stop], spec)
        first = stop


def make_batch(tokens: Tokens, windows: Ints, spec: InputSpec) -> Batch:
    starts, stops, kept_starts, kept_stops = windows.T[:, :, None]
    lengths = (stops - starts)[:, 0]
    places = starts + np.arange(lengths.max())
    rows = np.minimum(places, stops - 1)
    inputs = {name: array[rows] for name, array in tokens.arrays.items()} | {"lengths": lengths}
    if spec.encoder:
        inputs |= _encoder_inputs(tokens, windows, rows, spec)
    return Batch(inputs, rows, (places >= kept_starts) & (places < kept_stops))


def _encoder_inputs(tokens: Tokens, windows: Ints, rows: Ints, spec: InputSpec) -> dict[str, Ints]:
    offsets, special = tokens.piece_offsets, spec.special_pieces
    assert tokens.pieces is not None and offsets is not None and special is not None
    shape = len(windows), _padded_pieces(tokens, windows, spec).max()
    pieces, mask = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
    for row, (start, stop) in enumerate(offsets[windows[:, :2]].tolist()):
        ids = special.opening + tokens.pieces[start:stop].tolist() + special.closing
        pieces[row, : len(ids)] = ids
        mask[row, : len(ids)] = 1
    shift = len(special.opening) - offsets[windows[:, :1]]
    ranges = np.stack([offsets[rows] + shift, offsets[rows + 1] + shift], axis=2)
    return {"pieces": pieces, "piece_mask": mask, "piece_ranges": ranges}
