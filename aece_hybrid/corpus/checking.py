"""Finding what is wrong with labelled corpora, and counting what they hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aece_hybrid.causes import Review
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import scan_corpus
from aece_hybrid.text import is_word, split_words


def fingerprint(text: str) -> str:
    """What two copies of a review share, whatever their spelling, spacing and punctuation."""
    forms = split_words(text).forms
    return " ".join(filter(is_word, forms)) or " ".join(forms)


@dataclass
class Counts:
    reviews: int = 0
    without_causes: int = 0
    emotions: Counter[str] = field(default_factory=Counter)
    domains: Counter[str] = field(default_factory=Counter)
    _cues: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, review: Review) -> None:
        self.reviews += 1
        self.without_causes += not review.causes
        if review.domain is not None:
            self.domains[review.domain] += 1
        for cause in review.causes:
            self.emotions[cause.emotion] += 1
            if cause.cue:
                self._cues[cause.emotion][cause.cue.text] += 1

    def cues(self, emotion: str) -> Counter[str]:
        """How many of an emotion's causes have each cue, under its commonest spelling."""
        spellings: dict[str, str] = {}
        merged: Counter[str] = Counter()
        for cue, count in self._cues[emotion].most_common():
            merged[spellings.setdefault(fingerprint(cue), cue)] += count
        return merged

    def to_dict(self) -> dict[str, object]:
        return {
            "reviews": self.reviews,
            "without_causes": self.without_causes,
            "causes": self.emotions.total(),
            "emotions": dict(self.emotions.most_common()),
            "domains": dict(self.domains.most_common()),
            "cues": {emotion: dict(self.cues(emotion).most_common()) for emotion in self.emotions},
        }


@dataclass
class Findings:
    counts: dict[Path, Counts] = field(default_factory=dict)
    errors: list[AeceError] = field(default_factory=list)
    warnings: list[AeceError] = field(default_factory=list)


def _doubts(review: Review) -> Iterator[str]:
    for cause in review.causes:
        if cause.text != cause.text.strip():
            yield f"the cause {cause.text!r} has white space at an edge, which no engine returns."
        if cause.cue and cause.cue.start < cause.end and cause.start < cause.cue.end:
            yield f"the cause {cause.text!r} overlaps its cue."


def check_corpora(paths: Sequence[Path]) -> Findings:
    """Check each corpus. A review in two of them is a leak, and so an error."""
    findings = Findings()
    first_in_any: dict[str, tuple[Path, int]] = {}
    emotions: dict[str, str] = {}
    for path in dict.fromkeys(paths):
        counts = findings.counts[path] = Counts()
        first_with_id: dict[str, int] = {}
        for line, review, problems in scan_corpus(path):
            findings.errors += problems
            if review is None:
                continue
            counts.add(review)
            doubts = [] if problems else list(_doubts(review))
            if key := fingerprint(review.text):
                other, other_line = first_in_any.setdefault(key, (path, line))
                if other != path:
                    message = f"leak: this review is also at {other}:{other_line}."
                    findings.errors.append(AeceError(message, path, line))
                elif other_line != line:
                    doubts.append(f"this review repeats line {other_line}.")
            if (
                review.id is not None
                and (first := first_with_id.setdefault(str(review.id), line)) != line
            ):
                doubts.append(f"the id {review.id!r} is also on line {first}.")
            for name in dict.fromkeys(cause.emotion for cause in review.causes):
                if (usual := emotions.setdefault(fingerprint(name), name)) != name:
                    doubts.append(f"the emotion {name!r} is spelt {usual!r} elsewhere.")
            findings.warnings += [AeceError(f"warning: {doubt}", path, line) for doubt in doubts]
        if not counts.reviews:
            findings.errors.append(AeceError("there are no reviews.", path))
    return findings
