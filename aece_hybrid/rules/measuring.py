"""What rules do to a corpus: each rule's record, and the difference between two rule sets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aece_hybrid.causes import Cause, ScoredCause
from aece_hybrid.evaluation.metrics import Tally, exact_spans
from aece_hybrid.rules.ruleset import RuleSet
from aece_hybrid.rules.spans import attach_causes, mark_hits
from aece_hybrid.text import split_words


class Sample(NamedTuple):
    text: str
    gold: Sequence[Cause] | None = None
    """None where the review is not labelled."""


@dataclass(slots=True)
class RuleRecord:
    rule: str
    matches: int = 0
    """Times that one of its cues was found and not cancelled."""
    causes: int = 0
    """Causes that it gave (or, for a blocking rule, blocked)."""
    judged: int = 0
    """Those of its causes that are in labelled reviews."""
    correct: int = 0
    right_emotion: int = 0
    conflicts: Counter[str] = field(default_factory=Counter)
    """The rules that took its words, or gave its cause another emotion."""

    @property
    def precision(self) -> float | None:
        return self.correct / self.judged if self.judged else None


def rule_stats(rule_set: RuleSet, samples: Iterable[Sample]) -> list[RuleRecord]:
    """Every rule's record, the busiest first. One that never fires has no `matches`."""
    records = {name: RuleRecord(name) for name in rule_set.rules}
    for text, gold in samples:
        words = split_words(text)
        scan = rule_set.scan(words)
        matches = attach_causes(scan, mark_hits(scan))
        owners = {m.start: m for m in matches if m.chosen or m.action == "block"}
        emotions = {(cause.start, cause.end): cause.emotion for cause in gold or ()}
        for match in matches:
            record = records[match.rule]
            record.matches += 1
            owner = owners.get(match.start) if match.start < match.end else None
            if owner is match:
                record.causes += 1
                if gold is not None and match.chosen:
                    emotion = emotions.get((words.starts[match.start], words.ends[match.end - 1]))
                    record.judged += 1
                    record.correct += emotion is not None
                    record.right_emotion += emotion == match.emotion
            elif owner and owner.rule != match.rule and owner.emotion != match.emotion:
                record.conflicts[owner.rule] += 1
        for loser, winner in scan.contests():
            if loser.rule is not winner.rule:
                records[loser.rule.id].matches += 1
                records[loser.rule.id].conflicts[winner.rule.id] += 1
    return sorted(records.values(), key=lambda record: -record.matches)


class Change(NamedTuple):
    review: int
    """Its place in the corpus, from 0."""
    text: str
    cause: ScoredCause
    correct: bool | None
    """Whether the labels have this span and emotion. None without labels."""


@dataclass(frozen=True, slots=True)
class Difference:
    """A cause whose emotion changes is both lost and gained."""

    gained: list[Change]
    lost: list[Change]
    old_score: Tally | None
    new_score: Tally | None


def _identity(cause: Cause) -> tuple[int, int, str]:
    return cause.start, cause.end, cause.emotion


def compare_causes(
    samples: Sequence[Sample],
    old: Sequence[Sequence[ScoredCause]],
    new: Sequence[Sequence[ScoredCause]],
) -> Difference:
    """Compare two runs over `samples`."""
    gained: list[Change] = []
    lost: list[Change] = []
    for number, ((text, gold), before, after) in enumerate(zip(samples, old, new, strict=True)):
        if before == after:
            continue
        labels = set(map(_identity, gold or ()))
        for changes, these, those in (gained, after, before), (lost, before, after):
            kept = set(map(_identity, those))
            changes += [
                Change(number, text, cause, None if gold is None else _identity(cause) in labels)
                for cause in these
                if _identity(cause) not in kept
            ]
    if not samples or any(sample.gold is None for sample in samples):
        return Difference(gained, lost, None, None)
    wanted = [sample.gold or () for sample in samples]
    return Difference(gained, lost, exact_spans(wanted, old), exact_spans(wanted, new))


def diff_rules(old: RuleSet, new: RuleSet, samples: Sequence[Sample]) -> Difference:
    before, after = [], []
    for sample in samples:
        words = split_words(sample.text)
        before.append(old.causes(words))
        after.append(new.causes(words))
    return compare_causes(samples, before, after)
