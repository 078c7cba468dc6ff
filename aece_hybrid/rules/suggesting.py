"""Mining a corpus for cues that the rules lack."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from aece_hybrid.causes import EMOTIONS
from aece_hybrid.evaluation.metrics import touched
from aece_hybrid.rules.examples import bracket
from aece_hybrid.rules.match import Position
from aece_hybrid.rules.measuring import Sample, rule_stats
from aece_hybrid.rules.reading import read_rule_file
from aece_hybrid.rules.ruleset import RuleSet
from aece_hybrid.rules.spans import attach_causes, mark_hits
from aece_hybrid.text import Words, split_words

MIN_PRECISION = 0.3

_LONGEST_CUE = 3
_LONGEST_EXAMPLE = 12
_MIN_SHARE = 0.4  # of a word's uses that must look like a cue's


@dataclass(frozen=True, slots=True)
class Suggestion:
    id: str
    cue: str
    position: Position
    emotion: str
    count: int
    """How often the corpus uses it as a cue that the rules miss."""
    precision: float | None = None
    """Of the suggested rule on the corpus. None without labels."""
    example: str = ""


@dataclass(slots=True)
class _Evidence:
    count: int = 0
    spellings: Counter[str] = field(default_factory=Counter)
    positions: Counter[Position] = field(default_factory=Counter)
    emotions: Counter[str] = field(default_factory=Counter)
    clauses: list[str] = field(default_factory=list)


_Sighting = tuple[int, int, Position, list[str]]


def _missed_labels(sample: Sample, words: Words, letters: str) -> Iterator[_Sighting]:
    """Labelled cues that no rule finds, and the unknown words of facts that no rule finds."""
    for cause in sample.gold or ():
        tokens = touched(words.starts, words.ends, cause.cue or cause)
        shapes = letters[tokens.start : tokens.stop].lower()
        if cause.cue and 0 < len(tokens) <= _LONGEST_CUE and not set(shapes) & set("aecg.q"):
            position: Position = "precede" if cause.cue.start < cause.start else "follow"
            yield tokens.start, tokens.stop, position, [cause.emotion]
        elif not cause.cue and not set(shapes) & set("ae"):
            for index, shape in zip(tokens, shapes, strict=True):
                if shape in "xy":
                    yield index, index + 1, "fact", [cause.emotion]


def _unknown_descriptions(letters: str, emotions: list[str]) -> Iterator[_Sighting]:
    """Unknown words where descriptions stand: الغرفة X جدا, الأكل X., نظيف وX."""
    padded = f"..{letters}."
    for index, letter in enumerate(letters):
        before, after = padded[index : index + 2].lower(), padded[index + 3]
        closes = after in ".,&i" or after.isupper()
        follows_subject = before[1] == "t" or before in ("tk", "ti")
        joined = before[1] in "ac" if letter == "X" else before in ("a&", "c&")
        if letter in "xX" and closes and (joined or (follows_subject and letter == "x")):
            yield index, index + 1, "fact", emotions


def _clause(words: Words, letters: str, start: int, end: int) -> str:
    low = max(start - _LONGEST_EXAMPLE, 0)
    first = letters.rfind(".", low, start) + 1 or low
    stop = (letters[end : end + _LONGEST_EXAMPLE] + ".").index(".") + end
    return words.span(first, stop).text if stop - first <= _LONGEST_EXAMPLE else ""


def _gather(rule_set: RuleSet, samples: Sequence[Sample]) -> Iterator[_Evidence]:
    evidence: dict[tuple[str, ...], _Evidence] = defaultdict(_Evidence)
    uses: Counter[str] = Counter()
    for sample in samples:
        words = split_words(sample.text)
        scan = rule_set.scan(words)
        letters = mark_hits(scan)
        pairs = zip(words.forms, letters, strict=True)
        forms = [form[1:] if letter.isupper() else form for form, letter in pairs]
        uses.update(forms)
        if sample.gold is None:
            found = Counter(m.emotion for m in attach_causes(scan, letters) if m.chosen)
            sightings = _unknown_descriptions(letters, [e for e, _ in found.most_common(1)])
        else:
            sightings = _missed_labels(sample, words, letters)
        for start, end, position, emotions in sightings:
            written = " ".join(words.span(start, end).text.split())
            if written.replace(" ", "").isalpha() and len(forms[start]) > 1:
                seen = evidence[(forms[start], *words.forms[start + 1 : end])]
                seen.count += 1
                seen.spellings[written[letters[start].isupper() :]] += 1
                seen.positions[position] += 1
                seen.emotions.update(emotions)
                if len(seen.clauses) < 10 and (clause := _clause(words, letters, start, end)):
                    seen.clauses.append(clause)
    for key, seen in evidence.items():
        if len(key) > 1 or seen.count >= _MIN_SHARE * uses[key[0]]:
            yield seen


def _draft(seen: _Evidence, rule_set: RuleSet) -> Suggestion:
    cue = seen.spellings.most_common(1)[0][0]
    position = seen.positions.most_common(1)[0][0]
    if position != "fact" and min(seen.positions["precede"], seen.positions["follow"]):
        position = "either"
    name = cue.replace(" ", "-")
    while name in rule_set.rules:
        name += "-2"
    # With no known cue nearby there is no telling, and most reviews praise.
    emotion = seen.emotions.most_common(1)[0][0] if seen.emotions else EMOTIONS[0]
    return Suggestion(name, cue, position, emotion, seen.count)


def _with(rule_set: RuleSet, suggestions: Sequence[Suggestion]) -> RuleSet:
    file = read_rule_file("suggestions", as_yaml(suggestions))
    return RuleSet([*rule_set.files, file], rule_set.morphology)


def _example(trial: RuleSet, rule: str, clauses: list[str]) -> str:
    for clause in sorted(clauses, key=lambda text: abs(len(text) - 25)):
        causes = [cause for cause in trial.causes(split_words(clause)) if rule in cause.rules]
        if causes:
            return bracket(clause, ((cause.start, cause.end) for cause in causes))
    return ""


def suggest(
    rule_set: RuleSet, samples: Sequence[Sample], *, min_count: int = 3, limit: int = 30
) -> list[Suggestion]:
    """Cues worth adding, the most frequent first. With labels, each is tried on the corpus."""
    frequent = [seen for seen in _gather(rule_set, samples) if seen.count >= min_count]
    frequent = sorted(frequent, key=lambda seen: -seen.count)[: limit * 3]
    drafts = [_draft(seen, rule_set) for seen in frequent]
    trial = _with(rule_set, drafts)
    labelled = [sample for sample in samples if sample.gold is not None]
    precisions = {record.rule: record.precision for record in rule_stats(trial, labelled)}
    kept = [
        (replace(draft, precision=precisions[draft.id]), seen)
        for draft, seen in zip(drafts, frequent, strict=True)
        if not labelled or (precisions[draft.id] or 0) >= MIN_PRECISION
    ][:limit]
    trial = _with(rule_set, [draft for draft, _ in kept])
    return [replace(draft, example=_example(trial, draft.id, seen.clauses)) for draft, seen in kept]


def _scalar(text: str) -> str:
    is_arabic = all("ء" <= letter <= "ي" or letter in " -" for letter in text)
    return text if is_arabic or text in EMOTIONS else json.dumps(text, ensure_ascii=False)


def as_yaml(suggestions: Sequence[Suggestion]) -> str:
    """A rule file that holds `suggestions`."""
    others = sorted({suggestion.emotion for suggestion in suggestions} - set(EMOTIONS))
    lines = [f"emotions: [{', '.join(map(_scalar, others))}]"] if others else []
    lines.append("rules:")
    for each in suggestions:
        guessed = each.precision is None
        confidence = 0.5 if each.precision is None else min(each.precision, 0.95)
        remark = "Check the emotion and position: they are guesses." if guessed else ""
        lines += [
            f"  # Missed {each.count} times. {remark}".rstrip(),
            f"  - id: {_scalar(each.id)}",
            f"    position: {each.position}",
            f"    emotion: {_scalar(each.emotion)}",
            f"    confidence: {confidence:.2f}",
            "    cues:",
            f"      - {_scalar(each.cue)}",
            *(["    examples:", f"      - {_scalar(each.example)}"] if each.example else []),
            "",
        ]
    return "\n".join(lines).rstrip() + "\n"
