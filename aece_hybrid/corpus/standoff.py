"""Stand-off labels: offsets and a hash of each review, with none of its text."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

import msgspec

from aece_hybrid.causes import Cause, Review, Span
from aece_hybrid.corpus.entries import Entry, attempt
from aece_hybrid.corpus.upstream import OpenTable, source_of, upstream_texts
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import check_version, make_review, numbered_lines
from aece_hybrid.formats.tables import open_table


def span_at(text: str, start: int, end: int) -> Span:
    """The span at these offsets, less any white space at its edges."""
    whole = text[start:end]
    if inner := whole.strip():
        start += len(whole) - len(whole.lstrip())
        end -= len(whole) - len(whole.rstrip())
    return Span(start, end, inner or whole)


class Label(msgspec.Struct, omit_defaults=True):
    """A cause without its text. `cue` is a start and an end."""

    start: int
    end: int
    emotion: str
    cue: tuple[int, int] | None = None

    def on(self, text: str) -> Cause:
        cue = Span(*self.cue, text[slice(*self.cue)]) if self.cue else None
        return Cause(self.start, self.end, text[self.start : self.end], self.emotion, cue)


class _Record(msgspec.Struct, omit_defaults=True, kw_only=True):
    id: str | int | None = None
    domain: str | None = None
    sha256: str
    causes: list[Label]


def labels_of(review: Review) -> list[Label]:
    return [
        Label(c.start, c.end, c.emotion, (c.cue.start, c.cue.end) if c.cue else None)
        for c in review.causes
    ]


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def standoff_line(review: Review) -> str:
    record = _Record(
        id=review.id, domain=review.domain, sha256=_hash(review.text), causes=labels_of(review)
    )
    return msgspec.json.encode(record).decode()


def _read_records(path: Path) -> Iterator[tuple[int, _Record]]:
    for number, line in numbered_lines(path):
        if line.strip():
            try:
                check_version(line)
                yield number, msgspec.json.decode(line, type=_Record)
            except AeceError as error:
                raise AeceError(error.message, path, number) from None
            except msgspec.DecodeError as error:
                raise AeceError(f"not a stand-off label: {error}.", path, number) from None


def _copies(text: str) -> set[str]:
    """The forms that `text` may have had before a checkout changed its line endings."""
    unix = text.replace("\r\n", "\n")
    return {text, text.strip(), unix, unix.replace("\n", "\r\n")}


def _rejoin(record: _Record, texts: Mapping[str, str], where: str) -> Review:
    if (text := texts.get(record.sha256)) is None:
        raise AeceError(f"no text in {where} has the hash of review {record.id}.")
    return make_review(text, (label.on(text) for label in record.causes), record.id, record.domain)


def join(labels: Path, upstream: Path, open_table: OpenTable = open_table) -> Iterator[Entry]:
    """Put labels back on their texts, which are found by hash, so that moved rows do no harm.

    `upstream` is a folder with the public files that the ids name, or one table of reviews.
    """
    records = list(_read_records(labels))
    wanted = {record.sha256 for _, record in records}
    is_folder = upstream.is_dir()
    sources = [source_of(record.id) if is_folder else None for _, record in records]
    texts: dict[str, str] = {}
    unread = set()
    for source in dict.fromkeys(sources):
        try:
            for text in upstream_texts(upstream, source, open_table):
                texts |= {key: copy for copy in _copies(text) if (key := _hash(copy)) in wanted}
        except AeceError as error:
            unread.add(source)
            reason = error.message.removesuffix(".")
            message = f"{reason}. Reviews that need it: {sources.count(source):,}."
            yield Entry(None, None, [AeceError(message, error.path, error.line)])
    for (number, record), source in zip(records, sources, strict=True):
        if source not in unread:
            where = source.file if source else upstream.name
            yield from attempt(labels, number, _rejoin, record, texts, where)
