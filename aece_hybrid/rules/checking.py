"""Checking rule files: every problem at once, and the result of every example."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from aece_hybrid.errors import AeceError
from aece_hybrid.rules.examples import ExampleResult, run_examples
from aece_hybrid.rules.problems import Problem
from aece_hybrid.rules.rule import Rule
from aece_hybrid.rules.ruleset import RuleSet
from aece_hybrid.rules.sources import AnyPath, Sources, read_files, read_source, rule_paths


@dataclass(frozen=True, slots=True)
class CheckReport:
    rule_set: RuleSet
    """Whatever was sound enough to run."""
    rules: list[Rule]
    """The rules in the files that were checked."""
    examples: list[ExampleResult]
    problems: list[Problem]
    """In file order, failed examples included."""

    @property
    def loads(self) -> bool:
        return not any(problem.fatal for problem in self.problems)


def check_sources(sources: Sources, *, default_rules: bool = True) -> CheckReport:
    """Check the YAML text of each path, as it would run beside the bundled rules."""
    rule_set = RuleSet(read_files(sources, default_rules=default_rules))
    paths = set(map(str, sources))
    rules = [rule for rule in rule_set.rules.values() if rule.path in paths]
    broken = _broken(rules, rule_set.problems)
    examples = [
        result for rule in rules if rule not in broken for result in run_examples(rule_set, rule)
    ]
    failures = {result.problem for result in examples if result.problem}
    return CheckReport(rule_set, rules, examples, sorted({*rule_set.problems, *failures}))


def check_paths(paths: Iterable[AnyPath], *, default_rules: bool = True) -> CheckReport:
    """Check rule files or folders. A file that cannot be read is one more problem."""
    sources: dict[str, str] = {}
    unreadable = []
    files: dict[Path, Path] = {file.resolve(): file for p in paths for file in rule_paths(p)}
    for file in files.values():
        try:
            sources[str(file)] = read_source(file)
        except AeceError as error:
            message, _, fix = error.message.rpartition(". ")
            unreadable.append(Problem(str(file), error.line or 1, f"{message}.", fix))
    report = check_sources(sources, default_rules=default_rules)
    report.problems[:0] = unreadable
    return report


def _broken(rules: list[Rule], problems: list[Problem]) -> set[Rule]:
    """The rules with a fatal problem, whose examples could only repeat the news."""
    ordered = sorted(rules, key=lambda rule: (rule.path, rule.line))
    places = [(rule.path, rule.line) for rule in ordered]
    return {
        ordered[at - 1]
        for problem in problems
        if problem.fatal
        and (at := bisect_right(places, (problem.path, problem.line)))
        and ordered[at - 1].path == problem.path
    }
