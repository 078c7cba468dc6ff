"""`aece rules`: check, explain, measure, compare and suggest rules."""

import argparse
import json
import sys
from itertools import chain
from pathlib import Path

from aece_hybrid import bundled
from aece_hybrid.cli.corpus import read_reviews
from aece_hybrid.cli.files import add_reading_options, decoded, printable
from aece_hybrid.evaluation.metrics import Tally
from aece_hybrid.extraction.chunks import as_text
from aece_hybrid.rules import RuleSet
from aece_hybrid.rules.checking import check_paths
from aece_hybrid.rules.examples import bracket
from aece_hybrid.rules.explaining import Finding, explain, why_absent
from aece_hybrid.rules.measuring import Change, RuleRecord, Sample, diff_rules, rule_stats
from aece_hybrid.rules.schema import json_schema
from aece_hybrid.rules.sources import bundled_paths, read_sources, rule_paths, versions
from aece_hybrid.rules.suggesting import as_yaml, suggest
from aece_hybrid.text import split_words

_CONTEXT = 30  # characters on each side of a cause


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "--rules",
            action="append",
            default=[],
            type=Path,
            metavar="PATH",
            help='a rule file or folder, or "paper", to add to the bundled rules; may be repeated',
        )
        command.add_argument(
            "--no-default-rules", action="store_true", help="leave out the bundled rules"
        )
        return command

    def add_corpus(command: argparse.ArgumentParser) -> None:
        command.add_argument(
            "corpus", metavar="CORPUS", help="a labelled corpus, or any file of reviews"
        )
        add_reading_options(command)

    command = action("check", "validate rule files and run their examples")
    command.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="default: the bundled rules"
    )

    command = action("explain", "show what matches in a text, and why")
    command.add_argument("text", metavar="TEXT")
    command.add_argument("--rule", metavar="ID", help="say why this rule did or did not fire")

    add_corpus(action("stats", "count each rule's matches, precision and conflicts"))

    command = action("diff", "show the causes gained and lost between two versions of rules")
    for name in "old", "new":
        command.add_argument(
            name,
            metavar=name.upper(),
            help='a rule file or folder, or "default" for no extra rules',
        )
    add_corpus(command)
    command.add_argument(
        "--limit", type=_count, default=20, metavar="N", help="causes shown of each kind (20)"
    )

    command = action("suggest", "mine missing cues, as YAML ready to paste")
    add_corpus(command)
    command.add_argument("--limit", type=_count, default=30, metavar="N", help="most cues (30)")
    command.add_argument(
        "--min-count", type=_count, default=3, metavar="N", help="fewest uses of a cue (3)"
    )

    actions.add_parser("schema", help="print the JSON Schema of rule files")


def run(args: argparse.Namespace) -> int | None:
    return {
        "check": _check,
        "explain": _explain,
        "stats": _stats,
        "diff": _diff,
        "suggest": _suggest,
        "schema": lambda _: print(json.dumps(json_schema(), indent=2)),
    }[args.action](args)


def _load(args: argparse.Namespace) -> RuleSet:
    return RuleSet.load(args.rules, default_rules=not args.no_default_rules)


def _samples(args: argparse.Namespace) -> list[Sample]:
    reviews, labelled = read_reviews(args)
    return [Sample(review.text, review.causes if labelled else None) for review in reviews]


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _check(args: argparse.Namespace) -> int:
    default_rules = not args.no_default_rules
    paths = [*args.paths, *args.rules] or bundled_paths(default_rules=default_rules)
    report = check_paths(paths, default_rules=default_rules)
    for problem in report.problems:
        print(printable(str(problem)))
    passed = [result for result in report.examples if result.passed]
    known = sum(result.kind == "known_failures" for result in passed)
    print(
        f"{_counted(len(report.rules), 'rule')}, "
        f"{_counted(len(passed) - known, 'example')} passed, "
        f"{_counted(known, 'known failure')}, {_counted(len(report.problems), 'problem')}"
    )
    return 1 if report.problems else 0


def _print_finding(finding: Finding) -> None:
    outcome = finding.emotion or "blocks" if finding.counts else "no cause of its own"
    print(f"\n{finding.rule} ({finding.place.removeprefix(f'{bundled.RULES.parent}/')}): {outcome}")
    print(f"  cue: {printable(finding.cue.text)}")
    if finding.cause:
        print(f"  {'cause' if finding.counts else 'candidate'}: {printable(finding.cause.text)}")
    for reason in finding.reasons:
        print(f"  {reason}")


def _explain(args: argparse.Namespace) -> None:
    rule_set = _load(args)
    text = as_text(decoded(args.text))
    findings = [f for f in explain(rule_set, text) if args.rule in (None, f.rule)]
    absent = why_absent(rule_set, args.rule, text) if args.rule and not findings else []
    causes = rule_set.causes(split_words(text))
    print(printable(bracket(text, ((cause.start, cause.end) for cause in causes))))
    for finding in findings:
        _print_finding(finding)
    if absent:
        print(f"\n{args.rule}: did not fire", *absent, sep="\n  ")
    elif not findings:
        print("\nNo rule matched. --rule ID says why one did not.")


def _print_records(records: list[RuleRecord]) -> None:
    width = max(len(record.rule) for record in records)
    print(f"{'rule':{width}}  matches   causes  precision  emotion  conflicts (lost to)")
    for record in records:
        precision = "-" if record.precision is None else f"{record.precision:.2f}"
        emotion = f"{record.right_emotion / record.correct:.2f}" if record.correct else "-"
        rivals = ", ".join(f"{rule} {n}" for rule, n in record.conflicts.most_common(3))
        print(
            f"{record.rule:{width}}  {record.matches:7}  {record.causes:7}  {precision:>9}  "
            f"{emotion:>7}  {record.conflicts.total():9} {rivals and f'({rivals})'}".rstrip()
        )


def _stats(args: argparse.Namespace) -> None:
    rule_set = _load(args)
    samples = _samples(args)
    records = rule_stats(rule_set, samples)
    own = set(map(str, chain.from_iterable(map(rule_paths, args.rules))))
    records.sort(key=lambda record: rule_set.rules[record.rule].path not in own)
    print(f"{_counted(len(samples), 'review')}, {_counted(len(records), 'rule')}\n")
    if fired := [record for record in records if record.matches]:
        _print_records(fired)
    if silent := [record.rule for record in records if not record.matches]:
        print(f"\nNever fired: {', '.join(silent)}")


def _print_changes(title: str, sign: str, changes: list[Change], limit: int) -> None:
    judged = [change.correct for change in changes if change.correct is not None]
    verdicts = f" ({sum(judged)} right, {len(judged) - sum(judged)} wrong)" if judged else ""
    print(f"{title} {_counted(len(changes), 'cause')}{verdicts}")
    for number, text, cause, correct in changes[:limit]:
        verdict = "" if correct is None else ", right" if correct else ", wrong"
        before, after = text[: cause.start][-_CONTEXT:], text[cause.end :][:_CONTEXT]
        context = printable(f"{before}[{cause.text}]{after}")
        print(
            f"  {sign} review {number + 1}, {cause.rules[0]}, {cause.emotion}{verdict}: {context}"
        )
    if len(changes) > limit:
        print(f"  and {len(changes) - limit:,} more; --limit shows them")


def _print_scores(old: Tally, new: Tally) -> None:
    for name, measure in ("precision", "precision"), ("recall", "recall"), ("span F1", "f1"):
        before, after = getattr(old, measure), getattr(new, measure)
        print(f"{name:9}  {before:.4f} -> {after:.4f}  ({after - before:+.4f})")


def _diff(args: argparse.Namespace) -> None:
    shared = read_sources(args.rules)
    old, new = (
        RuleSet.from_sources(shared | sources, default_rules=not args.no_default_rules)
        for sources in versions(args.old, args.new)
    )
    difference = diff_rules(old, new, _samples(args))
    _print_changes("Gained", "+", difference.gained, args.limit)
    _print_changes("Lost", "-", difference.lost, args.limit)
    if difference.old_score and difference.new_score:
        _print_scores(difference.old_score, difference.new_score)


def _suggest(args: argparse.Namespace) -> None:
    found = suggest(_load(args), _samples(args), min_count=args.min_count, limit=args.limit)
    print(as_yaml(found), end="")
    if not found:
        print("No missing cue is frequent enough. Try a lower --min-count.", file=sys.stderr)
