"""Finding the cues in a text, and settling which of them count."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

import msgspec

from aece_hybrid.rules.expressions import Expression, find_expressions
from aece_hybrid.rules.index import Branch, Entry, Token
from aece_hybrid.rules.rule import CANCEL, Rule

Found = tuple[int, int, Entry]


class Hit(msgspec.Struct, gc=False):
    """A rule's cue at tokens `start` to `end`, negator included."""

    rule: Rule
    start: int
    end: int
    negated: bool
    weight: float  # of two overlapping hits, the heavier wins
    head_end: int = 0  # of a `between` cue, where its first part ends
    tail_start: int = 0
    low: int = 0  # the limits that the rule's terminators set
    high: int = 0


class Scan:
    """The cues of one text. `hits` do not overlap, and stand in reading order."""

    __slots__ = ("cancelled", "hits", "losers", "shapes")

    def __init__(
        self, forms: list[str], tokens: list[Token], expressions: Sequence[Expression]
    ) -> None:
        self.shapes = shapes = [token.shape for token in tokens]
        self.losers: list[Hit] = []
        self.cancelled: list[tuple[Hit, str]] = []
        found = _find_phrases(tokens)
        if expressions:
            for start, end, rule in find_expressions(expressions, forms):
                found.append((start, end, Entry("cue", rule)))
            found.sort(key=lambda item: item[0])
        cues = []
        marks: dict[tuple[str, Rule | None, str], list[tuple[int, int]]] = {}
        for item in found:
            start, end, entry = item
            if entry.next_prefix and not (
                end < len(forms) and forms[end].startswith(entry.next_prefix)
            ):
                if entry.kind == "cue" and entry.rule:
                    self.cancelled.append((Hit(entry.rule, start, end, False, 0), "prefix"))
                continue
            if entry.kind == "cue":
                cues.append(item)
            elif entry.kind == "shape":
                joined = shapes[start].isupper()
                shapes[start:end] = entry.label * (end - start)
                if joined:
                    shapes[start] = entry.label.upper()
            else:
                marks.setdefault(entry[:3], []).append((start, end))

        hits: list[Hit] = []
        overlap = False
        last_end = 0
        for start, end, (_, rule, label, next_prefix, negated) in cues:  # type: ignore[assignment]
            weight = rule.rank * 1000 + end - start + (0.5 if next_prefix else 0)
            hit = Hit(rule, start, end, negated, weight, 0, 0, 0, len(forms))
            if start and not negated and shapes[start].islower():
                _take_negator(hit, shapes)
            if (marks or label) and (reason := _apply_marks(hit, start, label, marks, shapes)):
                self.cancelled.append((hit, reason))
            elif hit.negated and rule.negated == CANCEL:
                self.cancelled.append((hit, "negated"))
            else:
                overlap = overlap or hit.start < last_end
                last_end = hit.end
                hits.append(hit)
        self.hits = self._settle(hits) if overlap else hits

    def contests(self) -> Iterator[tuple[Hit, Hit]]:
        """Each loser of an overlap, and the hit that took its words."""
        ends = [hit.end for hit in self.hits]
        for loser in self.losers:
            at = bisect_right(ends, loser.start)
            rivals = self.hits[at : at + loser.end - loser.start]
            yield loser, max((h for h in rivals if h.start < loser.end), key=lambda h: h.weight)

    def _settle(self, hits: list[Hit]) -> list[Hit]:
        taken = bytearray(len(self.shapes))
        winners = []
        for hit in sorted(hits, key=lambda hit: -hit.weight):
            if taken.find(1, hit.start, hit.end) < 0:
                taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
                winners.append(hit)
            else:
                self.losers.append(hit)
        return sorted(winners, key=lambda hit: hit.start)


def _find_phrases(tokens: list[Token]) -> list[Found]:
    found: list[Found] = []
    last = len(tokens) - 1
    for start, token in enumerate(tokens):
        if token.opens:
            for entry in token.entries:
                found.append((start, start + 1, entry))
            if token.phrases and start < last:
                for key in tokens[start + 1].keys:
                    for branch, negated in token.phrases:
                        if key in branch.children:
                            _follow(branch.children[key], tokens, start, negated, found)
    return found


def _follow(
    branch: Branch, tokens: list[Token], start: int, negated: bool, found: list[Found]
) -> None:
    """Walk on from the branch that the first two words of a phrase lead to."""
    pending = [(branch, start + 2)]
    for branch, end in pending:
        for entry in branch.entries:
            found.append((start, end, entry._replace(negated=True) if negated else entry))
        if branch.children and end < len(tokens):
            for key in tokens[end].keys:
                if key in branch.children:
                    pending.append((branch.children[key], end + 1))


def _take_negator(hit: Hit, shapes: list[str]) -> None:
    """Stretch `hit` over a negator before it: غير جيد, لم يكن جيدا, مو مرة حلو."""
    at = hit.start - 1
    while at and shapes[at] in "ki" and hit.start - at < 3:
        at -= 1
    if shapes[at] in "nN":
        if at and shapes[at] == "n" and shapes[at - 1] in "nN":
            at -= 1
        hit.start, hit.negated = at, True


def _apply_marks(
    hit: Hit,
    start: int,
    label: str,
    marks: dict[tuple[str, Rule | None, str], list[tuple[int, int]]],
    shapes: list[str],
) -> str:
    """Apply the rule's pseudo-cues, second parts and terminators. Returns why `hit` is void."""
    rule = hit.rule
    if spans := marks.get(("unless", rule, "")):
        at = bisect_left(spans, (hit.end,))
        if any(end > start for _, end in spans[max(at - 20, 0) : at]):
            return "unless"
    if spans := marks.get(("stop_at", rule, "")):
        if at := bisect_left(spans, (start,)):
            hit.low = min(spans[at - 1][1], hit.start)
        if (at := bisect_left(spans, (hit.end,))) < len(spans):
            hit.high = spans[at][0]
    if label:
        spans = marks.get(("tail", rule, label), [])
        at = bisect_left(spans, (hit.end,))
        if at == len(spans):
            return "tail"
        tail_start, tail_end = spans[at]
        if tail_start > min(hit.end + rule.spec.max_after, hit.high):
            return "tail"
        if not {".", ","}.isdisjoint(shapes[hit.end : tail_start]):
            return "tail"
        hit.weight += tail_end - tail_start
        hit.head_end, hit.tail_start, hit.end = hit.end, tail_start, tail_end
    return ""
