"""Picking the reviews that are most worth labelling."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from hashlib import blake2b
from heapq import heappush, heappushpop, nlargest
from itertools import islice, tee, zip_longest
from statistics import fmean
from typing import TYPE_CHECKING

from aece_hybrid.corpus.checking import fingerprint
from aece_hybrid.formats.rows import Row
from aece_hybrid.text import split_words

if TYPE_CHECKING:
    from aece_hybrid.extraction.extractor import Extractor
    from aece_hybrid.rules import RuleSet


def _digest(text: str) -> bytes:
    return blake2b(fingerprint(text).encode(), digest_size=12).digest()


def new_rows(rows: Iterable[Row], known: Iterable[str]) -> Iterator[Row]:
    """The rows whose review is not empty, a repeat or one of the `known` texts."""
    seen = {_digest(""), *map(_digest, known)}
    for row in rows:
        if (digest := _digest(row.text)) not in seen:
            seen.add(digest)
            yield row


def by_keyword(
    rows: Iterable[Row], rule_set: RuleSet, emotions: Collection[str], limit: int
) -> list[tuple[Row, list[str]]]:
    """Reviews with their keywords. The emotions take turns, so rare ones get an equal share."""
    samples: dict[str, list[tuple[bytes, int, Row, list[str]]]] = defaultdict(list)
    for index, row in enumerate(rows):
        words = split_words(row.text)
        found = dict.fromkeys(
            (match.emotion, words.span(match.cue_start, match.cue_end).text)
            for match in rule_set.analyse(words).matches
            if match.action != "block"
            and match.cue_start < match.cue_end
            and (not emotions or match.emotion in emotions)
        )
        keywords = [f"{emotion}: {keyword}" for emotion, keyword in found]
        for emotion in {emotion for emotion, _ in found}:
            # Ranking by a hash gives a repeatable sample from all over the file.
            rank = blake2b(f"{emotion} {row.text}".encode(), digest_size=8).digest()
            keep = heappush if len(samples[emotion]) < limit else heappushpop
            keep(samples[emotion], (rank, index, row, keywords))
    turns = zip_longest(*(sorted(samples[emotion], reverse=True) for emotion in sorted(samples)))
    picked = {entry[1]: entry[2:] for turn in turns for entry in turn if entry}
    return list(islice(picked.values(), limit))


def by_uncertainty(
    rows: Iterable[Row], extractor: Extractor, emotions: Collection[str], limit: int
) -> list[tuple[Row, float]]:
    """Reviews with the mean doubt of their causes: 1 at a score of one half, 0 at either end."""
    kept, read = tee(rows)

    def doubts() -> Iterator[tuple[Row, float]]:
        for row, found in zip(kept, extractor.extract_many(row.text for row in read), strict=True):
            scores = [c.score for c in found.causes if not emotions or c.emotion in emotions]
            if scores:
                yield row, round(fmean(1 - abs(2 * score - 1) for score in scores), 4)

    return nlargest(limit, doubts(), key=lambda pair: pair[1])
