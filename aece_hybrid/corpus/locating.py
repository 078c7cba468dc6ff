"""Finding causes that were written down as strings, without guessing between repeats."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import regex

from aece_hybrid.causes import Cause, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.text import Words, normalise, split_words

_PROCLITICS = regex.compile("[وف]?(?:[بك]?(?:ال)?|لل?)")


class Mention(NamedTuple):
    """A cause as a table gives it. Occurrences count from 1, and starts from 0."""

    line: int
    cause: str
    emotion: str
    cue: str = ""
    occurrence: int | None = None
    start: int | None = None
    cue_start: int | None = None


def _overlap(first: Span, second: Span) -> bool:
    return first.start < second.end and second.start < first.end


def _gap(text: str, first: Span, second: Span) -> str:
    return text[min(first.end, second.end) : max(first.start, second.start)]


class Finder:
    """The places in one review where a string stands."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _words(self) -> Words:
        return split_words(self.text)

    def _as_words(self, string: str) -> list[Span]:
        forms, words = split_words(string).forms, self._words
        return [
            words.span(first, first + len(forms))
            for first, form in enumerate(words.forms)
            if forms and form == forms[0] and words.forms[first : first + len(forms)] == forms
        ]

    def _after_clitics(self, string: str) -> Iterator[Span]:
        words, start = self._words, -1
        while (start := self.text.find(string, start + 1)) >= 0:
            end = start + len(string)
            first, last = bisect_right(words.starts, start) - 1, bisect_right(words.ends, end) - 1
            if min(first, last) >= 0 and words.ends[last] == end:
                prefix = self.text[words.starts[first] : start]
                if prefix and _PROCLITICS.fullmatch(normalise(prefix)):
                    yield Span(start, end, string)

    def places(self, string: str, needed: int = 1) -> list[Span]:
        """The best kind of match that gives `needed` places, in reading order.

        Whole words as typed come first, then other spellings, then words with a prefix attached.
        """
        respelt = self._as_words(string)
        for places in [span for span in respelt if span.text == string], respelt:
            if len(places) >= needed:
                return places
        return sorted([*respelt, *self._after_clitics(string)], key=lambda span: span.start)

    def at(self, string: str, start: int, line: int) -> Span:
        if start < 0 or not self.text.startswith(string, start):
            raise AeceError(
                f"{string!r} does not start at {start} in the review. Mend or clear that number.",
                line=line,
            )
        return Span(start, start + len(string), string)


def _not_found(mention: Mention, places: int, needed: int) -> AeceError:
    if not places:
        message = f"the cause {mention.cause!r} is not in the review. Copy it word for word."
    else:
        message = f"the cause {mention.cause!r} needs {needed} places, but the review has {places}."
    return AeceError(message, line=mention.line)


def _stated_place(finder: Finder, mention: Mention) -> Span | None:
    if mention.start is not None:
        return finder.at(mention.cause, mention.start, mention.line)
    if mention.occurrence is None:
        return None
    places = finder.places(mention.cause, mention.occurrence)
    if len(places) < mention.occurrence:
        raise _not_found(mention, len(places), mention.occurrence)
    return places[mention.occurrence - 1]


def _place_causes(finder: Finder, mentions: Sequence[Mention]) -> dict[int, Span]:
    placed: dict[int, Span] = {}
    waiting = defaultdict(list)
    for index, mention in enumerate(mentions):
        if place := _stated_place(finder, mention):
            placed[index] = place
        else:
            waiting[mention.cause].append(index)
    options = {string: finder.places(string, len(group)) for string, group in waiting.items()}
    free, taken = options, list(placed.values())
    # Causes never overlap, so each one that is settled may settle another.
    while waiting:
        free = {
            string: [place for place in free[string] if not any(_overlap(place, t) for t in taken)]
            for string in waiting
        }
        string = min(waiting, key=lambda s: (len(free[s]) - len(waiting[s]), -len(s)))
        group, places = waiting.pop(string), free[string]
        mention = mentions[group[0]]
        if len(options[string]) < len(group):
            raise _not_found(mention, len(options[string]), len(group))
        if len(places) < len(group):
            raise AeceError(f"the cause {string!r} overlaps another cause.", line=mention.line)
        if len(places) > len(group):
            raise AeceError(
                f"ambiguous: {string!r} stands {len(options[string])} times in the review. Say "
                'which in an "occurrence" column (1 is the first), or list it once for each.',
                line=mention.line,
            )
        placed.update(zip(group, places, strict=True))
        taken = places
    return placed


def _place_cue(finder: Finder, mention: Mention, cause: Span) -> Span | None:
    if not mention.cue:
        return None
    if mention.cue_start is not None:
        return finder.at(mention.cue, mention.cue_start, mention.line)
    places = finder.places(mention.cue)
    if not places:
        raise AeceError(f"the cue {mention.cue!r} is not in the review.", line=mention.line)
    places = [place for place in places if not _overlap(place, cause)] or places
    # Of several, only one that touches the cause is beyond doubt.
    beside = [place for place in places if not _gap(finder.text, place, cause).strip(" ")]
    if len(beside or places) > 1:
        starts = ", ".join(str(place.start) for place in beside or places)
        raise AeceError(
            f"ambiguous: the cue {mention.cue!r} of {mention.cause!r} starts at {starts}. "
            'Say which is meant in a "cue_start" column.',
            line=mention.line,
        )
    return (beside or places)[0]


def locate(finder: Finder, mentions: Sequence[Mention]) -> list[Cause]:
    """Give each mention its offsets. A string listed once per occurrence takes them in order."""
    causes = []
    for index, span in _place_causes(finder, mentions).items():
        cue = _place_cue(finder, mentions[index], span)
        causes.append(Cause(span.start, span.end, span.text, mentions[index].emotion, cue))
    return causes
