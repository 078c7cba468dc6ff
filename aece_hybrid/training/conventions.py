"""Labelling conventions that a few hundred rows show plainly, but teach a network only roughly."""

from collections import Counter
from collections.abc import Sequence

from aece_hybrid.extraction.assembly import prefixes
from aece_hybrid.training.examples import Example

_MIN_ROWS = 50
_MIN_TIMES_LEFT_OUT = 2
_MIN_SHARE_LEFT_OUT = 0.15  # rarer ones are slips of the labeller's hand


def left_out_prefixes(examples: Sequence[Example]) -> list[str]:
    """The attached prefixes, such as ب, after which this corpus starts its causes."""
    seen: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for example in examples:
        for label in example.labels:
            for n_letters, (prefix, _) in enumerate(prefixes(example.words, label.start), 1):
                seen[prefix] += 1
                left_out[prefix] += n_letters == label.skipped_letters
    return sorted(
        prefix
        for prefix, count in left_out.items()
        if count >= max(_MIN_TIMES_LEFT_OUT, _MIN_SHARE_LEFT_OUT * seen[prefix])
    )


def one_cause_up_to(examples: Sequence[Example]) -> int:
    """The longest text's tokens if every text has exactly one cause, or else 0."""
    if len(examples) < _MIN_ROWS or any(len(example.labels) != 1 for example in examples):
        return 0
    return max(len(example.words) for example in examples)
