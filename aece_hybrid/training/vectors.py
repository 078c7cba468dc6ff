"""Word vectors keyed on normalised forms: read from a file, or trained on the user's text."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.errors import AeceError
from aece_hybrid.text import split_words
from aece_hybrid.training.vector_files import open_vectors

Method = Literal["skip-gram", "cbow", "fasttext", "glove"]

JOINER = "_"  # between the words of a bigram, as in AraVec; no word's form holds it
_WINDOW = 10
_FASTTEXT_BUCKETS = 100_000


@dataclass(frozen=True, slots=True)
class WordVectors:
    words: list[str]
    matrix: NDArray[np.float32]  # (words, width)


def read_vectors(path: Path, *, wanted: set[str], most_frequent: int) -> WordVectors:
    """The vectors of the `wanted` forms, and of the file's `most_frequent` others.

    Files list frequent words first, so of several spellings of one form the first is kept.
    """
    keys, take = open_vectors(path)
    rows: dict[str, int] = {}
    n_others = 0
    for row, key in enumerate(keys):
        form = _form_of_key(key)
        if form and form not in rows and (form in wanted or n_others < most_frequent):
            rows[form] = row
            n_others += form not in wanted
    if not rows:
        raise AeceError("these vectors hold no word of the training text", path)
    matrix = np.asarray(take(list(rows.values())), np.float32)
    if not np.isfinite(matrix).all():
        raise AeceError("these vectors hold values that are not finite numbers", path)
    return WordVectors(list(rows), matrix)


def _form_of_key(key: str) -> str | None:
    """None for a key that no token reads as, such as a link or a hashtag."""
    forms = split_words(key).forms
    is_bigram = len(forms) == 3 and forms[1] == JOINER
    return "".join(forms) if len(forms) == 1 or is_bigram else None


def join_bigrams(forms: Sequence[str], known: Container[str]) -> list[str]:
    """Make one token of each pair of neighbours that is `known`, from the first on."""
    tokens: list[str] = []
    place = 0
    while place < len(forms):
        pair = JOINER.join(forms[place : place + 2])
        tokens.append(pair if pair in known else forms[place])
        place += 2 if pair in known else 1
    return tokens


def train_vectors(
    sentences: Sequence[list[str]],
    *,
    width: int,
    seed: int,
    method: Method = "skip-gram",
    bigrams: bool = False,
    epochs: int = 10,
    min_count: int = 2,
) -> WordVectors:
    """Vectors for the forms seen `min_count` times. The same arguments give the same vectors."""
    from gensim.models import FastText, Phrases, Word2Vec
    from gensim.models.word2vec import MAX_WORDS_IN_BATCH

    from aece_hybrid.training.glove import train_glove

    if bigrams:
        pairs = set(Phrases(sentences, delimiter=JOINER).export_phrases())
        sentences = [join_bigrams(sentence, pairs) for sentence in sentences]
    # gensim ignores the rest of a longer sentence.
    sentences = [
        sentence[start : start + MAX_WORDS_IN_BATCH]
        for sentence in sentences
        for start in range(0, len(sentence), MAX_WORDS_IN_BATCH)
    ]
    options = {"vector_size": width, "window": _WINDOW, "min_count": min_count, "seed": seed}
    options |= {"sg": method != "cbow", "workers": 1}  # more threads would race
    if method == "fasttext":
        model = FastText(bucket=_FASTTEXT_BUCKETS, **options)
    else:
        model = Word2Vec(**options)
    model.build_vocab(sentences)
    words = list(model.wv.index_to_key)
    if not words:
        raise AeceError(f"too little text for word vectors: no word occurs {min_count} times")
    if method == "glove":
        rows = model.wv.key_to_index
        numbered = [[rows[form] for form in sentence if form in rows] for sentence in sentences]
        matrix = train_glove(
            numbered, len(words), width=width, window=_WINDOW, epochs=epochs, seed=seed
        )
        return WordVectors(words, matrix)
    model.train(sentences, total_examples=len(sentences), epochs=epochs)
    return WordVectors(words, model.wv.vectors)
