"""What a run has found so far, kept on disk so that running it again resumes it."""

import os
import struct
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import IO

import msgspec

from aece_hybrid.formats.atomic import hidden_beside, remove_leftovers
from aece_hybrid.streaming.batches import MAX_ROWS, Batch, Batcher

# An entry is its number of rows, the size of its result, a digest, and then the result.
_HEAD = struct.Struct("<II16s")
_WORTH_KEEPING_SECONDS = 1.0


def fingerprint(settings: object, paths: Iterable[Path]) -> bytes:
    """A value that changes with the settings, or with any file at or under `paths`."""
    files = [file for path in paths for file in (path.rglob("*") if path.is_dir() else [path])]
    kept = sorted(file for file in files if file.is_file() and file.suffix != ".pyc")
    stamps = [
        (str(file), (status := file.stat()).st_size, status.st_ctime_ns, status.st_mtime_ns)
        for file in kept
    ]
    return blake2b(ascii((settings, stamps)).encode()).digest()


class Journal:
    """Results by batch. Each is tied to its texts and settings, so a stale one is never used."""

    def __init__(self, file: IO[bytes], identity: bytes) -> None:
        self._file = file
        self._identity = identity

    def _digest(self, batch: Batch, result: bytes) -> bytes:
        return blake2b(
            msgspec.msgpack.encode((self._identity, batch.texts, result)), digest_size=16
        ).digest()

    def replay(self, batcher: Batcher) -> Iterator[Batch]:
        """The batches that an earlier run finished, up to the first that no longer matches."""
        size, sound = os.fstat(self._file.fileno()).st_size, 0
        while len(head := self._file.read(_HEAD.size)) == _HEAD.size:
            n_rows, length, digest = _HEAD.unpack(head)
            if sound + length > size or n_rows > MAX_ROWS:
                break
            result = self._file.read(length)
            batch = batcher.take_exactly(n_rows)
            if digest != self._digest(batch, result):
                batcher.put_back(batch.rows)
                break
            sound = self._file.tell()
            batch.resumed = True
            batch.finish(result)
            yield batch
        self._file.seek(sound)
        self._file.truncate()

    def add(self, batch: Batch) -> None:
        result = batch.result()
        self._file.write(
            _HEAD.pack(len(batch.rows), len(result), self._digest(batch, result)) + result
        )
        self._file.flush()


@contextmanager
def open_journal(output: Path, identity: bytes) -> Iterator[Journal]:
    """The journal beside `output`. It is removed unless a run that took some time fails."""
    output = output.resolve()
    path = hidden_beside(output, "resume")
    resuming = path.exists()
    if resuming:
        remove_leftovers(output)
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(output)) from None
    file = os.fdopen(descriptor, "r+b")
    started = time.monotonic()
    keep = False
    try:
        yield Journal(file, identity)
    except BaseException:
        worth_it = resuming or time.monotonic() - started > _WORTH_KEEPING_SECONDS
        keep = worth_it and os.fstat(descriptor).st_size > 0
        raise
    finally:
        # On a full disk, closing fails again with the error that is already on its way.
        with suppress(OSError):
            file.close()
        if not keep:
            path.unlink(missing_ok=True)
