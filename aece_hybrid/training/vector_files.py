"""The files in which word vectors are distributed. Nothing in them is ever run."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import numpy as np
import smart_open

from aece_hybrid.errors import AeceError
from aece_hybrid.training import fasttext
from aece_hybrid.training.fasttext import Stored
from aece_hybrid.training.gensim_files import read_gensim

_PICKLE_MAGIC = b"\x80"
_ZIP_MAGIC = b"PK\x03\x04"
_HEADER = re.compile(rb"(\d+) (\d+)\s*")
_TEXT_ROW = re.compile(rb"[^ ]+( [-+.\de]+)+\s*", re.IGNORECASE)
_LONGEST_ROW = 100_000


def open_vectors(path: Path) -> Stored:
    """Open word2vec text or binary, GloVe text, a fastText .vec or .bin, or a gensim model."""
    try:
        # This unpacks .gz and .bz2. It would fetch a URL, which an absolute path never looks like.
        with smart_open.open(str(path.absolute()), "rb") as file:
            start = file.read(4)
            file.seek(len(BOM_UTF8) if start.startswith(BOM_UTF8) else 0)
            if start == _ZIP_MAGIC:
                raise AeceError(
                    "unpack this archive, and name the vectors or the .mdl file in it", path
                )
            if start.startswith(_PICKLE_MAGIC):
                return read_gensim(file, path)
            return fasttext.read_fasttext(file) if start == fasttext.MAGIC else _read_word2vec(file)
    except AeceError, FileNotFoundError, PermissionError, IsADirectoryError, MemoryError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in a decompressor or pickle
        raise AeceError(
            "this is damaged, or is not a word2vec, GloVe, fastText or gensim file", path
        ) from error


def _read_word2vec(file: BinaryIO) -> Stored:
    """GloVe's files are word2vec's text files without the header."""
    start, first = file.tell(), file.readline(_LONGEST_ROW)
    header = _HEADER.fullmatch(first)
    if header:
        start, first = file.tell(), file.readline(_LONGEST_ROW)
    width = int(header[2]) if header else first.strip().count(b" ")
    is_text = _TEXT_ROW.fullmatch(first) and first.strip().count(b" ") == width
    file.seek(start)
    keys, content = [], bytearray()
    for key, vector in (_binary_rows if header and not is_text else _text_rows)(file, width):
        keys.append(key.decode(errors="replace"))  # word2vec cuts long words inside a character
        content += vector
    if not keys or not width or (header and len(keys) < int(header[1])):
        raise ValueError("too few vectors")
    return keys, np.frombuffer(content, "<f4").reshape(len(keys), width).__getitem__


def _text_rows(file: BinaryIO, width: int) -> Iterable[tuple[bytes, bytes]]:
    for line in filter(None, map(bytes.rstrip, file)):
        key, *numbers = line.rsplit(b" ", width)
        yield key, np.array(numbers, "<f4").tobytes()


def _binary_rows(file: BinaryIO, width: int) -> Iterable[tuple[bytes, bytes]]:
    """A row is a key, a space and the floats. Only some writers end it with a line break."""
    key = bytearray()
    while byte := file.read(1):
        if byte == b" ":
            yield bytes(key.lstrip(b"\n")), file.read(4 * width)
            key.clear()
        else:
            key += byte
