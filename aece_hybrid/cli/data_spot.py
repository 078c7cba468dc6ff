"""`aece data spot`: pick the reviews that are most worth labelling."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from aece_hybrid.causes import EMOTIONS, ScoredCause
from aece_hybrid.cli.arguments import whole_number
from aece_hybrid.cli.files import add_input_options, open_input
from aece_hybrid.cli.options import add_engine_options, load_extractor
from aece_hybrid.corpus import spotting
from aece_hybrid.corpus.label_studio import label_studio_lines
from aece_hybrid.errors import AeceError
from aece_hybrid.extraction.chunks import MAX_TEXT_LENGTH
from aece_hybrid.formats.corpus import emotion_name, write_lines
from aece_hybrid.formats.results import review_maker
from aece_hybrid.formats.rows import Row, check_length
from aece_hybrid.formats.tables import open_table
from aece_hybrid.formats.writers import JsonLinesWriter, check_output, open_writer, output_ending
from aece_hybrid.rules import RuleSet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    parser.add_argument(
        "--by", choices=("keyword", "uncertainty"), default="keyword", help="default: keyword"
    )
    parser.add_argument(
        "--emotion",
        action="append",
        default=[],
        type=emotion_name,
        help="only this one; may be repeated",
    )
    parser.add_argument(
        "--limit", type=whole_number, default=500, metavar="N", help="default: 500 reviews"
    )
    parser.add_argument(
        "--exclude",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="leave out the reviews in this corpus; may be repeated",
    )
    add_engine_options(parser)


def _known_texts(paths: Iterable[Path]) -> Iterator[str]:
    for path in paths:
        with open_table(path) as table:
            yield from (row.text for row in table)


def run(args: argparse.Namespace) -> None:
    if args.by == "uncertainty" and args.engine == "rules":
        raise AeceError("uncertainty is a model's. Use --engine hybrid or neural, or --by keyword.")
    if args.output:
        output_ending(args.output)
        check_output(args.output, *args.exclude)
    with open_input(args) as table:
        extractor = load_extractor(args)
        rule_set = extractor.rule_set or RuleSet.load()
        known = {*EMOTIONS, *(rule.emotion for rule in rule_set.rules.values() if rule.emotion)}
        if extractor.model:
            known.update(extractor.model.info.emotions)
        if unknown := set(args.emotion) - known:
            raise AeceError(
                f"unknown emotion {min(unknown)!r}. Choose from {', '.join(sorted(known))}."
            )
        checked = (check_length(row, MAX_TEXT_LENGTH, table.name) for row in table)
        rows = spotting.new_rows(checked, _known_texts(args.exclude))
        picked: list[tuple[Row, Any]]
        kind: type
        if args.by == "keyword":
            picked = spotting.by_keyword(rows, rule_set, args.emotion, args.limit)
            reason, kind = "keywords", list[str]
        else:
            picked = spotting.by_uncertainty(rows, extractor, args.emotion, args.limit)
            reason, kind = "uncertainty", float
        chosen = [row for row, _ in picked]
        causes = [found.causes for found in extractor.extract_many([row.text for row in chosen])]
        added = {reason: kind, "causes": list[ScoredCause]}
        fields = [
            {reason: why, "causes": msgspec.to_builtins(found)}
            for (_, why), found in zip(picked, causes, strict=True)
        ]
        if not args.output:
            JsonLinesWriter(sys.stdout.buffer, table, added).write(chosen, fields)
        elif args.output.suffix.lower() == ".json":
            reviews = map(review_maker(table), chosen, causes, strict=True)
            write_lines(args.output, label_studio_lines(reviews, "predictions"))
        else:
            with open_writer(args.output, table, added) as writer:
                writer.write(chosen, fields)
    print(f"Reviews picked: {len(chosen):,} (--limit is {args.limit:,}).", file=sys.stderr)
