import os
import pickle
import random

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.models.fasttext import save_facebook_model

from aece_hybrid.errors import AeceError
from aece_hybrid.training.glove import cooccurrences
from aece_hybrid.training.vectors import join_bigrams, read_vectors, train_vectors

KEYS = ["أهلا", "اهلا", "غرفة", "❤️", "#وسم", "عبد_الله", "نادر"]
FORMS = ["اهلا", "غرفه", "❤", "عبد_الله", "نادر"]
MATRIX = np.random.default_rng(0).normal(size=(len(KEYS), 4)).astype(np.float32)
FOOD, ROOMS = ["رز", "لحم", "خبز", "ملح"], ["سرير", "باب", "مكيف", "حمام"]


def keyed():
    vectors = KeyedVectors(4)
    vectors.add_vectors(KEYS, MATRIX)
    return vectors


def two_topics():
    rng = random.Random(0)
    return [rng.choices(topic, k=6) for topic in (FOOD, ROOMS) * 300]


def save_as_gensim_3(path):
    model, vectors = Word2Vec(), keyed()
    vectors.__dict__ = {"index2word": KEYS, "syn0": MATRIX}
    model.wv = vectors
    path.write_bytes(pickle.dumps(model, protocol=2))


def save_without_line_ends(path):
    rows = (f"{key} ".encode() + row.tobytes() for key, row in zip(KEYS, MATRIX, strict=True))
    path.write_bytes(b"7 4\n" + b"".join(rows))


SAVERS = {
    "text.vec": lambda path: keyed().save_word2vec_format(str(path)),
    "text.vec.gz": lambda path: keyed().save_word2vec_format(str(path)),
    "glove.txt": lambda path: keyed().save_word2vec_format(str(path), write_header=False),
    "binary": lambda path: keyed().save_word2vec_format(str(path), binary=True),
    "emoji.bin": save_without_line_ends,
    "whole.kv": lambda path: keyed().save(str(path)),
    "protocol5.kv": lambda path: keyed().save(str(path), pickle_protocol=5),
    "split.kv": lambda path: keyed().save(str(path), sep_limit=1),
    "split.kv.gz": lambda path: keyed().save(str(path), sep_limit=1),
    "old.mdl": save_as_gensim_3,
}


@pytest.mark.parametrize("name", SAVERS)
def test_every_format_gives_the_same_vectors(tmp_path, name):
    SAVERS[name](tmp_path / name)
    vectors = read_vectors(tmp_path / name, wanted=set(), most_frequent=10)
    assert vectors.words == FORMS
    assert vectors.matrix.dtype == np.float32
    np.testing.assert_allclose(vectors.matrix, MATRIX[[0, 2, 3, 5, 6]])


@pytest.mark.parametrize(
    ("kind", "save"),
    [
        (Word2Vec, lambda model, path: model.save(path, separately=[])),
        (FastText, FastText.save),
        (FastText, save_facebook_model),
    ],
)
def test_whole_models_agree_with_gensim(tmp_path, kind, save):
    options = {"bucket": 50} if kind is FastText else {}
    model = kind(two_topics()[:20], vector_size=4, min_count=1, workers=1, **options)
    save(model, str(tmp_path / "model"))
    vectors = read_vectors(tmp_path / "model", wanted=set(FOOD), most_frequent=0)
    assert set(vectors.words) == set(FOOD)
    np.testing.assert_allclose(vectors.matrix, model.wv[vectors.words], atol=1e-6)


def test_keeps_wanted_forms_and_the_most_frequent_others(tmp_path):
    SAVERS["binary"](tmp_path / "v")
    assert read_vectors(tmp_path / "v", wanted={"نادر"}, most_frequent=1).words == ["اهلا", "نادر"]


def test_a_pickle_runs_no_code(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (tmp_path / "v.mdl").write_bytes(pickle.dumps(MakesFolder()))
    with pytest.raises(AeceError, match="damaged"):
        read_vectors(tmp_path / "v.mdl", wanted=set(), most_frequent=1)
    assert not (tmp_path / "ran").exists()


def test_names_a_missing_part_of_a_gensim_model(tmp_path):
    SAVERS["split.kv"](tmp_path / "v")
    (tmp_path / "v.vectors.npy").unlink()
    with pytest.raises(AeceError, match=r"v\.vectors\.npy"):
        read_vectors(tmp_path / "v", wanted=set(), most_frequent=1)


@pytest.mark.parametrize("content", [b"", b"3 4\nword 1 2 3 4\n", b"id,text\n1,a b\n", b"\x80\x04"])
def test_other_files_are_refused(tmp_path, content):
    (tmp_path / "v").write_bytes(content)
    with pytest.raises(AeceError):
        read_vectors(tmp_path / "v", wanted=set(), most_frequent=5)


@pytest.mark.parametrize("method", ["skip-gram", "cbow", "fasttext", "glove"])
def test_training_is_repeatable_and_groups_a_topic(method):
    first, second = (
        train_vectors(two_topics(), width=8, seed=3, method=method, epochs=20) for _ in range(2)
    )
    np.testing.assert_array_equal(first.matrix, second.matrix)
    rows = dict(zip(first.words, first.matrix, strict=True))
    distances = {word: np.linalg.norm(rows[word] - rows["رز"]) for word in rows}
    assert set(sorted(distances, key=distances.get)[:4]) == set(FOOD)


def test_bigrams_become_tokens():
    sentences = [["ابو", "ظبي", f"كلمه{n}"] for n in range(10)] + [[f"و{n}"] for n in range(400)]
    words = train_vectors(sentences, width=4, seed=1, bigrams=True).words
    assert words == ["ابو_ظبي"]
    assert join_bigrams(["في", "ابو", "ظبي", "ابو"], words) == ["في", "ابو_ظبي", "ابو"]


def test_cooccurrences_fall_with_distance_and_stop_at_sentence_ends():
    counts = cooccurrences([[0, 1, 2], [3]], 4, window=5).toarray()
    np.testing.assert_array_equal(counts[[0, 3]], [[0, 1, 0.5, 0], [0, 0, 0, 0]])
