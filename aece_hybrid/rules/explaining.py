"""Why the rules found what they found in one text, in words for the person who writes them."""

from dataclasses import dataclass

from aece_hybrid.causes import Span
from aece_hybrid.errors import AeceError
from aece_hybrid.rules.hits import Hit
from aece_hybrid.rules.inflection import ADJECTIVE, EXACT, NOUN, VERB, readings
from aece_hybrid.rules.match import Match
from aece_hybrid.rules.patterns import GAP, PatternFault, expand
from aece_hybrid.rules.problems import choose_from, closest, quote
from aece_hybrid.rules.rule import Rule
from aece_hybrid.rules.ruleset import RuleSet
from aece_hybrid.rules.spans import attach_causes, mark_hits, objection
from aece_hybrid.text import LINE_BREAK, Words, split_words

_NEIGHBOURS = {
    ".": "is punctuation or an emoji, which no cause crosses",
    ",": 'is in the list "boundaries"',
    "&": "is a conjunction",
    "q": "is a sign that stays out of a cause's edge",
    "k": 'is in the list "linkers", which stay out of a cause\'s edge',
    "i": 'is in the list "intensifiers"',
    "n": 'is in the list "negators"',
    "p": "is a preposition",
    "f": 'is in the list "fillers"',
    "o": "is a preposition with a pronoun",
    "r": "is a relative pronoun",
    "v": 'is in the list "narration"',
    "c": "is a cue",
    "g": "is a cue",
    "a": "is a description that stands apart",
    "e": "is an event that stands apart",
}
_CANCELLED = {
    "unless": 'the cue stands inside one of the rule\'s "unless" phrases',
    "tail": "the cue's second part does not follow within max_after words of the same clause",
    "negated": "the cue is negated, and that cancels this rule",
    "prefix": "the next word does not start with the letter that the cue ends in",
}


@dataclass(frozen=True, slots=True)
class Finding:
    """One cue in the text, and what became of it."""

    rule: str
    place: str
    """The rule's file and line."""
    cue: Span
    emotion: str
    cause: Span | None
    counts: bool
    """Whether the rules return (or block) this cause because of this cue."""
    reasons: list[str]


class _Explainer:
    def __init__(self, rule_set: RuleSet, words: Words) -> None:
        self.words = words
        self.scan = rule_set.scan(words)
        self.letters = mark_hits(self.scan)
        self.matches = attach_causes(self.scan, self.letters)
        self.owners = {m.start: m for m in self.matches if m.chosen or m.action == "block"}
        self.causes = {n: m for m in self.owners.values() for n in range(m.start, m.end)}

    def findings(self) -> list[Finding]:
        findings = [self.won(*pair) for pair in zip(self.scan.hits, self.matches, strict=True)]
        for loser, winner in self.scan.contests():
            if loser.rule is not winner.rule:
                reason = f"rule {winner.rule.id} takes these words: {_advantage(winner, loser)}"
                findings.append(self.void(loser, reason))
        findings += [self.void(hit, _CANCELLED[why]) for hit, why in self.scan.cancelled]
        return sorted(findings, key=lambda finding: (finding.cue.start, not finding.counts))

    def void(self, hit: Hit, reason: str) -> Finding:
        rule, cue = hit.rule, self.words.span(hit.start, hit.head_end or hit.end)
        return Finding(
            rule.id, f"{rule.path}:{rule.line}", cue, rule.emotion, None, False, [reason]
        )

    def won(self, hit: Hit, match: Match) -> Finding:
        rule = hit.rule
        cause = self.words.span(match.start, match.end) if match.start < match.end else None
        owner = self.owners.get(match.start)
        if cause is None:
            reasons = ["the cue has nothing to point at"]
            if rule.position != "precede":
                reasons.append(f"before it: {self.neighbour(hit, hit.start - 1)}")
            if rule.position != "follow":
                reasons.append(f"after it: {self.neighbour(hit, hit.end)}")
        elif owner is match:
            reasons = [f"start: {self.start(hit, match)}", f"end: {self.end(hit, match)}"]
            if match.action != "suggest":
                reasons.append(f"action: {match.action}, whatever the neural model says")
        elif owner and owner.end == match.end:
            reasons = [f"the same cause is already given by rule {owner.rule}"]
        elif objection(hit, (match.start, match.end), self.letters) == "max_words":
            reasons = [f"the candidate is longer than max_words ({rule.spec.max_words})"]
        else:
            reasons = ['the rule has "subject: required", and no known subject comes first']
        if match.negated and match.emotion != rule.emotion:
            reasons.append(f"negation turns {rule.emotion} into {match.emotion}")
        cue = self.words.span(match.cue_start, match.cue_end)
        place = f"{rule.path}:{rule.line}"
        return Finding(rule.id, place, cue, match.emotion, cause, owner is match, reasons)

    def word(self, index: int) -> str:
        return quote(self.words.span(index, index + 1).text)

    def neighbour(self, hit: Hit, index: int, otherwise: str = "") -> str:
        """Why the token at `index` is not part of the cause."""
        if not 0 <= index < len(self.words):
            return "the text starts here" if index < 0 else "the text ends here"
        if self.words.forms[index] == LINE_BREAK:
            return "a line break"
        letter = self.letters[index]
        if hit.start <= index < hit.end:
            why = "is the cue"
        elif not hit.low <= index < hit.high:
            why = 'is in the rule\'s "stop_at"'
        elif index in self.causes:
            why = f"belongs to another cause, of rule {self.causes[index].rule}"
        elif letter.isupper() and index > hit.start:
            why = "opens a new clause with its conjunction"
        elif otherwise and letter not in ".,&":
            return otherwise
        else:
            why = _NEIGHBOURS.get(letter.lower(), "is not part of the same phrase")
        return f"{self.word(index)} {why}"

    def start(self, hit: Hit, match: Match) -> str:
        spec, reason = hit.rule.spec, ""
        if self.letters[match.start].isupper():
            reason = f"{self.word(match.start)} opens a new clause with its conjunction"
        elif min(match.end, hit.start) - match.start >= spec.max_before:
            reason = f"max_before allows {spec.max_before} words"
        return self.neighbour(hit, match.start - 1, reason)

    def end(self, hit: Hit, match: Match) -> str:
        spec, reason = hit.rule.spec, ""
        if match.end - max(match.start, hit.end) >= spec.max_after:
            reason = f"max_after allows {spec.max_after} words"
        return self.neighbour(hit, match.end, reason)


def _advantage(winner: Hit, loser: Hit) -> str:
    won, lost = winner.rule, loser.rule
    if won.spec.action != lost.spec.action:
        return f'it has "action: {won.spec.action}"'
    if won.bundled != lost.bundled:
        return "your rules win over the bundled ones"
    if won.rank != lost.rank:
        return f"its priority is {won.spec.priority}, against {lost.spec.priority}"
    if winner.weight != loser.weight:
        return "its cue is longer"
    return "it comes first. A higher priority would change that"


def explain(rule_set: RuleSet, text: str) -> list[Finding]:
    """Every cue found in `text`, in reading order, whether or not it gave a cause."""
    return _Explainer(rule_set, split_words(text)).findings()


def why_absent(rule_set: RuleSet, rule_id: str, text: str) -> list[str]:
    """Why none of a rule's cues is in `text`, with the nearest misses."""
    if rule_id not in rule_set.rules:
        for file in rule_set.files:
            if rule_id in file.spec.disable:
                return [f'the rule is under "disable" in {file.path}']
        raise AeceError(
            f"there is no rule {quote(rule_id)}. {choose_from(rule_id, rule_set.rules)}"
        )
    rule = rule_set.rules[rule_id]
    words = split_words(text)
    misses = filter(None, (_near_miss(rule, cue, words) for cue in rule.spec.cues))
    return ["none of the rule's cues is in the text", *list(dict.fromkeys(misses))[:5]]


def _near_miss(rule: Rule, cue: str, words: Words) -> str:
    try:
        phrases = expand(cue)
    except PatternFault:
        return ""
    best = (0, "")
    for phrase in phrases:
        for start in range(len(words)):
            classes = _leading_classes(phrase, words.forms[start : start + len(phrase)])
            if len(classes) <= best[0]:
                continue
            seen = quote(words.span(start, start + len(classes)).text)
            if len(classes) == len(phrase):
                kind = next(
                    (k for c in classes for k in (NOUN, VERB) if c & k and not c & EXACT), 0
                )
                inflect = {NOUN: "noun", VERB: "verb"}.get(kind, "auto")
                fix = f'"inflect: {rule.spec.inflect}" does not allow. Try "inflect: {inflect}"'
                return f"{seen} is a form of {quote(cue)} that {fix}, or add it as a cue"
            if phrase[len(classes)] != GAP:
                missing = quote(phrase[len(classes)])
                best = len(classes), f"{seen} starts {quote(cue)}, but {missing} does not follow"
    if best[0]:
        return best[1]
    for phrase in phrases:
        if len(phrase[0]) > 3 and (form := closest(phrase[0], words.forms)):
            at = words.forms.index(form)
            return f"{quote(words.span(at, at + 1).text)} is spelt unlike the cue {quote(cue)}"
    return ""


def _leading_classes(phrase: tuple[str, ...], forms: list[str]) -> list[int]:
    """For each word that `forms` and `phrase` start with, the word classes that allow its form."""
    classes = []
    for stem, form in zip(phrase, forms, strict=False):
        found = readings(form, {stem: EXACT | ADJECTIVE | NOUN | VERB})
        if not found:
            break
        classes.append(found[0].classes)
    return classes
