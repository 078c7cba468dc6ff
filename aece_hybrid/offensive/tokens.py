"""The tokens that every offensive-language model starts from."""

import regex

from aece_hybrid.text import Words, split_words

_MOST_WORDS_NAMED = 5
# Links, user names, and the marks that public tweet corpora put in their place.
_NOISE = regex.compile(
    r"(?:https?://|www\.)[!-;=-~]+|@[A-Za-z0-9_.]+|<LF>|<url>|\b(?:URL|RT)\b|[#_]"
)


def _blank(found: regex.Match[str]) -> str:
    return ("\n" if found[0] == "<LF>" else " ").ljust(len(found[0]))


def read_words(text: str) -> Words:
    """The tokens of `text` less links and user names. A hashtag reads as its words."""
    words = split_words(_NOISE.sub(_blank, text))
    words.text = text
    return words


def heaviest_words(words: Words, weights: dict[tuple[int, int], float]) -> list[str]:
    """The distinct stretches of tokens that weigh most, as they were written."""
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    written = (words.text[words.starts[start] : words.ends[end - 1]] for start, end in ranked)
    return list(dict.fromkeys(filter(str.strip, written)))[:_MOST_WORDS_NAMED]
