"""What the editor does for each request of its page."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.extractor import Extractor
from aece_hybrid.rules import Problem, RuleSet
from aece_hybrid.rules.checking import CheckReport, check_sources
from aece_hybrid.rules.examples import ExampleResult
from aece_hybrid.rules.rule import CANCEL
from aece_hybrid.text import split_words
from aece_hybrid.web.editor.folder import RuleFolder, Stored
from aece_hybrid.web.editor.insertion import add_rule, add_to_rule, value_from
from aece_hybrid.web.editor.listing import Listing
from aece_hybrid.web.editor.live_corpus import LiveCorpus, Run
from aece_hybrid.web.editor.messages import Addition, HybridQuery, Query, Saving
from aece_hybrid.web.emotions import LOOKS, describe

if TYPE_CHECKING:
    from aece_hybrid.extraction.model import Model

Answer = dict[str, Any]


class Session:
    """Rule files, a corpus and a model. The model loads in the background, and may be absent."""

    def __init__(
        self,
        folder: RuleFolder,
        corpus: LiveCorpus,
        load_model: Callable[[], Model],
        *,
        default_rules: bool = True,
    ) -> None:
        self._folder, self._corpus, self._default_rules = folder, corpus, default_rules
        self._names = {str(path): name for name, path in folder.paths.items()}
        self._checked = lru_cache(maxsize=4)(self._check_texts)
        self._lock = threading.Lock()
        self._listing: Listing | None = None
        labels = (cause.emotion for sample in corpus.samples for cause in sample.gold or ())
        self._emotions = list(dict.fromkeys([*LOOKS, *labels]))
        self.check(Query(next(iter(folder.paths))))
        loader = ThreadPoolExecutor(1)
        self._model = loader.submit(load_model)
        loader.shutdown(wait=False)

    def _stored(self) -> dict[str, Stored]:
        return {name: self._folder.read(name) for name in self._folder.paths}

    def _check_texts(self, texts: tuple[str, ...]) -> CheckReport:
        sources = dict(zip(self._names, texts, strict=True))
        return check_sources(sources, default_rules=self._default_rules)

    def _report(self, stored: Mapping[str, Stored], drafts: Mapping[str, str]) -> CheckReport:
        return self._checked(tuple(drafts.get(name, file.text) for name, file in stored.items()))

    def _list(self, saved_rules: RuleSet, rules: RuleSet) -> Listing:
        last = self._listing
        if last and (last.saved.rule_set, last.edited.rule_set) == (saved_rules, rules):
            return last
        edited = self._corpus.run(rules, last.edited if last else None)
        if last and last.saved.rule_set is saved_rules:
            saved = last.saved
        else:
            try:
                saved = self._corpus.run(saved_rules, edited)
            except AeceError:
                # The saved rules cannot run, so all that the mended ones find is a gain.
                saved = Run(saved_rules, [[]] * len(edited.causes))
        self._listing = Listing(self._corpus, saved, edited)
        return self._listing

    def _place(self, path: object, line: int | None) -> Answer:
        return {"file": self._names.get(str(path), str(path)), "line": line or 1}

    def _example(self, example: ExampleResult, rule_set: RuleSet) -> Answer:
        known = example.kind == "known_failures"
        text = example.found.translate({ord("["): None, ord("]"): None})
        causes = [c for c in rule_set.causes(split_words(text)) if example.rule in c.rules]
        return self._place(example.path, example.line) | {
            "rule": example.rule,
            "written": str(example.written),
            "counter": example.kind == "counter_examples",
            "outcome": "failed" if example.problem else "known" if known else "passed",
            "reason": example.problem and example.problem.message,
            "text": text,
            "causes": causes,
        }

    def start(self) -> Answer:
        """What the page opens with."""
        stored = self._stored()
        has_rules = bool(self._report(stored, {}).rules)
        return {
            "files": [{"name": name, **file._asdict()} for name, file in stored.items()],
            "emotions": describe(self._emotions),
            "show": "file" if has_rules else "all",
        }

    def check(self, query: Query) -> Answer:
        """The problems and examples, and unless there is an error, the results on the corpus."""
        path = str(self._folder.path(query.file))
        with self._lock:
            stored = self._stored()
            saved, report = self._report(stored, {}), self._report(stored, query.drafts)
            answer: Answer = {"examples": []}
            problems = list(report.problems)
            if report.loads:
                try:
                    answer |= self._results(query, path, saved.rule_set, report)
                except AeceError as error:
                    problems.append(Problem(str(error.path), error.line or 1, error.message, ""))
        declared = (
            str(name)
            for each in (saved.rule_set, report.rule_set)
            for rule in each.rules.values()
            for name in (rule.emotion, rule.negated)
            if name not in ("", CANCEL)
        )
        return answer | {
            "emotions": describe([*self._emotions, *declared]),
            "problems": [
                self._place(problem.path, problem.line)
                | {"message": f"{problem.message} {_short(problem.fix)}", "fatal": problem.fatal}
                for problem in problems
            ],
            "changed": [
                {"name": name, **file._asdict()}
                for name, file in stored.items()
                if query.revisions.get(name, file.revision) != file.revision
            ],
        }

    def _results(self, query: Query, path: str, saved: RuleSet, report: CheckReport) -> Answer:
        listing = self._list(saved, report.rule_set)
        own = {rule.id for rule in report.rules if rule.path == path}
        examples = (example for example in report.examples if example.path == path)
        return listing.answer(query, own) | {
            "figures": listing.figures,
            "examples": [self._example(example, report.rule_set) for example in examples],
            "rules": [
                self._place(rule.path, rule.line)
                | {"id": rule.id, "count": listing.counts[rule.id]}
                for rule in report.rules
            ],
        }

    def hybrid(self, query: HybridQuery) -> Answer:
        """What the model makes of some texts under the edited rules."""
        if not self._model.done():
            return {"state": "loading"}
        if error := self._model.exception():
            return {"state": "absent", "reason": str(error)}
        with self._lock:
            rule_set = self._report(self._stored(), query.drafts).rule_set
        extractions = Extractor(rule_set, self._model.result()).extract_many(query.texts)
        causes = [extraction.causes for extraction in extractions]
        emotions = describe(cause.emotion for found in causes for cause in found)
        return {"state": "ready", "causes": causes, "emotions": emotions}

    def add(self, addition: Addition) -> Answer:
        """The rule file's new text, unsaved, with the selection grown to whole words."""
        source, key = addition.source, addition.key if addition.rule else "cues"
        value = value_from(addition.text, addition.start, addition.end, key)
        if addition.rule:
            text, line = add_to_rule(source, addition.rule, key, value)
        else:
            taken = set(self._listing.edited.rule_set.rules if self._listing else ())
            text, line = add_rule(source, taken, value, addition.position, addition.emotion)
        return {"text": text, "line": line}

    def save(self, saving: Saving) -> Answer:
        return {"revision": self._folder.save(saving.file, saving.text, saving.revision)}


def _short(fix: str) -> str:
    """The page shows what an example gave, so it needs no command to run for that."""
    return "" if "aece rules explain" in fix else fix
