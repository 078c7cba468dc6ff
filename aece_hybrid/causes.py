"""The results that every engine returns and every labelled corpus holds."""

from typing import Any

import msgspec

EMOTIONS = ("joy", "anger", "sadness", "surprise", "disgust", "fear")


class Span(msgspec.Struct, frozen=True, gc=False):
    """Code points `start` to `end` of the original text."""

    start: int
    end: int
    text: str


class Cause(Span, frozen=True, gc=False):
    """What made the writer feel `emotion`. A stated fact has no cue."""

    emotion: str
    cue: Span | None = None


class ScoredCause(Cause, frozen=True, gc=False):
    """A cause that an engine found, with the ids of the rules behind it."""

    score: float = 1.0
    rules: list[str] = []


class Extraction(msgspec.Struct, frozen=True):
    """One text and its causes, in reading order."""

    text: str
    causes: list[ScoredCause]

    def to_dict(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)

    def _repr_html_(self) -> str:
        from aece_hybrid.web.highlight import notebook_html

        return notebook_html(self)


class Review(msgspec.Struct, frozen=True, omit_defaults=True):
    """One row of a labelled corpus."""

    text: str
    causes: list[Cause]
    id: str | int | None = None
    domain: str | None = None
