"""`aece extract`: the causes in every review of a file."""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aece_hybrid.causes import ScoredCause
from aece_hybrid.cli.files import printable
from aece_hybrid.cli.offensive_options import (
    add_classifier_options,
    classifier_choices,
    classifier_files,
    load_classifier,
)
from aece_hybrid.cli.options import add_engine_options, load_extractor
from aece_hybrid.cli.running import Task, add_run_options, run_task
from aece_hybrid.extraction.extractor import MAX_TEXT_LENGTH, Extractor
from aece_hybrid.formats.rows import Row
from aece_hybrid.formats.writers import Fields

if TYPE_CHECKING:
    from aece_hybrid.offensive import OffensiveClassifier


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    add_engine_options(parser)
    parser.add_argument(
        "--flag-offensive",
        action="store_true",
        help="add `offensive` (true or false) and `offensive_score` to each review",
    )
    add_classifier_options(parser, prefix="offensive-")


def run(args: argparse.Namespace) -> None:
    run_task(args, partial(_load_task, args))


def _load_task(args: argparse.Namespace) -> Task:
    # A file is shared out among processes, and a single text among threads.
    extractor = load_extractor(args, threads=1 if args.text is None else args.workers)
    task = Task(
        function=partial(_find_causes, extractor),
        added={"causes": list[ScoredCause]},
        show=_show,
        depends_on=_user_files(args),
        max_length=MAX_TEXT_LENGTH,
    )
    if not (args.flag_offensive or classifier_choices(args)):
        return task
    return replace(
        task,
        function=partial(_find_and_flag, extractor, load_classifier(args)),
        added={**task.added, "offensive": bool, "offensive_score": float},
        depends_on=[*task.depends_on, *classifier_files(args)],
    )


def _user_files(args: argparse.Namespace) -> list[Path]:
    from aece_hybrid.rules.sources import rule_paths

    return [Path(args.model), *(file for path in args.rules for file in rule_paths(path))]


def _find_causes(extractor: Extractor, texts: list[str]) -> list[Fields]:
    return [{"causes": extraction.causes} for extraction in extractor.extract_many(texts)]


def _find_and_flag(
    extractor: Extractor, classifier: OffensiveClassifier, texts: list[str]
) -> list[Fields]:
    pairs = zip(_find_causes(extractor, texts), classifier.classify_many(texts), strict=True)
    return [
        found | {"offensive": verdict.offensive, "offensive_score": verdict.score}
        for found, verdict in pairs
    ]


def _show(row: Row, found: Fields) -> str:
    """Each line has one script, or ends with its Arabic, so no terminal can jumble it."""
    lines = [printable(row.text)]
    for cause in found["causes"]:
        lines.append(printable(f"  {cause['emotion']:<8} {cause['score']:.2f}  {cause['text']}"))
        if cause["cue"]:
            lines.append(printable(f"{'cue':>15}  {cause['cue']['text']}"))
        if cause["rules"]:
            lines.append(printable(f"{'rules':>15}  {', '.join(cause['rules'])}"))
    if not found["causes"]:
        lines.append("  no causes")
    if found.get("offensive"):
        lines.append(f"  offensive {found['offensive_score']:.2f}")
    return "\n".join(lines) + "\n"
