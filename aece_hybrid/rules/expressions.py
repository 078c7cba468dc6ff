"""Regular expressions as cues: the last resort, and the only part of a rule that can be slow."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import prod
from time import thread_time

import regex

from aece_hybrid.errors import AeceError
from aece_hybrid.rules.patterns import MAX_CUE_LENGTH, PatternFault
from aece_hybrid.rules.problems import quote
from aece_hybrid.rules.reading import line_of
from aece_hybrid.rules.rule import Rule
from aece_hybrid.text.spelling import fold_letters

# An expression may run this far ahead of its allowance, on one text or summed over many.
SPARE_SECONDS = 0.5
SECONDS_PER_CHARACTER = 5e-6
MAX_REPEATS = 10_000

_ARABIC = regex.compile(r"[[\p{Arabic}&&\p{L}]\p{M}\p{Cf}ـ]+", regex.V1)


class Expression:
    def __init__(self, rule: Rule, source: str) -> None:
        self.rule = rule
        self.source = source
        self._spare = SPARE_SECONDS
        if rule.position == "between":
            raise PatternFault("a `between` rule takes no regex.", "Write its two parts as a cue.")
        # The compiler unrolls counted repeats, which no timeout would stop.
        counts = regex.findall(r"\{(\d+)", regex.sub(r"\s", "", source))
        if len(source) > MAX_CUE_LENGTH or prod(int(n) or 1 for n in counts) > MAX_REPEATS:
            message = f"the regex {quote(source)} of rule {quote(rule.id)} is too large."
            raise PatternFault(message, "Shorten it, or use smaller counts.")
        try:
            folded = _ARABIC.sub(lambda letters: fold_letters(letters[0]), str(source))
            self._pattern = regex.compile(folded, regex.IGNORECASE)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            message = f"the regex {quote(source)} is not valid ({error})."
            raise PatternFault(message, "Mend it, or write it as a plain cue.") from None

    def find(self, text: str) -> list[tuple[int, int]]:
        seconds = self._spare + SECONDS_PER_CHARACTER * (len(text) + 100)
        started = thread_time()
        try:
            # The timeout counts the whole process's time, so other threads are held meanwhile.
            found = self._pattern.finditer(text, concurrent=False, timeout=seconds)
            spans = [each.span() for each in found]
        except TimeoutError, MemoryError:
            self._spare = SPARE_SECONDS
            raise AeceError(
                f"the regex {quote(self.source)} of rule {quote(self.rule.id)} is too slow and was "
                "stopped. Remove repeats inside repeats, or write it as a plain cue.",
                self.rule.path,
                line_of(self.source),
            ) from None
        self._spare = min(max(seconds - (thread_time() - started), 0), SPARE_SECONDS)
        return spans


def find_expressions(
    expressions: Sequence[Expression], forms: Sequence[str]
) -> Iterator[tuple[int, int, Rule]]:
    """The tokens that each expression touches, in the normalised words joined by spaces."""
    text = " ".join(forms)
    starts: list[int] = []
    for expression in expressions:
        for start, end in expression.find(text):
            starts = starts or [0, *accumulate(len(form) + 1 for form in forms)]
            first, stop = bisect_right(starts, start + 1) - 1, bisect_left(starts, end)
            if start < end and first < stop:
                yield first, stop, expression.rule
