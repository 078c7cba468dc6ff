"""The notation of a cue: (optional) parts, this/that, <lists> and ... for a gap."""

import re
from itertools import product
from math import prod

from aece_hybrid.rules.problems import quote
from aece_hybrid.text import normalise, split_words

Phrase = tuple[str, ...]
"""Normalised words, `<list>` names, `lemma:` and `pos:` conditions, and `GAP`."""

GAP = "<...>"
MAX_PHRASES = 2_000
MAX_CUE_LENGTH = 500

_EMOTICON = re.compile(r":-?[()]+")
_OPTIONAL = re.compile(r"\(([^()]*)\)")
_WIDE_SLASH = re.compile(r"\s+/\s*(?![^()]*\))|/\s+(?![^()]*\))")
_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")  # 10/10 is a mark, not a choice
_SPACE = re.compile(r"\s+")
_GAP = re.compile(r"\.{3,}|…")
_CONDITION = re.compile(r"(lemma|pos):[^+]+(\+(lemma|pos):[^+]+)?")


class PatternFault(Exception):
    """A cue cannot be read. The arguments are a message and a fix."""


def is_list(word: str) -> bool:
    return word[0] == "<" and len(word) > 2 and word != GAP


def is_condition(word: str) -> bool:
    return word.startswith(("lemma:", "pos:"))


def too_many(cue: str) -> PatternFault:
    message = f"{quote(cue)} stands for more than {MAX_PHRASES:,} phrases."
    return PatternFault(message, "Split it, or move its alternatives to a word list.")


def expand(cue: str) -> list[Phrase]:
    """Every phrase that `cue` stands for."""
    if cue.isalpha() and (form := normalise(cue)):
        return [(form,)]
    if len(cue) > MAX_CUE_LENGTH:
        raise PatternFault(f"{quote(cue)} is over {MAX_CUE_LENGTH} characters long.", "Split it.")
    if cue == "/" or _EMOTICON.fullmatch(cue):
        return [tuple(split_words(cue).forms)]
    phrases: list[Phrase] = []
    for alternative in _WIDE_SLASH.split(_GAP.sub(f" {GAP} ", cue)):
        slots = [_choices(slot, cue) for slot in _split(alternative, _SPACE)]
        if len(phrases) + prod(map(len, slots)) > MAX_PHRASES:
            raise too_many(cue)
        phrases += [sum(choice, ()) for choice in product(*slots)]
    if not all(phrases):
        raise PatternFault(f"{quote(cue)} can match nothing at all.", "Make one word obligatory.")
    return list(dict.fromkeys(phrases))


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Split at the separators that stand outside brackets."""
    parts, start = [], 0
    for found in separator.finditer(text):
        if text.count("(", 0, found.start()) == text.count(")", 0, found.start()):
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def _choices(slot: str, cue: str) -> list[Phrase]:
    """What one space-separated part of a cue may be: جميل(ة)/حلو, or (إلى حد ما)."""
    pending = _split(slot, _SLASH)
    choices = []
    for text in pending:
        if len(pending) > MAX_PHRASES:
            raise too_many(cue)
        if part := _OPTIONAL.search(text):
            before, after = text[: part.start()], text[part.end() :]
            pending += [before + option.strip() + after for option in ["", *_SLASH.split(part[1])]]
        elif "(" in text or ")" in text:
            raise PatternFault(f"a bracket in {quote(cue)} has no partner.", "Add or remove one.")
        else:
            choices.append(sum(map(_words, text.split()), ()))
    return choices


def _words(text: str) -> Phrase:
    if text.isalpha() and (form := normalise(text)):
        return (form,)
    if text[:1] == "<" and text[-1] == ">":
        return (text,)
    if _CONDITION.fullmatch(text):
        parts = sorted(part.split(":", 1) for part in text.split("+"))
        return ("+".join(f"{k}:{normalise(v) if k == 'lemma' else v.lower()}" for k, v in parts),)
    if len(text) > 1 and (sign := re.search(r"[\[\]{}<>|*\\]", text)):
        fix = "Write (optional), this/that or <list>; a regular expression goes under regex."
        raise PatternFault(f"{sign[0]} has no meaning in the cue {quote(text)}.", fix)
    return tuple(split_words(text).forms)
