import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from aece_hybrid.extraction.batching import WINDOW, sorted_batches
from aece_hybrid.extraction.info import InputSpec, SpecialPieces
from aece_hybrid.extraction.inputs import Tokens


@given(st.lists(st.integers(0, 700), min_size=1, max_size=5), st.integers(1, 16), st.booleans())
def test_windows_keep_every_token_once_with_its_own_pieces(lengths, most_pieces, encoder):
    n_tokens = sum(lengths)
    tokens = Tokens(np.cumsum([0, *lengths]), {})
    if encoder:
        counts = np.random.default_rng(0).integers(1, most_pieces + 1, n_tokens)
        tokens.pieces = np.repeat(np.arange(n_tokens), counts)
        tokens.piece_offsets = np.cumsum([0, *counts])
    spec = InputSpec(encoder=encoder, special_pieces=SpecialPieces([-1], [-2], -2, -3))
    kept = []
    for batch in sorted_batches(tokens, spec):
        kept += batch.tokens[batch.keep].tolist()
        assert batch.inputs["lengths"].max() <= WINDOW
        if encoder:
            pieces, ranges = batch.inputs["pieces"], batch.inputs["piece_ranges"]
            assert pieces.shape[1] <= WINDOW + 4
            for edge in (ranges[:, :, 0], ranges[:, :, 1] - 1):
                assert (np.take_along_axis(pieces, edge, 1) == batch.tokens).all()
    assert sorted(kept) == list(range(n_tokens))
