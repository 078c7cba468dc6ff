"""From words to the arrays that a network reads. Training and prediction share this."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from zlib import crc32

import msgspec
import numpy as np
from tokenizers import Tokenizer

from aece_hybrid.extraction.decoding import Ints
from aece_hybrid.extraction.folder import Files
from aece_hybrid.extraction.info import TOKENIZER, VOCABULARY, InputSpec
from aece_hybrid.memo import Memo
from aece_hybrid.rules.features import N_SLOTS, token_features
from aece_hybrid.rules.match import Analysis
from aece_hybrid.text import LINE_BREAK, Words

N_GRAMS = 12
N_WORD_PIECES = 4
_MAX_PIECES_IN_WORD = 16
_ARTICLE = re.compile("^[وف]?(?:[بك]?ال|لل)(?=..)|^و(?=...)")


@dataclass(slots=True)
class Tokens:
    """Texts laid end to end."""

    offsets: Ints  # (texts + 1): where each text starts
    arrays: dict[str, Ints]  # each (tokens, ...)
    pieces: Ints | None = None  # the encoder's sub-words
    piece_offsets: Ints | None = None  # (tokens + 1): where each token's sub-words start


def _offsets(lengths: list[int]) -> Ints:
    return np.cumsum([0, *lengths])


class Featuriser:
    def __init__(self, spec: InputSpec, files: Files) -> None:
        self.spec = spec
        self.files = {name: files[name] for name in (TOKENIZER, VOCABULARY) if name in files}
        if TOKENIZER in files:
            self.tokenizer = Tokenizer.from_buffer(files[TOKENIZER])
            self.tokenizer.no_padding()
            self.tokenizer.no_truncation()
        words = msgspec.json.decode(files.get(VOCABULARY, b"[]"), type=list[str])
        self.vocabulary = {word: row for row, word in enumerate(words, 1)}
        self._pieces = Memo(self._split)
        self._spellings = Memo(self._spelling)

    def units(
        self, reviews: list[Words], analyses: list[Analysis] | None
    ) -> tuple[list[Words], list[Analysis] | None]:
        """The tokens that get a tag: the words, or for the paper's BERT their sub-words."""
        if not self.spec.subword_tags:
            return reviews, analyses
        given = analyses or [Analysis([], [0] * len(words)) for words in reviews]
        pairs = list(map(self._subwords, reviews, given, strict=True))
        return [units for units, _ in pairs], analyses and [analysis for _, analysis in pairs]

    def _subwords(self, words: Words, analysis: Analysis) -> tuple[Words, Analysis]:
        """A sub-word keeps the offsets of its whole word, and its form is its id."""
        pieces = [self._pieces[spelling] for spelling in self._spelt(words)]
        owners = [index for index, ids in enumerate(pieces) for _ in ids]
        units = Words(
            words.text,
            [str(piece) for piece in chain.from_iterable(pieces)],
            [words.starts[owner] for owner in owners],
            [words.ends[owner] for owner in owners],
        )
        first_unit = _offsets(list(map(len, pieces))).tolist()
        fields = ("start", "end", "cue_start", "cue_end", "tail_start", "tail_end")
        matches = [
            msgspec.structs.replace(match, **{f: first_unit[getattr(match, f)] for f in fields})
            for match in analysis.matches
        ]
        return units, Analysis(matches, [analysis.roles[owner] for owner in owners])

    def encode(self, reviews: list[Words], analyses: Sequence[Analysis | None] | None) -> Tokens:
        """Encode texts that `units` has seen."""
        spec = self.spec
        forms = list(chain.from_iterable([words.forms for words in reviews]))
        tokens = Tokens(_offsets([len(words.forms) for words in reviews]), {})
        if spec.n_grams or spec.piece_vectors or self.vocabulary:
            rows = b"".join(map(self._spellings.__getitem__, forms))
            tokens.arrays["spelling"] = np.frombuffer(rows, np.int32).reshape(len(forms), -1)
        if spec.rules:
            slots = b"".join(token_features(analyses or (), tokens.offsets.tolist()))
            by_slot = np.frombuffer(slots, np.uint8).reshape(N_SLOTS, -1)
            tokens.arrays["features"] = np.ascontiguousarray(by_slot.T, np.int32)
        if spec.subword_tags:
            tokens.pieces = np.array(forms, np.int64)
            tokens.piece_offsets = np.arange(len(forms) + 1)
        elif spec.encoder:
            spelt = chain.from_iterable(map(self._spelt, reviews))
            pieces = list(map(self._pieces.__getitem__, spelt))
            tokens.pieces = np.fromiter(chain.from_iterable(pieces), np.int64)
            tokens.piece_offsets = _offsets(list(map(len, pieces)))
        return tokens

    def _spelt(self, words: Words) -> list[str]:
        if not self.spec.raw_spelling:
            return words.forms
        return [
            form if form == LINE_BREAK else words.text[start:end]
            for form, start, end in zip(words.forms, words.starts, words.ends, strict=True)
        ]

    def _split(self, spelling: str) -> list[int]:
        special = self.spec.special_pieces
        assert special is not None
        if spelling == LINE_BREAK:
            return [special.line_break]
        ids = self.tokenizer.encode(spelling[:100], add_special_tokens=False).ids
        # Some characters yield no piece, and every word needs one.
        return ids[:_MAX_PIECES_IN_WORD] or [special.unknown]

    def _spelling(self, form: str) -> bytes:
        """A word's rows in the BiLSTM's tables: n-grams, then pieces, then the word. 0 is none."""
        rows: list[int] = []
        if self.spec.n_grams:
            stem = _ARTICLE.sub("", form)
            grams = (
                *(form, stem, stem[:4], stem[-4:], stem[:3], stem[1:4]),
                *(form[:1], form[:2], form[:3], form[-1:], form[-2:], form[-3:]),
            )
            size = self.spec.n_grams - 1
            rows += [1 + crc32(gram.encode(), slot) % size for slot, gram in enumerate(grams)]
        if self.spec.piece_vectors:
            pieces = [1 + piece for piece in self._split(form)[:N_WORD_PIECES]]
            rows += pieces + [0] * (N_WORD_PIECES - len(pieces))
        if self.vocabulary:
            rows.append(self.vocabulary.get(form, 0))
        return array("i", rows).tobytes()
