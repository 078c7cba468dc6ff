"""Choosing the reviews that a query asks for, and laying them out for the page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from aece_hybrid.causes import Cause, ScoredCause
from aece_hybrid.rules.measuring import Change, compare_causes
from aece_hybrid.text import split_words
from aece_hybrid.web.editor.live_corpus import LiveCorpus, Run
from aece_hybrid.web.editor.messages import Query


def _by_review(changes: Iterable[Change]) -> dict[int, list[dict[str, Any]]]:
    grouped = defaultdict(list)
    for number, _, cause, correct in changes:
        grouped[number].append({"start": cause.start, "text": cause.text, "correct": correct})
    return dict(grouped)


def _labels(causes: Sequence[Cause]) -> list[tuple[int, int, str]]:
    return [(cause.start, cause.end, cause.emotion) for cause in causes]


class Listing:
    """A run of the edited rules, beside that of the saved ones."""

    def __init__(self, corpus: LiveCorpus, saved: Run, edited: Run) -> None:
        self._corpus, self.saved, self.edited = corpus, saved, edited
        difference = compare_causes(corpus.samples, saved.causes, edited.causes)
        self._gained, self._lost = _by_review(difference.gained), _by_review(difference.lost)
        self.counts = Counter(
            rule for causes in edited.causes for cause in causes for rule in cause.rules
        )
        self.figures = {
            "reviews": len(corpus.samples),
            "causes": sum(map(len, edited.causes)),
            "gained": len(difference.gained),
            "lost": len(difference.lost),
            "f1": difference.new_score and difference.new_score.f1,
            "savedF1": difference.old_score and difference.old_score.f1,
        }

    def _matches(self, show: str, rules: set[str]) -> Iterable[int]:
        numbered = enumerate(self.edited.causes)
        if show == "all":
            return range(len(self.edited.causes))
        if show == "none":
            return (number for number, causes in numbered if not causes)
        if show == "wrong":
            gold = [sample.gold or () for sample in self._corpus.samples]
            return (at for at, causes in numbered if _labels(causes) != _labels(gold[at]))
        return dict.fromkeys(
            at for at, causes in numbered for cause in causes if not rules.isdisjoint(cause.rules)
        )

    def answer(self, query: Query, file_rules: set[str]) -> dict[str, Any]:
        """The first reviews of the query's view, and how many each view has."""
        named = query.show.startswith("rule:")
        rules = {query.show.removeprefix("rule:")} if named else file_rules
        numbers = {
            "matches": self._corpus.search(query.search, self._matches(query.show, rules)),
            "changes": self._corpus.search(query.search, sorted({*self._gained, *self._lost})),
        }

        def entry(text: str, causes: list[ScoredCause], number: int | None) -> dict[str, Any]:
            chosen = [cause for cause in causes if not rules.isdisjoint(cause.rules)]
            listed = {"number": number, "text": text, "causes": causes, "chosen": chosen}
            if number is None:
                return listed | {"gained": [], "lost": []}
            return listed | {
                "id": self._corpus.names[number],
                "gold": self._corpus.samples[number].gold,
                "before": self.saved.causes[number],
                "gained": self._gained.get(number, []),
                "lost": self._lost.get(number, []),
            }

        reviews = [
            entry(self._corpus.samples[number].text, self.edited.causes[number], number)
            for number in numbers.get(query.view, [])[: query.limit]
        ]
        if query.trial.strip():
            causes = self.edited.rule_set.causes(split_words(query.trial))
            reviews.insert(0, entry(query.trial, causes, None))
        return {"reviews": reviews, "counts": {view: len(all_) for view, all_ in numbers.items()}}
