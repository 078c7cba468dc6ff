"""The options that choose an offensive-language classifier, and those that read labelled texts.

`aece extract` imports this module, so the classifier itself is imported only when it is used.
"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aece_hybrid.cli.files import add_reading_options, open_input

if TYPE_CHECKING:
    from aece_hybrid.offensive import OffensiveClassifier
    from aece_hybrid.offensive.labelled import Labelled


def add_classifier_options(parser: argparse.ArgumentParser, prefix: str = "") -> None:
    """`prefix` sets the options apart in a command that has another model."""
    group = parser.add_argument_group("offensive-language classifier")
    group.add_argument(
        f"--{prefix}model",
        dest="offensive_model",
        metavar="DIR",
        help="a folder from `aece offensive train` (default: the bundled model)",
    )
    group.add_argument(
        f"--{prefix}lexicon",
        dest="offensive_lexicon",
        action="append",
        type=Path,
        metavar="PATH",
        help="a file or folder of word lists to add to the bundled ones; may be repeated",
    )
    group.add_argument(
        f"--{prefix}threshold",
        dest="offensive_threshold",
        type=float,
        metavar="0..1",
        help="the least score that is flagged (default: the one that is best for F1)",
    )


def classifier_choices(args: argparse.Namespace) -> dict[str, Any]:
    chosen = {
        name: getattr(args, f"offensive_{name}") for name in ("model", "lexicon", "threshold")
    }
    return {name: value for name, value in chosen.items() if value is not None}


def load_classifier(args: argparse.Namespace) -> OffensiveClassifier:
    from aece_hybrid.offensive import OffensiveClassifier

    return OffensiveClassifier.load(**classifier_choices(args))


def classifier_files(args: argparse.Namespace) -> list[Path]:
    from aece_hybrid.rules.sources import rule_paths

    lists = [file for path in args.offensive_lexicon or () for file in rule_paths(path)]
    return [Path(args.offensive_model), *lists] if args.offensive_model else lists


def add_labelled_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--label-column", metavar="NAME", help="the column that holds OFF or NOT")
    add_reading_options(parser)


def read_examples(args: argparse.Namespace, path: Path) -> list[Labelled]:
    from aece_hybrid.offensive.labelled import read_labelled

    with open_input(args, path) as table:
        return read_labelled(table, args.label_column)
