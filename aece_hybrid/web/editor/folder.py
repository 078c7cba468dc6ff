"""The rule files that the editor was given, and the only place where it writes."""

import hashlib
import os
import threading
from codecs import BOM_UTF8
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.rules.sources import read_source, rule_paths
from aece_hybrid.rules.yaml_tree import MAX_FILE_BYTES, too_large

_ENDINGS = (".yaml", ".yml")
_FIRST_FILE = "my-rules.yaml"


class ChangedOnDisk(AeceError):
    """Someone else has written the file since the editor read it."""


class Stored(NamedTuple):
    text: str
    """With the line endings that a browser gives."""
    revision: str
    """Empty if the file does not exist."""


def _revision(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _styled_like(old: bytes, text: str) -> bytes:
    """`text` with the byte-order mark and the line endings that the file had."""
    mark = BOM_UTF8 if old.startswith(BOM_UTF8) else b""
    old_lines = old.removeprefix(mark).splitlines(keepends=True)
    bare = [line.rstrip(b"\r\n") for line in old_lines]
    old_endings = [line[len(start) :] for line, start in zip(old_lines, bare, strict=True)]
    counts = Counter(filter(None, old_endings)) or Counter([b"\n"])
    *lines, last = text.encode().split(b"\n")
    endings = [counts.most_common(1)[0][0]] * len(lines)
    if len(counts) > 1:
        for was, now, size in SequenceMatcher(None, bare, lines).get_matching_blocks():
            for step in range(size):
                endings[now + step] = old_endings[was + step] or endings[now + step]
    return mark + b"".join(map(bytes.__add__, lines, endings, strict=True)) + last


class RuleFolder:
    """A folder's rule files, or one file, by name. A new file appears when it is first saved."""

    def __init__(self, given: Path) -> None:
        place = given.resolve()
        if place.is_dir():
            self._root = place
            try:
                paths = rule_paths(place)
            except AeceError:
                paths = [place / _FIRST_FILE]
        elif given.suffix.lower() not in _ENDINGS:
            raise AeceError("name a folder of rules, or a file that ends in .yaml", given)
        elif not place.parent.is_dir():
            raise AeceError(f'the folder "{given.parent}" does not exist', given)
        else:
            self._root, paths = place.parent, [place]
        self.paths = {path.relative_to(self._root).as_posix(): path for path in paths}
        self._lock = threading.Lock()

    def path(self, name: str) -> Path:
        if name not in self.paths:
            raise AeceError(f"{name[:80]!r} is not one of the files that the editor was given")
        return self.paths[name]

    def read(self, name: str) -> Stored:
        path = self.path(name)
        # Were the file to change between these two reads, saving would be refused, which is safe.
        revision = _revision(_content(path))
        text = read_source(path) if revision else ""
        return Stored(text.replace("\r\n", "\n").replace("\r", "\n"), revision)

    def save(self, name: str, text: str, revision: str) -> str:
        """Replace the file if it is still at `revision`. Returns its new one."""
        path = self.path(name)
        if not path.resolve().is_relative_to(self._root):
            raise AeceError("this is a link to a file outside the rule folder", name)
        if path.exists() and not os.access(path, os.W_OK):
            raise AeceError("this file is read-only", name)
        with self._lock, atomic_path(path) as scratch:
            content = _styled_like(_content(path) or b"", text)
            if len(content) > MAX_FILE_BYTES:
                raise AeceError(" ".join(too_large()), name)
            scratch.write_bytes(content)
            if _revision(_content(path)) != revision:
                raise ChangedOnDisk("the file has changed on disk, so it was not replaced", name)
        return _revision(content)
