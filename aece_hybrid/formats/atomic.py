"""Writing a file so that its final name never holds half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# File systems allow 255 bytes in a name, and our endings need room.
_MAX_NAME_BYTES = 200


def hidden_beside(path: Path, ending: str) -> Path:
    """A name in `path`'s folder for a file that helps to write it."""
    name = os.fsencode(path.name)[:_MAX_NAME_BYTES].decode("utf-8", "ignore")
    return path.with_name(f".{os.fsdecode(name.encode())}.{ending}")


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which replaces `path` if the block succeeds."""
    target = path.resolve()
    scratch = hidden_beside(target, f"{os.urandom(4).hex()}.tmp")
    try:
        if target.exists():
            # A private file's new content is private from its first byte.
            scratch.touch(target.stat().st_mode & 0o777 | 0o600)
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            scratch.chmod(target.stat().st_mode)
        scratch.replace(target)
    except OSError as error:
        # The user knows the final name only, and a failed write names no file at all.
        if error.errno and error.filename in (None, scratch, str(scratch)):
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def remove_leftovers(path: Path) -> None:
    """Remove the scratch files and folders that killed writers of `path` have left."""
    import glob
    import shutil

    start = glob.escape(hidden_beside(path.resolve(), "").name)
    for leftover in path.resolve().parent.glob(f"{start}{'[0-9a-f]' * 8}.tmp*"):
        if leftover.is_dir():
            shutil.rmtree(leftover)
        else:
            leftover.unlink()
