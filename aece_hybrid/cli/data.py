"""`aece data`: pick reviews to label, and convert, check and rebuild labelled corpora."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from aece_hybrid.causes import Review
from aece_hybrid.cli import data_spot
from aece_hybrid.cli.files import add_reading_options, open_input, output_path, printable
from aece_hybrid.corpus.cause_table import read_cause_table, write_cause_table
from aece_hybrid.corpus.checking import Counts, check_corpora
from aece_hybrid.corpus.entries import UNKNOWN_EMOTION, Entry
from aece_hybrid.corpus.iob import iob_block, load_tokenizer, read_iob
from aece_hybrid.corpus.label_studio import label_studio_lines, read_label_studio
from aece_hybrid.corpus.standoff import join, standoff_line
from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import corpus_line, scan_corpus, write_lines
from aece_hybrid.formats.writers import check_output

_ENDINGS = {
    "jsonl": (".jsonl", ".ndjson"),
    "iob2": (".iob", ".iob2", ".bio", ".conll"),
    "label-studio": (".json",),
    "table": (".csv", ".tsv", ".xlsx", ".parquet", ".xls", ".ods"),
}
_TOP_CUES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, function: Any, summary: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        command.set_defaults(action=function)
        if name != "check":
            command.add_argument(
                "-o", "--output", type=output_path, metavar="OUT", help="default: standard output"
            )
        if name in ("convert", "join"):
            command.add_argument(
                "--skip-bad", action="store_true", help="name bad reviews, and write the others"
            )
        return command

    spot = action("spot", data_spot.run, "pick the reviews that are most worth labelling")
    data_spot.add_arguments(spot)

    convert = action("convert", _convert, "move a labelled corpus to another format")
    convert.add_argument("file", type=Path, metavar="FILE")
    convert.add_argument(
        "--from", dest="source", choices=_ENDINGS, help="default: by FILE's ending"
    )
    convert.add_argument("--to", choices=[*_ENDINGS, "standoff"], help="default: by OUT's ending")
    convert.add_argument(
        "--tokenizer",
        metavar="NAME|PATH",
        help="write sub-word IOB2, with a Hugging Face model's tokenizer or a tokenizer.json",
    )
    convert.add_argument(
        "--no-comments", action="store_true", help="write only IOB2 tokens and tags"
    )
    convert.add_argument(
        "--emotion",
        default=UNKNOWN_EMOTION,
        help=f"for causes that come without one (default: {UNKNOWN_EMOTION})",
    )
    add_reading_options(convert)

    check = action("check", _check, "find bad labels and leaks, and count emotions and cues")
    check.add_argument(
        "corpora", nargs="+", type=Path, metavar="CORPUS", help="such as train and dev"
    )
    check.add_argument("--json", action="store_true", help="print JSON, with every cue")

    rebuild = action("join", _join, "put stand-off labels back on their texts")
    rebuild.add_argument(
        "labels", type=Path, metavar="LABELS", help="such as data/labels/dev.jsonl"
    )
    rebuild.add_argument(
        "upstream",
        type=Path,
        metavar="UPSTREAM",
        help="a folder that holds the public files, or one file of reviews",
    )
    add_reading_options(rebuild)


def run(args: argparse.Namespace) -> int | None:
    return args.action(args)


def _tell(*messages: object) -> None:
    for message in messages:
        print(printable(str(message)), file=sys.stderr)


def _format_of(path: Path, option: str) -> str:
    for name, endings in _ENDINGS.items():
        if path.suffix.lower() in endings:
            return name
    raise AeceError(f"cannot tell the format from this name. Give it with {option}.", path)


def _write(output: Path | None, lines: Iterable[str]) -> None:
    if output:
        write_lines(output, lines)
    else:
        sys.stdout.buffer.writelines(f"{line}\n".encode() for line in lines)


def _sound_reviews(entries: Iterable[Entry], path: Path, skip_bad: bool) -> list[Review]:
    """Name every problem, and stop before anything is written unless told to go on."""
    reviews, problems = [], []
    for entry in entries:
        problems += entry.problems
        if entry.review and not entry.problems:
            reviews.append(entry.review)
    if len(problems) == 1 and not (skip_bad and reviews):
        raise problems[0]
    _tell(*problems)
    if problems and not (skip_bad and reviews):
        advice = " Mend them, or add --skip-bad to leave those reviews out." if reviews else ""
        raise AeceError(f"{len(problems):,} problems, so nothing was written.{advice}")
    if not reviews:
        raise AeceError("there are no reviews.", path)
    if problems:
        _tell(f"Problems skipped: {len(problems):,}. Reviews kept: {len(reviews):,}.")
    return reviews


def _read_entries(args: argparse.Namespace) -> Iterator[Entry]:
    source = args.source or _format_of(args.file, "--from")
    if source == "table":
        with open_input(args, args.file) as table:
            yield from read_cause_table(table, args.emotion)
    elif args.encoding or args.sheet or args.input_format:
        raise AeceError(
            "--encoding, --sheet and --input-format are for tables. Other formats are UTF-8."
        )
    elif source == "iob2":
        yield from read_iob(args.file, args.emotion)
    elif source == "label-studio":
        yield from read_label_studio(args.file, args.column, args.emotion)
    else:
        yield from map(Entry._make, scan_corpus(args.file))


def _convert(args: argparse.Namespace) -> None:
    target = args.to or (_format_of(args.output, "--to") if args.output else "jsonl")
    if args.output:
        check_output(args.output, args.file)
    if target == "table" and not args.output:
        raise AeceError("name the table with -o, such as -o causes.xlsx")
    if target != "iob2" and (args.tokenizer or args.no_comments):
        raise AeceError("--tokenizer and --no-comments are only for writing IOB2.")
    entries = _read_entries(args)
    if target == "iob2":
        tagged = partial(
            iob_block,
            tokenizer=load_tokenizer(args.tokenizer) if args.tokenizer else None,
            comments=not args.no_comments,
        )
        blocks = []

        def with_tags(entry: Entry) -> Entry:
            try:
                if entry.review and not entry.problems:
                    blocks.append(tagged(entry.review))
            except AeceError as error:
                entry.problems.append(AeceError(error.message, args.file, entry.line))
            return entry

        entries = map(with_tags, entries)
    reviews = _sound_reviews(entries, args.file, args.skip_bad)
    if target == "table":
        write_cause_table(args.output, reviews)
    elif target == "iob2":
        _write(args.output, blocks)
    elif target == "label-studio":
        _write(args.output, label_studio_lines(reviews))
    else:
        _write(args.output, map(standoff_line if target == "standoff" else corpus_line, reviews))
    if unknown := sum(c.emotion == UNKNOWN_EMOTION for review in reviews for c in review.causes):
        _tell(f'Causes whose emotion is "{UNKNOWN_EMOTION}": {unknown:,}. --emotion names another.')


def _join(args: argparse.Namespace) -> None:
    if args.output:
        check_output(args.output, args.labels, args.upstream)
        if args.output.suffix.lower() not in _ENDINGS["jsonl"]:
            raise AeceError("the output must end in .jsonl", args.output)
    entries = join(args.labels, args.upstream, partial(open_input, args))
    reviews = _sound_reviews(entries, args.labels, args.skip_bad)
    _write(args.output, map(corpus_line, reviews))


def _listed(counts: Counter[str], most: int | None = None) -> str:
    return printable(", ".join(f"{name} ({count:,})" for name, count in counts.most_common(most)))


def _print_counts(path: Path, counts: Counts) -> None:
    print(
        f"{path}: {counts.reviews:,} reviews ({counts.without_causes:,} with no cause), "
        f"{counts.emotions.total():,} causes"
    )
    if counts.domains:
        print(f"  domains: {_listed(counts.domains)}")
    width = max(map(len, ["emotion", *counts.emotions]))
    print(f"  {'emotion':<{width}}  causes  with a cue  commonest cues")
    for emotion, count in counts.emotions.most_common():
        cues = counts.cues(emotion)
        row = f"  {printable(emotion):<{width}} {count:7,} {cues.total():11,}"
        print(f"{row}  {_listed(cues, _TOP_CUES)}".rstrip())


def _check(args: argparse.Namespace) -> int:
    findings = check_corpora(args.corpora)
    if args.json:
        report = {
            "corpora": {str(path): counts.to_dict() for path, counts in findings.counts.items()},
            "errors": list(map(str, findings.errors)),
            "warnings": list(map(str, findings.warnings)),
        }
        print(json.dumps(report, ensure_ascii=False, indent=2))
    else:
        for path, counts in findings.counts.items():
            _print_counts(path, counts)
        sys.stdout.flush()
        _tell(*findings.warnings, *findings.errors)
        print(f"Errors: {len(findings.errors):,}. Warnings: {len(findings.warnings):,}.")
    return int(bool(findings.errors))
