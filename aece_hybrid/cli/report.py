"""`aece report`: one HTML file of the emotions in some reviews, and what caused them."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec
from tqdm import tqdm

from aece_hybrid.causes import ScoredCause
from aece_hybrid.cli.files import add_reading_options, open_input
from aece_hybrid.cli.options import add_engine_options, load_extractor
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.extractor import MAX_TEXT_LENGTH, Extractor
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.formats.results import FoundCause, Result, stored_results
from aece_hybrid.formats.rows import Table
from aece_hybrid.formats.tables import STANDARD_INPUT
from aece_hybrid.formats.writers import check_output
from aece_hybrid.streaming.run import annotate
from aece_hybrid.web.report import build_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="the output of `aece extract`, or reviews to extract from; - is standard input",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("report.html"),
        metavar="OUT",
        help="the .html file to write (default: report.html)",
    )
    parser.add_argument("--by", metavar="COLUMN", help="compare a column's values, or its months")
    parser.add_argument(
        "--gold",
        type=Path,
        metavar="GOLD",
        help="a labelled corpus, for a view of the errors; with no FILE, its reviews are extracted",
    )
    parser.add_argument("--title", help="the page's heading (default: the file's name)")
    add_reading_options(parser)
    add_engine_options(parser)


def _find_causes(extractor: Extractor, texts: list[str]) -> list[list[ScoredCause]]:
    return [extraction.causes for extraction in extractor.extract_many(texts)]


def _extracted(table: Table, args: argparse.Namespace) -> Iterator[Result]:
    function = partial(_find_causes, load_extractor(args, threads=1))
    batches = annotate(table, function, max_length=MAX_TEXT_LENGTH)
    with closing(batches), tqdm(unit=" reviews", leave=False, disable=None) as progress:
        for batch in batches:
            found = msgspec.json.decode(batch.result(), type=list[list[FoundCause]])
            yield from zip(batch.rows, found, strict=True)
            progress.update(len(found))


def _at_least(score: float, results: Iterator[Result]) -> Iterator[Result]:
    if not 0 <= score <= 1:
        raise AeceError(f"the minimum score must be from 0 to 1, not {score}")
    for row, causes in results:
        yield row, [cause for cause in causes if cause.score is None or cause.score >= score]


def run(args: argparse.Namespace) -> None:
    source = args.file or args.gold or (None if sys.stdin.isatty() else STANDARD_INPUT)
    if source is None:
        raise AeceError("name the output of `aece extract`, or a file of reviews")
    if args.output.suffix.lower() not in (".html", ".htm"):
        raise AeceError("the output must end in .html", args.output)
    gold = None
    if args.gold:
        check_output(args.output, args.gold)
        gold = read_corpus(args.gold)
    piped = source == STANDARD_INPUT
    with open_input(args, source) as table:
        results = stored_results(table)
        # Labels would only agree with themselves.
        if results is None or (args.gold and not piped and args.gold.samefile(source)):
            results = _extracted(table, args)
        elif args.rules or args.no_default_rules:
            table.notes.append("The file already holds causes, so no rules were run.")
        if args.min_score:
            results = _at_least(args.min_score, results)
        title = args.title or ("" if piped else Path(source).name)
        # A file's name need not be UTF-8.
        title = title.encode(errors="surrogateescape").decode(errors="replace")
        report = build_report(table, results, title=title, by=args.by, gold=gold)
    with atomic_path(args.output) as scratch:
        scratch.write_bytes(report.html.encode())
    reviews = "1 review" if report.n_reviews == 1 else f"{report.n_reviews:,} reviews"
    sample = f", with the text of {report.n_shown:,}" * (report.n_shown < report.n_reviews)
    print(f"Wrote a report on {reviews} to {args.output}{sample}.", file=sys.stderr)
