"""Common pairs of words, read as one token."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import chain, pairwise

JOINER = "_"  # between the words of a bigram, as in AraVec; no word's form holds it
_PHRASE_SCORE = 10
_PHRASE_DISCOUNT = 5


def join_bigrams(forms: Sequence[str], known: Container[str]) -> list[str]:
    """Make one token of each pair of neighbours that is `known`, from the first on."""
    tokens: list[str] = []
    place = 0
    while place < len(forms):
        pair = JOINER.join(forms[place : place + 2])
        tokens.append(pair if pair in known else forms[place])
        place += 2 if pair in known else 1
    return tokens


def common_pairs(sentences: Sequence[list[str]]) -> set[str]:
    """Neighbours that occur together far more than by chance, by Mikolov et al.'s phrase score."""
    singles = Counter(chain.from_iterable(sentences))
    pairs = Counter(chain.from_iterable(map(pairwise, sentences)))
    bar = _PHRASE_SCORE / (len(singles) + len(pairs) or 1)
    return {
        first + JOINER + second
        for (first, second), count in pairs.items()
        if count - _PHRASE_DISCOUNT > bar * singles[first] * singles[second]
    }
