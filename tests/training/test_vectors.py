import json
import os
import pickle
import random
import shutil
from pathlib import Path

import numpy as np
import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.text.bigrams import join_bigrams
from aece_hybrid.training.glove import cooccurrences
from aece_hybrid.training.vectors import read_vectors, train_vectors

FILES = Path(__file__).parent / "vector_files"  # written by gensim
FORMS = ["اهلا", "غرفه", "❤", "عبد_الله", "نادر"]
MATRIX = (np.arange(28, dtype="<f4").reshape(7, 4) / 4 - 3)[[0, 2, 3, 5, 6]]
FOOD, ROOMS = ["رز", "لحم", "خبز", "ملح"], ["سرير", "باب", "مكيف", "حمام"]
FORMATS = ["text.vec", "text.vec.gz", "glove.txt", "binary", "gensim3.mdl"]
FORMATS += ["whole.kv", "protocol5.kv", "split.kv", "split.kv.gz"]


def two_topics():
    rng = random.Random(0)
    return [rng.choices(topic, k=6) for topic in (FOOD, ROOMS) * 300]


def assert_holds_the_vectors(path):
    vectors = read_vectors(path, wanted=set(), most_frequent=10)
    assert vectors.words == FORMS
    assert vectors.matrix.dtype == np.float32
    np.testing.assert_array_equal(vectors.matrix, MATRIX)


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_vectors(name):
    assert_holds_the_vectors(FILES / name)


@pytest.mark.parametrize("line_end", [b"", b"\n"])
def test_binary_rows_may_end_in_a_line_break(tmp_path, line_end):
    rows = (f"{key} ".encode() + row.tobytes() for key, row in zip(FORMS, MATRIX, strict=True))
    (tmp_path / "v").write_bytes(b"5 4\n" + b"".join(row + line_end for row in rows))
    assert_holds_the_vectors(tmp_path / "v")


@pytest.mark.parametrize("name", ["text.vec", "glove.txt"])
def test_text_saved_by_a_windows_editor_is_read(tmp_path, name):
    text = (FILES / name).read_text("utf-8").replace("\n", " \n") + "\n"
    (tmp_path / name).write_text(text, "utf-8-sig", newline="\r\n")
    assert_holds_the_vectors(tmp_path / name)


@pytest.mark.parametrize("name", ["word2vec.model", "fasttext.model", "fasttext.bin"])
def test_whole_models_agree_with_gensim(name):
    expected = json.loads((FILES / "expected.json").read_bytes())[Path(name).stem]
    vectors = read_vectors(FILES / name, wanted=set(expected), most_frequent=0)
    assert set(vectors.words) == set(expected)
    np.testing.assert_allclose(vectors.matrix, [expected[w] for w in vectors.words], atol=1e-6)


@pytest.mark.parametrize("name", ["text.vec", "text.vec.gz", "binary", "fasttext.bin", "whole.kv"])
def test_a_file_that_was_cut_short_is_refused(tmp_path, name):
    content = (FILES / name).read_bytes()
    (tmp_path / name).write_bytes(content[: len(content) // 3])
    with pytest.raises(AeceError, match="damaged"):
        read_vectors(tmp_path / name, wanted=set(), most_frequent=5)


def test_keeps_wanted_forms_and_the_most_frequent_others():
    assert read_vectors(FILES / "binary", wanted={"نادر"}, most_frequent=1).words == [
        "اهلا",
        "نادر",
    ]


def test_a_pickle_runs_no_code(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (tmp_path / "v.mdl").write_bytes(pickle.dumps(MakesFolder()))
    with pytest.raises(AeceError, match="damaged"):
        read_vectors(tmp_path / "v.mdl", wanted=set(), most_frequent=1)
    assert not (tmp_path / "ran").exists()


def test_names_a_missing_part_of_a_gensim_model(tmp_path):
    shutil.copy(FILES / "split.kv", tmp_path / "v")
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
