"""Labelled corpora in JSON Lines."""

from pathlib import Path

import msgspec

from aece_hybrid.causes import Review
from aece_hybrid.errors import AeceError


def read_corpus(path: Path) -> list[Review]:
    reviews = []
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                try:
                    reviews.append(msgspec.json.decode(line, type=Review))
                except msgspec.DecodeError as error:
                    raise AeceError(str(error), path, number) from None
    return reviews
