import random

import numpy as np
import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.offensive import OffensiveClassifier
from aece_hybrid.offensive.lexicon import Lexicon
from aece_hybrid.offensive.training.embeddings import starting_vectors
from aece_hybrid.offensive.training.neural import Example, shuffled_copies
from aece_hybrid.offensive.training.recipe import Material, load_offensive_recipe
from aece_hybrid.offensive.training.trainer import train_classifier

SMALL = {
    "width": 16,
    "dropout": 0.1,
    "batch_size": 16,
    "vectors": {"width": 16},
    "schedule": {"epochs": 6, "rate": 0.01},
}


@pytest.mark.parametrize("name", ["hybrid", "CNN_ATT", "BI_GRU_ATT", "(CNN+LSTM)_ATT"])
def test_each_recipe_learns_and_runs_from_its_folder(tmp_path, examples, name):
    recipe = load_offensive_recipe(name, **SMALL)
    info = train_classifier(recipe, Material(examples[:90], examples[90:]), tmp_path / "m")
    assert info.scores["dev"]["macro_f1"] == 1
    assert [path.name for path in tmp_path.iterdir()] == ["m"]

    classifier = OffensiveClassifier.load(tmp_path / "m")
    texts = ["الخبر طرنبخ 😡 اليوم", "صديقي 🌹 اليوم الخبر", "", "اليوم الفريق الخبر " * 800]
    together = list(classifier.classify_many(texts))
    assert [verdict.label for verdict in together[:3]] == ["OFF", "NOT", "NOT"]
    assert together[0].words
    alone = [classifier.classify(text).score for text in texts]
    assert [verdict.score for verdict in together] == pytest.approx(alone, abs=0.0011)


def test_a_hybrid_keeps_the_users_lexicon_and_skips_abusive_civil_texts(tmp_path, examples):
    (tmp_path / "mine.yaml").write_text("lists:\n  insults:\n    - فرنبخ\n", "utf-8")
    civil = ["المكان هادئ", "المدير فرنبخ"]
    material = Material(examples, civil=civil, lexicon=Lexicon.load(tmp_path / "mine.yaml"))
    info = train_classifier(load_offensive_recipe("hybrid"), material, tmp_path / "m")
    assert info.data["civil"] == 1
    assert OffensiveClassifier.load(tmp_path / "m").classify("صديقي فرنبخ").offensive


def test_one_label_is_not_enough(tmp_path, examples):
    civil = Material([example for example in examples if not example.is_offensive])
    with pytest.raises(AeceError, match="labelled OFF, not 0"):
        train_classifier(load_offensive_recipe("hybrid"), civil, tmp_path / "m")


def test_shuffled_copies_even_the_labels():
    words = list("abcdef")
    examples = [Example(words, True, 1.0)] + [Example(["x"], False, 1.0)] * 5
    copies = shuffled_copies(examples, random.Random(0))
    assert [(sorted(x.forms), x.is_offensive) for x in copies] == [(words, True)] * 4
    assert any(x.forms != words for x in copies)


@pytest.mark.parametrize("emoji_width", [2, 4, 9])
def test_pretrained_and_emoji_vectors_are_joined(tmp_path, emoji_width):
    files = {"words": (["غرفة", "جميلة", "عبد_الله"], 4), "emoji": (["❤️", "😡", "🌹"], emoji_width)}
    for name, (keys, width) in files.items():
        rows = np.column_stack([keys, np.random.default_rng(0).normal(size=(3, width)).astype(str)])
        np.savetxt(tmp_path / name, rows, "%s", encoding="utf-8")
    material = Material([], vectors=tmp_path / "words", emoji_vectors=tmp_path / "emoji")
    joined = starting_vectors(load_offensive_recipe("CNN_ATT"), material, [["غرفه", "باب"]] * 2)
    assert joined.words == ["غرفه", "جميله", "باب", "❤", "😡", "🌹"]
    assert joined.matrix.shape == (6, 4)
    assert joined.matrix.any(axis=1).tolist() == [True, True, False, True, True, True]
