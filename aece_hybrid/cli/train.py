"""`aece train`."""

import argparse
from pathlib import Path
from typing import Any

from aece_hybrid.cli.training_progress import ProgressPrinter
from aece_hybrid.errors import AeceError, require_extra
from aece_hybrid.formats.corpus import read_corpus
from aece_hybrid.formats.tables import open_table
from aece_hybrid.rules import RuleSet
from aece_hybrid.training.material import Material
from aece_hybrid.training.recipe import Recipe, load_recipe, recipe_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("train", type=Path, metavar="TRAIN", help="a labelled corpus in JSON Lines")
    add("--dev", type=Path, required=True, help="a corpus for early stopping and calibration")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the model folder to write")
    add(
        "--recipe",
        metavar="NAME|FILE",
        help=f"{', '.join(recipe_names())} or YAML (default: fusion; with --init, fine-tune)",
    )
    add("--init", metavar="accurate|fast|DIR", help="go on from this model's weights")
    add("--teacher", metavar="accurate|fast|DIR", help="imitate it, on --unlabelled too")
    add("--epochs", type=int, help="in place of the recipe's")
    add("--seed", type=int, help="in place of the recipe's")
    add_material_options(parser)


def add_material_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--encoder", metavar="HUB_NAME|DIR", help="a Hugging Face encoder in place of the recipe's")
    add("--unlabelled", type=Path, metavar="FILE", help="more reviews, without labels")
    add("--vectors", type=Path, metavar="FILE", help="word2vec, fastText or gensim word vectors")
    add("--rules", type=Path, action="append", default=[], metavar="PATH", help="more rules")
    add("--no-default-rules", action="store_true", help="leave out the bundled rules")


def read_unlabelled(args: argparse.Namespace) -> list[str]:
    if not args.unlabelled:
        return []
    with open_table(args.unlabelled) as table:
        return [row.text for row in table]


def _recipe(args: argparse.Namespace) -> Recipe:
    name = args.recipe or ("fine-tune" if args.init else "fusion")
    recipe = load_recipe(name, Recipe)
    schedule = {
        key: value for key in ("epochs", "seed") if (value := getattr(args, key)) is not None
    }
    changes: dict[str, Any] = {"schedule": schedule} | ({"min_steps": 0} if args.epochs else {})
    if args.init and (args.encoder or args.vectors):
        raise AeceError("--init brings its own encoder and vectors")
    if args.vectors and not (recipe.bilstm and recipe.bilstm.word_width):
        raise AeceError(f'the recipe "{name}" reads no word vectors. Try --recipe paper-bilstm.')
    if args.encoder and recipe.encoder:
        changes["encoder"] = {"name": args.encoder}
    elif args.encoder and recipe.bilstm and recipe.bilstm.piece_width:
        changes["bilstm"] = {"piece_encoder": args.encoder}
    elif args.encoder:
        raise AeceError(f'the recipe "{name}" uses no encoder')
    reads_text = recipe.pretraining or (recipe.bilstm and recipe.bilstm.word_width)
    if args.unlabelled and not (args.teacher or reads_text):
        raise AeceError(f'the recipe "{name}" can use --unlabelled only with a --teacher')
    return load_recipe(name, Recipe, **changes)


def run(args: argparse.Namespace) -> None:
    require_extra("train", "torchcrf", "Training")
    recipe = _recipe(args)
    files = {"train": args.train, "dev": args.dev, "unlabelled": args.unlabelled}
    train, dev = read_corpus(args.train), read_corpus(args.dev)
    rule_set = RuleSet.load(args.rules, default_rules=not args.no_default_rules)
    # Bad input is reported before torch's slow import.
    from aece_hybrid.training.trainer import train_model

    material = Material(
        train,
        dev,
        rule_set,
        read_unlabelled(args),
        args.teacher,
        args.init,
        args.vectors,
        {role: path.name for role, path in files.items() if path},
    )
    info = train_model(recipe, material, args.output, ProgressPrinter())
    print(
        f"Saved {args.output}. Span F1 on {args.dev.name}: {info.scores['dev']['span']['f1']:.3f}"
    )
