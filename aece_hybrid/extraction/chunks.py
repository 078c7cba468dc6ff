"""Turning whatever holds the user's texts into lists of bounded size."""

from collections.abc import Iterable, Iterator, Mapping

from aece_hybrid.errors import AeceError

MAX_TEXT_LENGTH = 2_000_000

_CHUNK_CHARACTERS = 200_000
_CHUNK_TEXTS = 2048
# How None and the missing values of pandas, NumPy and Arrow print, so none need be imported.
_MISSING = {"None", "nan", "<NA>", "NaT"}


def as_text(value: object) -> str:
    if not isinstance(value, str):
        if isinstance(value, Iterable):
            raise AeceError(f"expected one text, not {type(value).__name__}")
        value = "" if str(value) in _MISSING else str(value)
    if len(value) > MAX_TEXT_LENGTH:
        raise AeceError(
            f"the text has {len(value):,} characters, and the limit is {MAX_TEXT_LENGTH:,}"
        )
    return str(value)


def text_chunks(values: Iterable[object], *, start_small: bool) -> Iterator[list[str]]:
    """Group texts. Starting small gives the first results of a slow source early."""
    if isinstance(values, str | bytes | Mapping) or hasattr(type(values), "columns"):
        raise AeceError(f"expected a list or one column of texts, not {type(values).__name__}")
    limit = 1 if start_small else _CHUNK_TEXTS
    chunk: list[str] = []
    size = 0
    for text in map(as_text, values):
        chunk.append(text)
        size += len(text)
        if len(chunk) >= limit or size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size, limit = [], 0, min(4 * limit, _CHUNK_TEXTS)
    if chunk:
        yield chunk
