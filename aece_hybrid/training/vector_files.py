"""The files in which word vectors are distributed. Nothing in them is ever run."""

import pickle
import re
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aece_hybrid.errors import AeceError

# A file's keys in order, and a function from row numbers to their vectors.
Stored = tuple[list[str], Callable[[list[int]], NDArray[Any]]]

_FASTTEXT_MAGIC = struct.pack("<i", 793712314)
_PICKLE_MAGIC = b"\x80"
_ZIP_MAGIC = b"PK\x03\x04"
_HEADER = re.compile(rb"\d+ \d+\s*")
_TEXT_ROW = re.compile(rb"[^ ]+( [-+.\de]+)+\s*", re.IGNORECASE)
_LONGEST_ROW = 100_000


def open_vectors(path: Path) -> Stored:
    """Open word2vec text or binary, GloVe text, a fastText .vec or .bin, or a gensim model."""
    from gensim.models import KeyedVectors
    from gensim.models.fasttext import load_facebook_vectors

    # gensim would fetch a name that looks like a URL, which an absolute path never does.
    local = str(path.absolute())
    try:
        with _open(path) as file:
            first, second = file.readline(_LONGEST_ROW), file.readline(_LONGEST_ROW)
        if first.startswith(_ZIP_MAGIC):
            raise AeceError(
                "unpack this archive, and name the vectors or the .mdl file in it", path
            )
        if first.startswith(_PICKLE_MAGIC):
            return _gensim_model(path)
        if first.startswith(_FASTTEXT_MAGIC):
            stored = load_facebook_vectors(local)
        else:
            has_header = bool(_HEADER.fullmatch(first))
            stored = KeyedVectors.load_word2vec_format(
                local,
                binary=has_header and not _is_text_row(second, width=int(first.split()[1])),
                no_header=not has_header,
                unicode_errors="replace",  # word2vec cuts long words inside a character
            )
    except (AeceError, FileNotFoundError, PermissionError, IsADirectoryError, MemoryError):
        raise
    except Exception as error:  # a damaged file can fail anywhere in gensim or pickle
        raise AeceError(
            "this is damaged, or is not a word2vec, GloVe, fastText or gensim file", path
        ) from error
    # A key that the file repeats leaves an empty place at the end.
    return [key or "" for key in stored.index_to_key], stored.vectors.__getitem__


def _open(path: Path) -> Any:
    from gensim import utils

    return utils.open(str(path.absolute()), "rb")  # it unpacks .gz and .bz2


def _is_text_row(line: bytes, width: int) -> bool:
    return bool(_TEXT_ROW.fullmatch(line)) and line.strip().count(b" ") == width


class _Inert:
    """Stands in for every class and function that a pickle names, and keeps what it is given."""

    arguments: tuple[Any, ...]
    state: Any

    def __new__(cls, *arguments: Any, **_: Any) -> "_Inert":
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


def _gensim_model(path: Path) -> Stored:
    """Attributes have had several names: AraVec was saved by gensim 3 and earlier."""
    from gensim.models.fasttext import ft_ngram_hashes

    with _open(path) as file:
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
    grams, sizes = matrix("vectors_ngrams"), (fields["min_n"], fields["max_n"])

    def whole(row: int) -> NDArray[Any]:
        parts = grams[ft_ngram_hashes(keys[row], *sizes, len(grams))]
        return np.vstack([own[row], parts]).mean(axis=0)

    return keys, lambda rows: np.array([whole(row) for row in rows])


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
