"""A corpus that is tokenised once, and on which an edit re-runs only the reviews it can touch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from aece_hybrid.causes import Review, ScoredCause
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.inflection import NOUN, VERB, cores_of
from aece_hybrid.rules.measuring import Sample
from aece_hybrid.rules.patterns import GAP, expand, is_condition, is_list
from aece_hybrid.rules.schema import RuleSpec
from aece_hybrid.text import split_words

_PHRASE_FIELDS = ("cues", "unless", "stop_at")
_UNREAD_FIELDS = ("note", "examples", "counter_examples", "known_failures")
# Looking up more words than this costs about as much as running every review.
_MAX_WORDS = 200


class Run(NamedTuple):
    rule_set: RuleSet
    causes: list[list[ScoredCause]]


def _differing(old: Sequence[str], new: Sequence[str]) -> set[str]:
    """The lines that one side lacks, or all of them if their order has changed."""
    shared = {*old} & {*new}
    in_order = [line for line in old if line in shared] == [line for line in new if line in shared]
    return ({*old} | {*new}) - (shared if in_order else set())


def _settings(spec: RuleSpec) -> RuleSpec:
    return msgspec.structs.replace(spec, **dict.fromkeys(_PHRASE_FIELDS + _UNREAD_FIELDS))


def _changed_lines(old: RuleSet, new: RuleSet) -> Iterator[str | None]:
    """The cues and list entries that now mean something else. None stands for a wider change."""
    lists: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, rule_set in enumerate((old, new)):
        for file in rule_set.files:
            for name, lines in file.spec.lists.items():
                lists[name][side].extend(lines)
    for was, now in lists.values():
        yield from _differing(was, now)
    if [file.spec.morphology for file in old.files] != [file.spec.morphology for file in new.files]:
        yield None
    moved = _differing(list(old.rules), list(new.rules))
    for name in old.rules | new.rules:
        rules = [each.rules[name] for each in (old, new) if name in each.rules]
        first, last = rules[0].spec, rules[-1].spec
        if name in moved or _settings(first) != _settings(last) or rules[0].rank != rules[-1].rank:
            yield from [None] * bool(first.regex or last.regex)
            for field in _PHRASE_FIELDS:
                yield from getattr(first, field) + getattr(last, field)
        else:
            for field in _PHRASE_FIELDS:
                yield from _differing(getattr(first, field), getattr(last, field))


def _changed_cores(old: RuleSet, new: RuleSet) -> set[str] | None:
    """Letters of which a review must hold some to be affected, or None if any review may be."""
    if any(problem.fatal for problem in (*old.problems, *new.problems)):
        return None
    cores: set[str] = set()
    for line in _changed_lines(old, new):
        if line is None:
            return None
        for word in {word for phrase in expand(line) for word in phrase} - {GAP}:
            if is_list(word) or is_condition(word) or len(cores) > _MAX_WORDS:
                return None
            cores.add(min(cores_of(word, NOUN), key=len))
            if word[0] in "يا":  # the letters that a verb's prefix replaces
                cores.add(min(cores_of(word, VERB), key=len))
    return cores


class LiveCorpus:
    def __init__(self, reviews: Sequence[Review], *, labelled: bool) -> None:
        self.samples = [Sample(each.text, each.causes if labelled else None) for each in reviews]
        self.names = [str(each.id or f"#{number}") for number, each in enumerate(reviews, 1)]
        self.words = [split_words(review.text) for review in reviews]
        self._spelled = [" ".join(words.forms) for words in self.words]

    def search(self, query: str, numbers: Iterable[int]) -> list[int]:
        """Those of the reviews that hold every word of `query`, however it is spelt."""
        found = list(numbers)
        for form in split_words(query).forms:
            found = [number for number in found if form in self._spelled[number]]
        return found

    def run(self, rule_set: RuleSet, earlier: Run | None = None) -> Run:
        """The causes in every review, reusing those of an `earlier` run that cannot differ."""
        if earlier and earlier.rule_set is rule_set:
            return earlier
        cores = _changed_cores(earlier.rule_set, rule_set) if earlier else None
        numbers: Sequence[int] = range(len(self.words))
        causes: list[list[ScoredCause]] = [[]] * len(self.words)
        if earlier and cores is not None:
            spelled = list(enumerate(self._spelled))
            numbers = list({number for core in cores for number, text in spelled if core in text})
            causes = earlier.causes.copy()
        for number in numbers:
            causes[number] = rule_set.causes(self.words[number])
        return Run(rule_set, causes)
