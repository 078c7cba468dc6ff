"""fastText (Bojanowski et al. 2017): its hashed sub-words, and its .bin file."""

import struct
from collections.abc import Callable
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

# A file's keys in order, and a function from row numbers to their vectors.
type Stored = tuple[list[str], Callable[[list[int]], NDArray[Any]]]

MAGIC = struct.pack("<i", 793712314)


def subword_buckets(word: str, shortest: int, longest: int, n_buckets: int) -> list[int]:
    marked = f"<{word}>"
    grams = [
        marked[start : start + size]
        for size in range(max(shortest, 1), min(longest, len(marked)) + 1)
        for start in (range(1, len(marked) - 1) if size == 1 else range(len(marked) - size + 1))
    ]
    return [_hash(gram) % n_buckets for gram in grams]


def _hash(gram: str) -> int:
    """FNV-1a, on signed bytes as fastText has it."""
    value = 2166136261
    for byte in memoryview(gram.encode()).cast("b"):
        value = (value ^ byte) * 16777619 & 0xFFFFFFFF
    return value


def with_subwords(
    keys: list[str], own: NDArray[Any], grams: NDArray[Any], shortest: int, longest: int
) -> Stored:
    """A word's vector is the mean of its own and its sub-words'."""

    def whole(row: int) -> NDArray[Any]:
        buckets = subword_buckets(keys[row], shortest, longest, len(grams)) if len(grams) else []
        return np.vstack([own[row], grams[buckets]]).mean(axis=0)

    return keys, lambda rows: np.array([whole(row) for row in rows])


def read_fasttext(file: BinaryIO) -> Stored:
    def read(layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, file.read(struct.calcsize(layout)))

    *_, shortest, longest = read("<13i12x")
    n_entries, n_words, n_pruned = read("<2i12xq")
    keys = []
    for _ in range(n_entries):
        key = bytearray()
        while (byte := read("B")[0]) != 0:
            key.append(byte)
        keys.append(key.decode(errors="replace"))
        read("<9x")  # its count and kind
    is_quantised, n_rows, width = read("<?2q")
    if is_quantised or n_pruned > 0:
        raise ValueError("a .ftz file")
    table = np.frombuffer(file.read(4 * n_rows * width), "<f4").reshape(n_rows, width)
    return with_subwords(keys[:n_words], table[:n_words], table[n_words:], shortest, longest)
