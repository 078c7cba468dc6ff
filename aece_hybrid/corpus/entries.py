"""What the readers of every labelled format yield, so that all bad rows can be named at once."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from aece_hybrid.causes import Review
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import label_problems

UNKNOWN_EMOTION = "unknown"


class Entry(NamedTuple):
    """One review of a file. It is None where the problems leave nothing to read."""

    line: int | None
    review: Review | None
    problems: list[AeceError]


def attempt(
    path: Path,
    line: int | None,
    read: Callable[..., Review | None],
    *arguments: Any,
    name: str = "",
) -> Iterator[Entry]:
    """Read one review and check its labels. `name` opens each message, where lines do not help."""
    try:
        review = read(*arguments)
    except AeceError as error:
        yield Entry(line, None, [AeceError(name + error.message, path, error.line or line)])
        return
    if review is not None:
        problems = [AeceError(name + problem, path, line) for problem in label_problems(review)]
        yield Entry(line, review, problems)
