"""`aece ablate`."""

import argparse
from pathlib import Path

from aece_hybrid.cli.arguments import whole_number
from aece_hybrid.cli.train import add_material_options, read_unlabelled
from aece_hybrid.cli.training_progress import ProgressPrinter
from aece_hybrid.errors import AeceError, require_extra
from aece_hybrid.evaluation import protocols
from aece_hybrid.evaluation.ablation import Study
from aece_hybrid.evaluation.ablation_systems import CURVE_SYSTEMS, SYSTEMS, TABLE_SYSTEMS
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.rules import RuleSet

_CURVE_SIZES = [400, 1600, 6400, 25600]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="a labelled corpus in JSON Lines")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="run again to resume")
    protocol = parser.add_mutually_exclusive_group().add_argument
    protocol(
        "--folds", type=whole_number, metavar="K", help="cross-validate (default: split 70/20/10)"
    )
    protocol("--test", type=Path, metavar="FILE", help="score on this corpus")
    add("--sample", type=whole_number, metavar="N", help="use N random reviews of the corpus")
    add(
        "--train-size",
        type=whole_number,
        metavar="N",
        help="train the table's systems on N reviews",
    )
    add(
        "--systems",
        nargs="+",
        choices=SYSTEMS,
        default=TABLE_SYSTEMS,
        metavar="NAME",
        help=f"the table's rows, from: {', '.join(SYSTEMS)}",
    )
    add(
        "--curve",
        nargs="*",
        choices=SYSTEMS,
        metavar="NAME",
        help=f"the learning curve's systems, or none (default: {' '.join(CURVE_SYSTEMS)})",
    )
    add(
        "--sizes",
        nargs="+",
        type=whole_number,
        default=_CURVE_SIZES,
        metavar="N",
        help="the curve's training sizes, beside the whole (default: 400, 1600, 6400, ...)",
    )
    add("--layers", type=whole_number, metavar="N", help="keep the encoder's first N layers")
    add("--seed", type=int, default=1)
    add_material_options(parser)


def run(args: argparse.Namespace) -> None:
    require_extra("train", "torchcrf", "An ablation")
    from aece_hybrid.evaluation.ablation_output import write_results

    reviews = protocols.shuffled(read_corpus(args.corpus), args.seed, args.sample)
    if args.test:
        folds, method = (
            [protocols.against(reviews, read_corpus(args.test))],
            f"scored on {args.test.name}",
        )
    elif args.folds is None:
        folds, method = protocols.split_70_20_10(reviews), "split 70/20/10"
    elif 2 <= args.folds <= len(reviews):
        folds, method = (
            protocols.cross_validation(reviews, args.folds),
            f"{args.folds}-fold cross-validation",
        )
    else:
        raise AeceError(f"--folds must be from 2 to {len(reviews)}")
    study = Study(
        folds,
        RuleSet.load(args.rules, default_rules=not args.no_default_rules),
        args.output,
        args.encoder,
        args.layers,
        args.seed,
        read_unlabelled(args),
        args.vectors,
        ProgressPrinter(),
    )
    args.output.mkdir(parents=True, exist_ok=True)
    table = study.compare(args.systems, args.train_size)
    sizes = sorted({min(size, study.max_train) for size in [*args.sizes, study.max_train]})
    curve_systems = CURVE_SYSTEMS if args.curve is None else args.curve
    curve = [
        result for size in sizes if len(sizes) > 1 for result in study.compare(curve_systems, size)
    ]
    heading = f"{len(reviews):,} reviews of {args.corpus.name}, {method}, seed {args.seed}."
    print(write_results(args.output, heading, table, curve), end="")
