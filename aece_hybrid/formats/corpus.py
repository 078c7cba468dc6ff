"""Labelled corpora in JSON Lines."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec

from aece_hybrid.causes import EMOTIONS, Cause, Review, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.chunks import MAX_TEXT_LENGTH
from aece_hybrid.formats.atomic import atomic_path

CORPUS_VERSION = 1

_FORMAT = (
    'A corpus has one JSON object to a line, with "text" and "causes". '
    "`aece data convert` reads other formats."
)


class _Versioned(msgspec.Struct):
    # Not plain `version`: app-store exports have such a column, and `aece extract` keeps it.
    aece_version: int = 1


class _StoredSpan(msgspec.Struct, gc=False):
    start: int
    end: int
    text: str | None = None

    def place(self, review: str) -> tuple[int, int, str]:
        return (
            self.start,
            self.end,
            review[self.start : self.end] if self.text is None else self.text,
        )


class StoredCause(_StoredSpan, kw_only=True, gc=False):
    emotion: str
    cue: _StoredSpan | None = None

    def fields(self, review: str) -> tuple[int, int, str, str, Span | None]:
        """The fields of a `Cause` in this review."""
        cue = Span(*self.cue.place(review)) if self.cue else None
        return *self.place(review), emotion_name(self.emotion), cue


class _StoredReview(msgspec.Struct):
    text: str | None
    causes: list[StoredCause]
    # In the output of `aece extract` these two are the user's own columns, of any type.
    id: Any = None
    domain: Any = None


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines of a UTF-8 file, without their endings."""
    with path.open(encoding="utf-8-sig") as lines:
        try:
            for number, line in enumerate(lines, 1):
                yield number, line.removesuffix("\n")
        except UnicodeDecodeError:
            raise AeceError("this is not UTF-8 text. Save it as UTF-8.", path) from None


def check_version(line: str) -> None:
    version = msgspec.json.decode(line, type=_Versioned).aece_version
    if version > CORPUS_VERSION:
        raise AeceError(
            f"this corpus has format version {version}, and this aece_hybrid reads up to "
            f"{CORPUS_VERSION}. Upgrade aece_hybrid."
        )


def _quote(span: Span) -> str:
    return f"{span.start}-{span.end} {span.text[:60]!r}"


def _span_problem(text: str, span: Span, name: str) -> str | None:
    if not 0 <= span.start < span.end <= len(text):
        return (
            f"the {name} has offsets {span.start}-{span.end}, "
            f"but they must rise, within the text's 0-{len(text)}."
        )
    if (actual := text[span.start : span.end]) != span.text:
        start = text.find(span.text)
        advice = (
            f"It stands at {start}-{start + len(span.text)}."
            if span.text and text.count(span.text) == 1
            else "Offsets count code points from 0, and the end is left out."
        )
        return f"the {name} {_quote(span)} does not match the text there, {actual[:60]!r}. {advice}"
    return None if actual.strip() else f"the {name} {_quote(span)} is only white space."


def label_problems(review: Review) -> Iterator[str]:
    """What is wrong with a review's causes, which are in reading order."""
    if len(review.text) > MAX_TEXT_LENGTH:
        yield f"the text has {len(review.text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}."
    for cause in review.causes:
        for span, name in (cause, "cause"), (cause.cue, "cue"):
            if span and (problem := _span_problem(review.text, span, name)):
                yield problem
        if not cause.emotion.strip():
            yield f"the cause {_quote(cause)} has an empty emotion."
    for first, second in pairwise(review.causes):
        if second.start < first.end:
            yield f"the causes {_quote(first)} and {_quote(second)} overlap."


def emotion_name(label: str) -> str:
    """A label as typed, unless it is one of the six usual emotions with capital letters."""
    label = label.strip()
    return label.lower() if label.lower() in EMOTIONS else label


def make_review(text: str, causes: Iterable[Cause], id: Any = None, domain: Any = None) -> Review:
    """A review with its causes in reading order, and an id and domain of the right types."""
    return Review(
        text,
        sorted(causes, key=lambda cause: (cause.start, cause.end)),
        id if id is None or type(id) is int else str(id) or None,
        None if domain is None else str(domain) or None,
    )


def _parse_review(line: str) -> Review:
    check_version(line)
    # Not strict, because pandas saves whole numbers as 3.0.
    stored = msgspec.json.decode(line, type=_StoredReview, strict=False)
    text = stored.text or ""
    causes = [Cause(*cause.fields(text)) for cause in stored.causes]
    return make_review(text, causes, stored.id, stored.domain)


def scan_corpus(path: Path) -> Iterator[tuple[int, Review | None, list[AeceError]]]:
    """Yield each line's number, its review unless it is unreadable, and all of its problems."""
    filled = ((number, line) for number, line in numbered_lines(path) if line.strip())
    for index, (number, line) in enumerate(filled):
        if index == 0 and not line.lstrip().startswith("{"):
            raise AeceError(f"this is not JSON Lines. {_FORMAT}", path, number)
        review = None
        try:
            review = _parse_review(line)
            problems = list(label_problems(review))
        except AeceError as error:
            raise AeceError(error.message, path, number) from None
        except (msgspec.DecodeError, RecursionError) as error:
            problems = [f"{error}. {_FORMAT}"]
        yield number, review, [AeceError(problem, path, number) for problem in problems]


def read_corpus(path: Path) -> list[Review]:
    """Read a labelled corpus, or the output of `aece extract`, and check its labels."""
    reviews = []
    for _, review, problems in scan_corpus(Path(path)):
        if review is None or problems:
            raise problems[0]
        reviews.append(review)
    return reviews


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """Write a UTF-8 text file, whole or not at all."""
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


def identity(review: Review) -> dict[str, Any]:
    """Those of `id` and `domain` that the review has."""
    fields = {"id": review.id, "domain": review.domain}
    return {name: value for name, value in fields.items() if value is not None}


def corpus_line(review: Review) -> str:
    causes = [Cause(c.start, c.end, c.text, c.emotion, c.cue) for c in review.causes]
    return msgspec.json.encode({**identity(review), "text": review.text, "causes": causes}).decode()


def write_corpus(path: Path, reviews: Iterable[Review]) -> None:
    """Write reviews as a labelled corpus. Scores and rule ids are not part of one."""
    write_lines(Path(path), map(corpus_line, reviews))
