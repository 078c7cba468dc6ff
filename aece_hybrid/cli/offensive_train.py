"""`aece offensive train`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aece_hybrid.cli.offensive_options import add_labelled_options, read_examples
from aece_hybrid.cli.training_progress import ProgressPrinter
from aece_hybrid.errors import AeceError, require_extra
from aece_hybrid.formats.tables import open_table
from aece_hybrid.offensive.labelled import read_labelled
from aece_hybrid.offensive.lexicon import Lexicon

if TYPE_CHECKING:
    from aece_hybrid.offensive.training.recipe import Recipe

_NEURAL = ("epochs", "stem", "no_emoji", "oversample")
_TRAINED_VECTORS = ("vector_method", "vector_width", "unlabelled")
_VECTORS = (*_TRAINED_VECTORS, "bigrams", "vectors", "emoji_vectors")
_UNREAD = {"hybrid": _NEURAL + _VECTORS, "cnn-lstm-att": _VECTORS}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files: dict[str, Any] = {"type": Path, "action": "append", "default": [], "metavar": "FILE"}
    add = parser.add_argument
    add("train", type=Path, metavar="TRAIN", help="texts labelled OFF or NOT")
    add("--dev", type=Path, help="texts to score on; a neural model stops and calibrates on them")
    add(
        "-o",
        "--output",
        dest="folder",
        type=Path,
        required=True,
        metavar="DIR",
        help="the model folder to write",
    )
    add(
        "--recipe",
        default="hybrid",
        metavar="NAME|FILE",
        help="hybrid (default), CNN_ATT, BI_GRU_ATT, (CNN+LSTM)_ATT or a YAML file",
    )
    add("--extra", help="labelled texts from another source; may be repeated", **files)
    add("--civil", help="texts to learn as NOT, such as reviews; may be repeated", **files)
    add("--lexicon", help="more word lists for the hybrid, saved with it", **files)
    add("--seed", type=int, help="in place of the recipe's")
    add_labelled_options(parser)

    add = parser.add_argument_group("neural models").add_argument
    add("--epochs", type=int, help="in place of the recipe's")
    add("--stem", action="store_true", help="take prefixes and endings off")
    add("--no-emoji", action="store_true", help="drop emoji")
    add("--oversample", action="store_true", help="even the labels with word-shuffled copies")

    add = parser.add_argument_group("word vectors").add_argument
    add("--vector-method", metavar="NAME", help="skip-gram (default), cbow, fasttext or glove")
    add("--vector-width", type=int, metavar="N", help="such as 100 (default) or 300")
    add("--bigrams", action="store_true", help="give common pairs of words one vector")
    add("--unlabelled", help="more text to train them on; may be repeated", **files)
    add("--vectors", type=Path, metavar="FILE", help="pretrained ones, such as AraVec")
    add("--emoji-vectors", type=Path, metavar="FILE", help="such as emoji2vec.bin")


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _recipe(args: argparse.Namespace) -> Recipe:
    from aece_hybrid.offensive.training.recipe import load_offensive_recipe

    recipe = load_offensive_recipe(
        args.recipe,
        schedule=_given(epochs=args.epochs, seed=args.seed),
        preprocessing=_given(stem=args.stem or None, emoji=False if args.no_emoji else None),
        vectors=_given(
            method=args.vector_method, width=args.vector_width, bigrams=args.bigrams or None
        ),
        **_given(oversample=args.oversample or None),
    )
    unread = _UNREAD.get(recipe.architecture, ())
    _refuse(args, unread, f'the recipe "{args.recipe}"')
    if recipe.architecture != "hybrid":
        _refuse(args, ("lexicon",), f'the recipe "{args.recipe}"')
    if args.vectors:
        _refuse(args, _TRAINED_VECTORS, "--vectors")
    if args.no_emoji:
        _refuse(args, ("emoji_vectors",), "--no-emoji")
    return recipe


def _refuse(args: argparse.Namespace, options: tuple[str, ...], reason: str) -> None:
    for option in options:
        if getattr(args, option):
            raise AeceError(f"--{option.replace('_', '-')} has no effect with {reason}")


def _texts(paths: list[Path]) -> list[str]:
    texts = []
    for path in paths:
        with open_table(path) as table:
            texts += [row.text for row in table]
    return texts


def run(args: argparse.Namespace) -> None:
    require_extra("train", "smart_open", "Training")
    from aece_hybrid.offensive.training.recipe import Material
    from aece_hybrid.offensive.training.trainer import train_classifier

    recipe = _recipe(args)
    extra = []
    for path in args.extra:
        with open_table(path) as table:
            extra += read_labelled(table)
    material = Material(
        train=read_examples(args, args.train),
        dev=read_examples(args, args.dev) if args.dev else (),
        extra=extra,
        civil=_texts(args.civil),
        unlabelled=_texts(args.unlabelled),
        vectors=args.vectors,
        emoji_vectors=args.emoji_vectors,
        lexicon=Lexicon.load(args.lexicon),
    )
    info = train_classifier(recipe, material, args.folder, ProgressPrinter())
    if args.dev:
        scored_on, scores = f"on {args.dev.name}", info.scores["dev"]
    elif "dev" in info.scores:
        scored_on, scores = "on a held-out tenth", info.scores["dev"]
    else:
        scored_on, scores = "by cross-validation", info.scores["cross_validation"]
    print(f"Saved {args.folder}. Macro F1 {scored_on}: {scores['macro_f1']:.3f}")
