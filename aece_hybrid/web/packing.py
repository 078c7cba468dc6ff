"""Fitting reviews into a page: in packed parts that a browser opens as needed, and sampled."""

import base64
import random
import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from aece_hybrid.web.page import json_block

_PART_BYTES = 1_000_000
# A browser searches this much in about a second.
_MAX_UNPACKED_BYTES = 60_000_000
_SURE_REVIEWS_PER_TOPIC = 3


class Parts(NamedTuple):
    blocks: list[str]
    """Elements named `texts-0`, `texts-1` and so on."""
    starts: list[int]
    """The number of the first review in each."""
    numbers: Sequence[int]
    """The reviews that are in them."""


def data_block(name: str, json: bytes) -> str:
    """JSON in an element, compressed unless it is small."""
    if len(json) < _PART_BYTES // 2:
        return json_block(name, json)
    text = base64.b64encode(zlib.compress(json, 4)).decode()
    return f'<script type="application/octet-stream" id="{name}">{text}</script>'


def _pack(entries: Sequence[bytes], numbers: Sequence[int]) -> Parts:
    parts: list[list[int]] = []
    size = _PART_BYTES
    for number in numbers:
        if size >= _PART_BYTES:
            parts.append([])
            size = 0
        parts[-1].append(number)
        size += len(entries[number])
    arrays = (b"[%b]" % b",".join(entries[number] for number in part) for part in parts)
    blocks = [data_block(f"texts-{at}", array) for at, array in enumerate(arrays)]
    return Parts(blocks, [part[0] for part in parts], numbers)


def _sampling_order(n_reviews: int, topics: Iterable[tuple[int, Hashable]]) -> list[int]:
    """A few reviews of every topic, so that each opens on something, then the rest at random."""
    seen: Counter[Hashable] = Counter()
    ranks = [_SURE_REVIEWS_PER_TOPIC] * n_reviews
    for number, topic in topics:
        if (rank := seen[topic]) < _SURE_REVIEWS_PER_TOPIC:
            seen[topic] += 1
            ranks[number] = min(ranks[number], rank)
    numbers = list(range(n_reviews))
    random.Random(0).shuffle(numbers)
    return sorted(numbers, key=ranks.__getitem__)


def pack_texts(
    entries: Sequence[bytes], topics: Iterable[tuple[int, Hashable]], room: int
) -> Parts:
    """As many JSON entries as fit in `room` bytes. `topics` has each cause's review and topic."""
    allowed = _MAX_UNPACKED_BYTES
    numbers: Sequence[int] = range(len(entries))
    order: list[int] = []
    while True:
        unpacked = sum(len(entries[number]) for number in numbers)
        if unpacked <= allowed:
            parts = _pack(entries, numbers)
            packed = sum(len(block.encode()) for block in parts.blocks)
            if packed <= room:
                return parts
            allowed = int(0.95 * unpacked * room / packed)
        order = order or _sampling_order(len(entries), topics)
        totals = list(accumulate(len(entries[number]) for number in order))
        numbers = sorted(order[: bisect_right(totals, allowed)])
