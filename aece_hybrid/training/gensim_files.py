"""Reading the vectors of a gensim model, which is a pickle, without running anything in it."""

import pickle
from pathlib import Path
from typing import Any, BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.errors import AeceError
from aece_hybrid.training.fasttext import Stored, with_subwords


class _Inert:
    """Stands in for every class and function that a pickle names, and keeps what it is given."""

    arguments: tuple[Any, ...]
    state: Any

    def __new__(cls, *arguments: Any, **_: Any) -> Self:
        self = super().__new__(cls)
        self.arguments, self.state = arguments, None
        return self

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def extend(self, items: Any) -> None:
        pass


class _InertUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type[_Inert]:
        return _Inert


def read_gensim(file: BinaryIO, path: Path) -> Stored:
    """Attributes have had several names: AraVec was saved by gensim 3 and earlier."""
    fields = _InertUnpickler(file, encoding="latin1").load().state
    stem = path.name
    if "wv" in fields:
        fields, stem = fields["wv"].state, f"{stem}.wv"

    def matrix(*names: str) -> NDArray[Any]:
        for name in names:
            if name in fields.get("__numpys", ()):
                return _array_beside(path, f"{stem}.{name}")
            if fields.get(name) is not None:
                return _pickled_array(fields[name])
        raise KeyError(names)

    key_lists = (fields.get(name) for name in ("index_to_key", "index2word", "index2entity"))
    keys = [str(key) for key in next(filter(None, key_lists))]
    has_grams = bool(fields.get("bucket")) and "index_to_key" in fields
    own = matrix("vectors_vocab") if has_grams else matrix("vectors", "syn0", "vectors_vocab")
    if own.ndim != 2 or len(own) < len(keys):
        raise ValueError("fewer vectors than words")
    if not has_grams:
        return keys, own.__getitem__
    # gensim 4 saves only the parts of a fastText vector.
    return with_subwords(keys, own, matrix("vectors_ngrams"), fields["min_n"], fields["max_n"])


def _array_beside(path: Path, name: str) -> NDArray[Any]:
    is_packed = path.suffix in (".gz", ".bz2")
    beside = path.with_name(f"{name}.npz" if is_packed else f"{name}.npy")
    if not beside.is_file():
        raise AeceError(f"this gensim model needs {beside.name} in the same folder", path)
    array = np.load(beside, mmap_mode="r", allow_pickle=False)
    return array["val"] if is_packed else array


def _pickled_array(stored: _Inert) -> NDArray[Any]:
    if stored.state is None:  # protocol 5
        content, kind, shape, order = stored.arguments[:4]
    else:
        _, shape, kind, is_fortran, content = stored.state
        order = "F" if is_fortran else "C"
    if isinstance(content, _Inert):  # protocol 2 spells bytes as a call that encodes a string
        content = content.arguments[0]
    if isinstance(content, str):
        content = content.encode("latin1")
    floats = {"f2": np.float16, "f4": np.float32, "f8": np.float64}[kind.arguments[0]]
    return np.frombuffer(content, floats).reshape(shape, order=order)
