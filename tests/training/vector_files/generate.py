"""Writes this folder's files with gensim 4.4, which needs Python 3.13 or earlier. Run it here."""

import json
import pickle
from pathlib import Path

import numpy as np
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.models.fasttext import save_facebook_model
from gensim.utils import SaveLoad

KEYS = ["أهلا", "اهلا", "غرفة", "❤️", "#وسم", "عبد_الله", "نادر"]
MATRIX = np.arange(28, dtype=np.float32).reshape(7, 4) / 4 - 3
WORDS = ["رز", "لحم", "مكيف", "و", "wifi"]

SaveLoad.add_lifecycle_event = lambda *_, **__: None  # it would record this machine


def keyed():
    vectors = KeyedVectors(4)
    vectors.add_vectors(KEYS, MATRIX)
    return vectors


keyed().save_word2vec_format("text.vec")
keyed().save_word2vec_format("text.vec.gz")
keyed().save_word2vec_format("glove.txt", write_header=False)
keyed().save_word2vec_format("binary", binary=True)
keyed().save("whole.kv")
keyed().save("protocol5.kv", pickle_protocol=5)
keyed().save("split.kv", sep_limit=1)
keyed().save("split.kv.gz", sep_limit=1)

gensim_3 = Word2Vec()
gensim_3.wv.__dict__ = {"index2word": KEYS, "syn0": MATRIX}
Path("gensim3.mdl").write_bytes(pickle.dumps(gensim_3, protocol=2))

options = {"sentences": [WORDS] * 20, "vector_size": 4, "workers": 1}
word2vec, fasttext = Word2Vec(**options), FastText(bucket=50, min_n=1, **options)
word2vec.save("word2vec.model", separately=[])
fasttext.save("fasttext.model")
save_facebook_model(fasttext, "fasttext.bin")
expected = {
    name: {word: model.wv[word].tolist() for word in WORDS}
    for name, model in (("word2vec", word2vec), ("fasttext", fasttext))
}
Path("expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", "utf-8")
