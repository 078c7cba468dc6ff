"""Words with offsets into the untouched text, and their normalised forms."""

from aece_hybrid.text.spelling import normalise
from aece_hybrid.text.words import LINE_BREAK, Words, is_word, split_words

__all__ = ["LINE_BREAK", "Words", "is_word", "normalise", "split_words"]
