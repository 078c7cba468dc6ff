"""A cache for per-word work."""

from collections.abc import Callable


class Memo[Key, Value](dict[Key, Value]):
    """A dict that computes what it lacks, and starts over when full so that memory stays flat.

    `map(memo.__getitem__, words)` runs in C on every hit, well ahead of `functools.lru_cache`.
    """

    def __init__(self, compute: Callable[[Key], Value], limit: int = 100_000) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value
