"""The options that choose an engine, shared by every command that extracts."""

import argparse
from pathlib import Path

from aece_hybrid.extraction.extractor import DEFAULT_MODEL, ENGINES, Extractor


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("engine")
    group.add_argument("--engine", choices=ENGINES, default="hybrid", help="default: hybrid")
    group.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        metavar="accurate|fast|DIR",
        help=f"a bundled model or a folder from `aece train` (default: {DEFAULT_MODEL})",
    )
    group.add_argument(
        "--rules",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help='a rule file or folder to add, or "paper" for the paper\'s cues; may be repeated',
    )
    group.add_argument("--no-default-rules", action="store_true", help="leave out bundled rules")
    group.add_argument(
        "--min-score",
        type=float,
        default=0.0,
        metavar="0..1",
        help="leave out causes that score lower",
    )


def load_extractor(args: argparse.Namespace, *, threads: int | None = None) -> Extractor:
    return Extractor.load(
        engine=args.engine,
        model=args.model,
        rules=args.rules,
        default_rules=not args.no_default_rules,
        min_score=args.min_score,
        threads=threads,
    )
