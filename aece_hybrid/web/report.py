"""The report: counts of every review, and the texts of as many as fit, in one page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from msgspec.json import encode

from aece_hybrid.causes import Cause, Review
from aece_hybrid.errors import AeceError
from aece_hybrid.evaluation.metrics import Kind, disagreements, exact_spans
from aece_hybrid.formats.columns import find_column, our_column
from aece_hybrid.formats.results import Result
from aece_hybrid.formats.rows import Table
from aece_hybrid.formats.values import as_text
from aece_hybrid.memo import Memo
from aece_hybrid.text.spelling import fold_letters
from aece_hybrid.web.comparison import compare_by
from aece_hybrid.web.emotions import LOOKS, describe
from aece_hybrid.web.packing import data_block, pack_texts
from aece_hybrid.web.page import render_page
from aece_hybrid.web.topics import Topic, find_topics

MAX_BYTES = 18_000_000
_MIN_TEXT_BYTES = 2_000_000
_WORDINGS_PER_TOPIC = 5
_MAX_WORDING_LENGTH = 45
_KINDS: tuple[Kind, ...] = get_args(Kind)
_TRUE = {"true", "1", "yes"}


@dataclass(frozen=True)
class Report:
    html: str
    n_reviews: int
    n_shown: int
    """How many reviews have their text in the page."""


def _compared_column(table: Table, name: str) -> str:
    if found := find_column(table.columns, name):
        return found
    listed = ", ".join(f'"{" ".join(column.split())}"' for column in table.columns)
    raise AeceError(f'--by: no column is named "{name}". The columns are {listed}', table.name)


def _places(causes: Iterable[Cause]) -> list[list[int]]:
    return [[c.start, c.end, *((c.cue.start, c.cue.end) if c.cue else ())] for c in causes]


def _wording(text: str, cause: Cause) -> str:
    """A cause with its cue, where that is short enough to quote."""
    cue = cause.cue or cause
    start, end = min(cause.start, cue.start), max(cause.end, cue.end)
    return text[start:end] if end - start <= _MAX_WORDING_LENGTH else ""


class _Gold:
    """Labels for some or all of the reviews, found by their text."""

    def __init__(self, reviews: Sequence[Review]) -> None:
        self._waiting: dict[str, list[Review]] = defaultdict(list)
        for review in reversed(reviews):
            self._waiting[review.text].append(review)
        self._pairs: list[tuple[Sequence[Cause], Sequence[Cause]]] = []
        self._errors: list[tuple[int, int, list[str]]] = []

    def compare(self, number: int, text: str, name: str, causes: Sequence[Cause]) -> list[Any]:
        """The review's labels and errors as the page takes them, or nothing if it has no labels."""
        if not (waiting := self._waiting.get(text)):
            return []
        twins = (at for at in reversed(range(len(waiting))) if as_text(waiting[at].id) == name)
        gold = waiting.pop(next(twins, -1)).causes
        self._pairs.append((gold, causes))
        errors = []
        for kind, wanted, found in disagreements(gold, causes):
            sides = [cause for cause in (wanted, found) if cause]
            self._errors.append((number, _KINDS.index(kind), [each.emotion for each in sides]))
            errors.append([_KINDS.index(kind), *(each and each.start for each in (wanted, found))])
        return [_places(gold), [cause.emotion for cause in gold], errors]

    def summary(self, name: str) -> dict[str, Any]:
        if missing := [text for text, waiting in self._waiting.items() if waiting]:
            raise AeceError(
                f"{len(missing):,} of the labelled texts are not in this file, such as "
                f"{missing[0][:40]!r}. Each needs a row with its text unchanged.",
                name,
            )
        tally = exact_spans([gold for gold, _ in self._pairs], [found for _, found in self._pairs])
        return {"reviews": len(self._pairs), "errors": self._errors, **tally.to_dict()}


def _group(
    mentions: Counter[tuple[str, str, str, str]],
) -> tuple[list[tuple[str, Topic, str]], list[int]]:
    """Sort distinct (emotion, cause, cue, wording) into kinds: an emotion, a topic and a quote.

    Only a topic's commonest wordings are quoted. Returns the kinds, and each mention's number.
    """
    counts: Counter[str] = Counter()
    for (_, cause, _, _), count in mentions.items():
        counts[cause] += count
    topics = find_topics(counts)
    folded = Memo(fold_letters)
    keys = []
    sizes: dict[tuple[str, Topic], Counter[str]] = defaultdict(Counter)
    quotes: dict[tuple[str, Topic, str], tuple[int, str]] = {}
    for (emotion, cause, cue, wording), count in mentions.items():
        topic, spelling = topics[cause]
        key = f"{spelling} {folded[cue]}" if wording else ""
        keys.append((emotion, topic, key))
        if wording:
            sizes[emotion, topic][key] += count
            # One that starts with و reads as a fragment.
            merit = count if wording[0] != "و" else 0
            if merit > quotes.get(keys[-1], (-1,))[0]:
                quotes[keys[-1]] = merit, wording
    quoted = {
        (*group, key): quotes[*group, key][1]
        for group, size in sizes.items()
        for key, _ in size.most_common(_WORDINGS_PER_TOPIC)
    }
    kinds: dict[tuple[str, Topic, str], int] = {}
    numbers = [kinds.setdefault((*key[:2], quoted.get(key, "")), len(kinds)) for key in keys]
    return list(kinds), numbers


def _letter_variants() -> dict[str, str]:
    """The letters that the page's search takes for each plain one."""
    variants: dict[str, str] = defaultdict(str)
    for letter in map(chr, range(0x600, 0x700)):
        if len(plain := fold_letters(letter)) == 1 and plain != letter:
            variants[plain] += letter
    return variants


def build_report(
    table: Table,
    results: Iterable[Result],
    *,
    title: str,
    by: str | None = None,
    gold: Sequence[Review] | None = None,
    max_bytes: int = MAX_BYTES,
) -> Report:
    """The page for `table`'s reviews, each with its causes."""
    column = None if by is None else _compared_column(table, by)
    labels = None if gold is None else _Gold(gold)
    flag = our_column(table.columns, "offensive") or "offensive"
    id_column = find_column(table.columns, "id") or "id"
    numbers: dict[tuple[str, str, str, str], int] = {}
    entries, sizes, values, flags, mentions, scores = [], [], [], [], [], []
    for number, (row, causes) in enumerate(results):
        text, fields = row.text, row.fields
        name = as_text(fields.get(id_column))
        errors = labels.compare(number, text, name, causes) if labels else []
        entries.append(encode([number, text, name, _places(causes), *errors]))
        sizes.append(len(causes))
        flags.append(as_text(fields.get(flag)).lower())
        if column is not None:
            values.append(as_text(fields.get(column)))
        for cause in causes:
            cue = cause.cue.text if cause.cue else ""
            mention = cause.emotion, cause.text, cue, _wording(text, cause)
            mentions.append(numbers.setdefault(mention, len(numbers)))
            scores.append(-1 if cause.score is None else int(cause.score * 100 + 1e-6))

    counts = Counter(mentions)
    kinds, kind_of = _group(Counter({mention: counts[at] for mention, at in numbers.items()}))
    cause_kinds = [kind_of[mention] for mention in mentions]
    topics = {topic: at for at, topic in enumerate(dict.fromkeys(kind[1] for kind in kinds))}
    named = [kind[0] for kind in kinds] + [c.emotion for each in gold or () for c in each.causes]
    summary: dict[str, Any] = {
        "title": title,
        "emotions": describe([*LOOKS, *named]),
        "variants": _letter_variants(),
        "topics": list(topics),
        "kinds": [(emotion, topics[topic], quote) for emotion, topic, quote in kinds],
        "sizes": sizes,
        "causeKinds": cause_kinds,
        "scores": scores,
        "gold": labels and labels.summary(table.name),
    }
    if any(flags) and set(flags) <= {*_TRUE, "false", "0", "no", ""}:
        summary["offensive"] = [int(value in _TRUE) for value in flags]
    if column is not None:
        names, of_review, note = compare_by(values)
        summary["by"] = {"column": column, "names": names, "ofReview": of_review}
        table.notes += [note] * bool(note)

    counts_block = data_block("summary", encode(summary))
    room = max(max_bytes - len(counts_block.encode()), min(max_bytes, _MIN_TEXT_BYTES))
    owners = (number for number, size in enumerate(sizes) for _ in range(size))
    groups = (kinds[kind][:2] for kind in cause_kinds)
    parts = pack_texts(entries, zip(owners, groups, strict=True), room)
    sample = list(parts.numbers) if len(parts.numbers) < len(sizes) else None
    index = data_block("index", encode({"starts": parts.starts, "sample": sample}))
    # The page draws itself while the browser is still reading the later reviews.
    first, later = "".join(parts.blocks[:1]), "".join(parts.blocks[1:])
    html = render_page("report", title, counts_block + index + first, later_blocks=later)
    return Report(html, len(sizes), len(parts.numbers))
