"""From rule files to the index, with every problem that only shows across files."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from aece_hybrid.causes import EMOTIONS
from aece_hybrid.rules import patterns
from aece_hybrid.rules.expressions import Expression
from aece_hybrid.rules.index import Entry, Index, Key
from aece_hybrid.rules.inflection import EXACT, NOUN, word_class
from aece_hybrid.rules.patterns import GAP, PatternFault, Phrase, is_condition, is_list
from aece_hybrid.rules.problems import Problem, choose_from, closest, quote
from aece_hybrid.rules.reading import RuleFile, line_of
from aece_hybrid.rules.rule import CANCEL, Rule
from aece_hybrid.rules.schema import Inflection
from aece_hybrid.rules.shapes import LIST_SHAPES, TOPICS

MAX_TOTAL_PHRASES = 1_000_000
MAX_LIST_DEPTH = 10

_ATTACHED = {"ب", "ل", "لل", "ك"}


class Compiler:
    """Builds `rules`, `index` and `expressions` from `files`, and collects `problems`."""

    def __init__(self, files: Sequence[RuleFile]) -> None:
        self.problems = [problem for file in files for problem in file.problems]
        self.index = Index()
        self.expressions: list[Expression] = []
        self.conditions: dict[str, tuple[str, int]] = {}  # where each was first written
        self._lines: dict[str, list[tuple[str, str]]] = {}
        self._lists: dict[str, list[Phrase]] = {}
        self._open_lists: list[str] = []
        self._indexed_lists: set[Key] = set()
        self._function_words: set[str] = set()
        self._n_phrases = 0
        for file in files:
            for name, lines in file.spec.lists.items():
                self._lines.setdefault(name, []).extend((file.path, line) for line in lines)
        self._add_engine_lists()
        self.rules = self._select_rules(files)
        for rule in self.rules.values():
            self._add_rule(rule)
        for name in self._lines:
            if name not in self._lists:
                self._list(name)
                self._check_unused(name)

    def _check_unused(self, name: str) -> None:
        """A misspelt name of one of the engine's lists would otherwise do nothing, silently."""
        if self._lines[name] and (meant := closest(name, LIST_SHAPES)):
            path, first = self._lines[name][0]
            message = f"nothing uses the word list {quote(name)}."
            fix = f'Did you mean "{meant}"?'
            self.problems.append(Problem(path, line_of(first), message, fix, fatal=False))

    def _report(self, path: str, value: str, message: str, fix: str) -> None:
        self.problems.append(Problem(path, line_of(value), message, fix))

    def _select_rules(self, files: Sequence[RuleFile]) -> dict[str, Rule]:
        emotions = [*EMOTIONS, *(name for file in files for name in file.spec.emotions)]
        rules: dict[str, Rule] = {}
        for file in files:
            for spec in file.spec.rules:
                earlier = rules.get(spec.id)
                if earlier and earlier.bundled == file.bundled:
                    message = f"the id {quote(spec.id)} is taken by {earlier.path}:{earlier.line}."
                    self._report(file.path, spec.id, message, "Rename one of the two rules.")
                for value, known in (spec.emotion, emotions), (spec.negated, [*emotions, CANCEL]):
                    if value and value not in known:
                        message = f"unknown emotion {quote(value)}."
                        self._report(file.path, value, message, choose_from(value, known))
                rules[str(spec.id)] = Rule(spec, file.path, bundled=file.bundled)
        disabled = {name for file in files for name in file.spec.disable}
        for file in files:
            for name in file.spec.disable:
                if name not in rules:
                    message = f"there is no rule {quote(name)} to disable."
                    problem = Problem(
                        file.path, line_of(name), message, choose_from(name, rules), False
                    )
                    self.problems.append(problem)
        return {name: rule for name, rule in rules.items() if name not in disabled}

    def _add_engine_lists(self) -> None:
        for name, shape in LIST_SHAPES.items():
            kind = NOUN if name == TOPICS else EXACT
            for phrase in self._list(name) if name in self._lines else ():
                if len(phrase) > 1:
                    keys = [(word, kind) for word in phrase]
                    self.index.add_phrase(keys, Entry("shape", None, shape))
                else:
                    self.index.add_word(phrase[0], kind)
                    self.index.shapes[phrase[0], kind] = shape
                    if shape in "pnkhrfo":
                        self._function_words.add(phrase[0])

    def _list(self, name: str) -> list[Phrase]:
        if name not in self._lines:
            message = f"there is no word list {quote(name)}."
            raise PatternFault(message, choose_from(name, self._lines))
        if name in self._open_lists or len(self._open_lists) > MAX_LIST_DEPTH:
            message = f"the list {quote(name)} includes itself, or is nested too deeply."
            raise PatternFault(message, "Write its words here instead.")
        if name not in self._lists:
            self._open_lists.append(name)
            phrases = [p for path, line in self._lines[name] for p in self._phrases(path, line)]
            self._lists[self._open_lists.pop()] = list(dict.fromkeys(phrases))
        return self._lists[name]

    def _phrases(self, path: str, line: str) -> list[Phrase]:
        """The phrases of one line. A `<list>` left in one stands for the list's single words."""
        if self._n_phrases > MAX_TOTAL_PHRASES:
            return []
        try:
            phrases = patterns.expand(line)
            if "<" in line:
                phrases = [full for phrase in phrases for full in self._fill(phrase, line)]
        except PatternFault as fault:
            self._report(path, line, *fault.args)
            return []
        if ":" in line:
            for condition in filter(is_condition, (word for p in phrases for word in p)):
                self.conditions.setdefault(condition, (path, line_of(line)))
        self._n_phrases += len(phrases)
        if self._n_phrases > MAX_TOTAL_PHRASES:
            message = f"the rules stand for more than {MAX_TOTAL_PHRASES:,} phrases."
            self._report(path, line, message, "Move alternatives to word lists.")
        return phrases

    def _fill(self, phrase: Phrase, line: str) -> Iterator[Phrase]:
        if len(phrase) == 1 and is_list(phrase[0]):
            return iter(self._list(phrase[0][1:-1]))
        slots = [
            [(word,), *(p for p in self._list(word[1:-1]) if len(p) > 1)]
            if is_list(word)
            else [(word,)]
            for word in phrase
        ]
        if prod(map(len, slots)) > patterns.MAX_PHRASES * 10:
            raise patterns.too_many(line)
        return (sum(choice, ()) for choice in product(*slots))

    def _add_rule(self, rule: Rule) -> None:
        spec = rule.spec
        for cue in spec.cues:
            for phrase in self._phrases(rule.path, cue):
                if spec.position != "between" and GAP not in phrase:
                    self._add(phrase, Entry("cue", rule), spec.inflect)
                elif spec.position != "between":
                    message = f"{quote(cue)} has a gap, which only a `between` rule can have."
                    self._report(rule.path, cue, message, "Remove it, or use position: between.")
                elif phrase.count(GAP) == 1 and GAP in phrase[1:-1]:
                    gap = phrase.index(GAP)
                    label = " ".join(phrase[:gap])
                    self._add(phrase[:gap], Entry("cue", rule, label), spec.inflect)
                    self._add(phrase[gap + 1 :], Entry("tail", rule, label), spec.inflect)
                else:
                    message = f"the `between` cue {quote(cue)} needs two parts."
                    self._report(rule.path, cue, message, "Write ... where the cause stands.")
        for kind, lines in ("unless", spec.unless), ("stop_at", spec.stop_at):
            for line in lines:
                for phrase in self._phrases(rule.path, line):
                    if GAP in phrase:
                        message = f'"{kind}" takes no gap, as in {quote(line)}.'
                        self._report(rule.path, line, message, "Write the words in full.")
                    self._add(phrase, Entry(kind, rule), "none" if kind == "stop_at" else "auto")
        for source in spec.regex:
            try:
                self.expressions.append(Expression(rule, source))
            except PatternFault as fault:
                self._report(rule.path, source, *fault.args)

    def _add(self, phrase: Phrase, entry: Entry, inflect: Inflection) -> None:
        if len(phrase) == 1:
            self.index.add_phrase([self._key(phrase[0], inflect)], entry)
            return
        keys = [self._key(w, "none" if w in self._function_words else inflect) for w in phrase]
        self.index.add_phrase(keys, entry)
        if phrase[-1] in _ATTACHED:
            self.index.add_phrase(keys[:-1], entry._replace(next_prefix=phrase[-1]))

    def _key(self, word: str, inflect: Inflection) -> Key:
        if word[0] > "z":
            return word, word_class(word, inflect)
        if not is_list(word):
            return word, EXACT
        key = (f"{word}{inflect}", EXACT)
        if key not in self._indexed_lists:
            self._indexed_lists.add(key)
            for first, *rest in self._list(word[1:-1]):
                if not rest:
                    member = self._key(first, "none" if first in self._function_words else inflect)
                    self.index.add_word(*member)
                    self.index.lists.setdefault(member, []).append(key)
        return key
