"""A set of rules, ready to run on texts."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

from aece_hybrid.causes import ScoredCause, Span
from aece_hybrid.memo import Memo
from aece_hybrid.rules.compiling import Compiler
from aece_hybrid.rules.hits import Scan
from aece_hybrid.rules.index import Token
from aece_hybrid.rules.match import Analysis
from aece_hybrid.rules.reading import RuleFile
from aece_hybrid.rules.shapes import ROLES
from aece_hybrid.rules.sources import AnyPath, Sources, read_files, read_sources
from aece_hybrid.rules.spans import alternatives, attach_causes, mark_hits
from aece_hybrid.text import Words

if TYPE_CHECKING:
    from aece_hybrid.rules.morphology import Morphology


class RuleSet:
    """Rules and word lists. It is safe across threads, and pickles with its rules inside."""

    def __init__(self, files: Sequence[RuleFile], morphology: Morphology | None = None) -> None:
        """Use whatever is sound in `files`, and list the rest in `problems`."""
        compiled = Compiler(files)
        self.files = files
        self.rules = compiled.rules
        if compiled.conditions:
            from aece_hybrid.rules.morphology import morphology_for

            morphology, problems = morphology_for(files, compiled.conditions, morphology)
            compiled.problems += problems
        self.problems = sorted(set(compiled.problems))
        self.morphology = morphology
        self._index = compiled.index
        self._expressions = compiled.expressions
        self._tokens = Memo(self._analysed_token if morphology else self._index.token)

    @classmethod
    def load(cls, paths: AnyPath | Iterable[AnyPath] = (), *, default_rules: bool = True) -> Self:
        """The bundled rules plus the files or folders at `paths`, where "paper" is the paper's."""
        return cls.from_sources(read_sources(paths), default_rules=default_rules)

    @classmethod
    def from_sources(cls, sources: Sources, *, default_rules: bool = True) -> Self:
        """Like `load`, from the YAML text of each path. Raises `AeceError` on the first fault."""
        rule_set = cls(read_files(sources, default_rules=default_rules))
        for problem in rule_set.problems:
            if problem.fatal:
                raise problem.error()
        return rule_set

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.files, self.morphology)

    def _analysed_token(self, key: str) -> Token:
        form, _, written = key.partition(" ")
        return self._index.token(form, self.morphology.conditions(form, written))  # type: ignore[union-attr]

    def scan(self, words: Words) -> Scan:
        keys = words.forms
        if self.morphology:
            # The analyser needs letters that normalising merges.
            places = zip(keys, words.starts, words.ends, strict=True)
            keys = [f"{form} {words.text[start:end]}" for form, start, end in places]
        tokens = list(map(self._tokens.__getitem__, keys))
        return Scan(words.forms, tokens, self._expressions)

    def analyse(self, words: Words) -> Analysis:
        """Every match, chosen or not, and the role of every token."""
        scan = self.scan(words)
        letters = mark_hits(scan)
        matches = attach_causes(scan, letters)
        matches += alternatives(scan, letters, matches)
        for match in matches:
            if match.action == "force" and not match.chosen:
                match.action = "suggest"
        return Analysis(matches, list(map(ROLES.__getitem__, scan.shapes)))

    def causes(self, words: Words) -> list[ScoredCause]:
        """The causes that the rules alone find, in reading order."""
        scan = self.scan(words)
        if not scan.hits:
            return []
        text, starts, ends = words.text, words.starts, words.ends
        causes = []
        rules: list[str] = []
        last_range = None
        for match in attach_causes(scan, mark_hits(scan)):
            if match.start == match.end:
                continue
            if (match.start, match.end) != last_range:
                rules, last_range = [], (match.start, match.end)
            if not match.chosen:
                if match.rule not in rules:
                    rules.append(match.rule)
                continue
            if match.rule in rules:
                rules.remove(match.rule)
            rules.insert(0, match.rule)
            cue = None
            if match.position != "fact":
                start, end = starts[match.cue_start], ends[match.cue_end - 1]
                cue = Span(start, end, text[start:end])
            start, end = starts[match.start], ends[match.end - 1]
            causes.append(
                ScoredCause(
                    start, end, text[start:end], match.emotion, cue, match.confidence, rules
                )
            )
        return causes
