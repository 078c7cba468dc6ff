"""What the hybrid model sees of a text: its words' character n-grams, and the lexicon's terms."""

from typing import NamedTuple
from zlib import crc32

import regex

from aece_hybrid.offensive.lexicon import (
    ABUSE,
    COMPLAINTS,
    DESCRIPTIONS,
    HARMLESS,
    HARSH,
    PEOPLE,
    REBUKES,
    TAUNTS,
    VOCATIVES,
    Lexicon,
    Term,
)
from aece_hybrid.offensive.tokens import read_words
from aece_hybrid.text import Words

N_BUCKETS = 1 << 20
# Added to a text's squared length: about three words' worth. Without it, a lone word that only
# tends to occur near abuse, such as a country's name, would weigh as much as a whole tweet of it.
BASE_SQUARED_LENGTH = 1200.0
_GRAM_SIZES = (2, 3, 4)

_CALLED, _OF_A_PERSON, _ALONE = "after a vocative", "of a person", "alone"
# Features name a list and a setting, never a word, so a word added later needs no retraining.
FEATURES = (
    *ABUSE,
    REBUKES,
    f"{TAUNTS} {_CALLED}",
    *(f"{kind} {at}" for kind in DESCRIPTIONS for at in (_CALLED, _OF_A_PERSON, _ALONE)),
)
ALWAYS_FLAGGED = frozenset((*ABUSE, f"{HARSH} {_CALLED}", f"{HARSH} {_OF_A_PERSON}"))
# Tweets use these words as abuse, so their spelling would flag civil complaints and descriptions.
_UNREAD = {HARMLESS} | {
    f"{kind} {at}" for kind in (COMPLAINTS, TAUNTS) for at in (_OF_A_PERSON, _ALONE)
}
_FOREIGN = regex.compile(r"[\p{L}--\p{Arabic}]", regex.V1)


class Evidence(NamedTuple):
    words: Words
    forms: dict[str, int]  # each distinct form whose spelling counts, and a token that has it
    features: dict[str, list[Term]]  # with one term for each distinct word
    is_listed: bool


def gram_buckets(form: str) -> list[int]:
    """Empty for a word in another script: there are too few of those to learn from."""
    if _FOREIGN.match(form):
        return []
    marked = f" {form} "
    grams = {marked[at : at + n] for n in _GRAM_SIZES for at in range(len(marked) - n + 1)}
    return sorted(crc32(gram.encode(errors="replace")) % N_BUCKETS for gram in grams | {marked})


def gather(text: str, lexicon: Lexicon) -> Evidence:
    words = lexicon.detach_vocatives(read_words(text))
    terms = lexicon.find(words)
    forms = dict(zip(words.forms, range(len(words)), strict=True))
    features: dict[str, dict[str, Term]] = {}
    hidden: set[int] = set()
    for at, term in enumerate(terms):
        name = term.kind
        if name in DESCRIPTIONS or name == TAUNTS:
            name = f"{name} {_setting(terms, at)}"
        if name in _UNREAD:
            hidden.update(range(term.start, term.end))
        if name in FEATURES:
            features.setdefault(name, {}).setdefault(words.forms[term.start], term)
    if hidden:
        forms = {form: at for at, form in enumerate(words.forms) if at not in hidden}
    found = {name: list(distinct.values()) for name, distinct in features.items()}
    return Evidence(words, forms, found, not ALWAYS_FLAGGED.isdisjoint(found))


def _setting(terms: list[Term], at: int) -> str:
    term = terms[at]
    before = terms[at - 1] if at else None
    after = terms[at + 1] if at + 1 < len(terms) else None
    if before and before.kind == VOCATIVES and before.end == term.start:
        return _CALLED
    # One word may come between, as in صاحب المطعم حقير.
    if before and before.kind in (PEOPLE, VOCATIVES) and term.start - before.end <= 1:
        return _OF_A_PERSON
    if after and after.kind == PEOPLE and after.start == term.end:
        return _OF_A_PERSON
    return _ALONE
