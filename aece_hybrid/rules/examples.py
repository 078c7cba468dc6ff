"""The tests that rules carry: examples, counter-examples and known failures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import emotion_name
from aece_hybrid.rules.problems import Problem, quote
from aece_hybrid.rules.reading import line_of
from aece_hybrid.rules.rule import Rule
from aece_hybrid.rules.ruleset import RuleSet
from aece_hybrid.text import Words, split_words

Kind = Literal["examples", "counter_examples", "known_failures"]
Range = tuple[int, int]

KINDS: tuple[Kind, ...] = ("examples", "counter_examples", "known_failures")
_EMOTION = re.compile(r"(?:=>|->(?= *[a-z]+$))\s*([^\[\]>]+)$")


@dataclass(frozen=True, slots=True)
class ExampleResult:
    rule: str
    kind: Kind
    path: str
    line: int
    written: str
    found: str
    """The text with the causes that the rule finds in brackets."""
    problem: Problem | None

    @property
    def passed(self) -> bool:
        """A known failure passes while it still fails."""
        return self.problem is None


def bracket(text: str, ranges: Iterable[Range]) -> str:
    """`text` with brackets around some disjoint stretches of characters."""
    parts, done = [], 0
    for start, end in sorted(ranges):
        parts += [text[done:start], "[", text[start:end], "]"]
        done = end
    return "".join([*parts, text[done:]])


def _read(written: str) -> tuple[Words, set[Range], str] | None:
    """An example's words, its causes as token ranges, and the emotion that it names, if any."""
    emotion = _EMOTION.search(written)
    body = written[: emotion.start()] if emotion else written
    if not re.fullmatch(r"(?:\[\])*", re.sub(r"[^\[\]]", "", body)):
        return None
    parts = re.split(r"[\[\]]", body)
    words = split_words("".join(parts).rstrip())
    ranges, start = set(), 0
    for number, part in enumerate(parts):
        end = start + len(part)
        if number % 2:
            inside = [
                n for n in range(len(words)) if words.starts[n] < end and words.ends[n] > start
            ]
            if not inside:
                return None
            ranges.add((inside[0], inside[-1] + 1))
        start = end
    return words, ranges, emotion_name(emotion[1]) if emotion else ""


def _run(rule_set: RuleSet, rule: Rule, kind: Kind, written: str) -> ExampleResult:
    def result(found: str, message: str = "", fix: str = "") -> ExampleResult:
        problem = Problem(rule.path, line_of(written), message, fix, False) if message else None
        return ExampleResult(rule.id, kind, rule.path, line_of(written), written, found, problem)

    example = _read(written)
    if example is None:
        return result("", "the example's brackets do not pair up.", "Write each cause as [cause].")
    words, wanted, emotion = example
    if kind == "examples" and not wanted:
        fix = "Put its cause in [brackets], or move it to counter_examples."
        return result("", "the example marks no cause.", fix)
    try:
        matches = rule_set.analyse(words).matches
    except AeceError as error:
        message, _, fix = error.message.rpartition(". ")
        slow = Problem(str(error.path), error.line or 1, f"{message}.", fix)
        return ExampleResult(rule.id, kind, rule.path, line_of(written), written, "", slow)

    counted = {(m.start, m.end): m.emotion for m in matches if m.chosen or m.action == "block"}
    own = {(m.start, m.end) for m in matches if m.rule == rule.id} & counted.keys()
    found = bracket(words.text, ((words.starts[a], words.ends[b - 1]) for a, b in own))
    why = f"See why with: aece rules explain --rules {rule.path} --rule {rule.id} TEXT"
    if kind == "counter_examples":
        if own & wanted if wanted else own:
            message = f"rule {quote(rule.id)} fires on a counter-example: {quote(found, 200)}."
            return result(found, message, 'Narrow the cue, or add the phrase under "unless".')
        return result(found)

    # Brackets may also mark what other rules find.
    fault = ""
    if not (own <= wanted <= counted.keys() and bool(own) == bool(wanted)):
        fault = f"finds {quote(found, 200) if own else 'no cause'}, not {quote(written, 200)}"
    elif emotion and (wrong := {counted[place] for place in own} - {emotion}):
        fault = f"gives {min(wrong)}, not {emotion}, in {quote(found, 200)}"
    if kind == "known_failures":
        if fault:
            return result(found)
        return result(found, "this known failure now passes.", "Move it to the examples.")
    return result(found, fault and f"rule {quote(rule.id)} {fault}.", why)


def run_examples(rule_set: RuleSet, rule: Rule) -> list[ExampleResult]:
    """Run one rule's tests among all the rules of `rule_set`, as it will run in use."""
    return [_run(rule_set, rule, kind, text) for kind in KINDS for text in getattr(rule.spec, kind)]
