"""The public files that hold the text of the review corpus."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.corpus import numbered_lines
from aece_hybrid.formats.rows import Table

OpenTable = Callable[[Path], AbstractContextManager[Table]]


class Source(NamedTuple):
    repository: str
    file: str
    archive: str | None = None


_LARGE_RESOURCES = "hadyelsahar/large-arabic-sentiment-analysis-resouces"
# By the part of an id before its first colon.
SOURCES = {
    "hotels": Source("msmadi/ABSA-Hotels", "AR_Hotels_Train_SB1.xml", "SemEval2016_arabic.zip"),
    "haad": Source("msmadi/HAAD", "HAAD-Train.xml"),
    "aaste": Source(
        "mennanoseer/AASTE-Arabic-Aspect-Sentiment-Triplet-Extraction", "train_triplets.txt"
    ),
    **{
        name: Source(_LARGE_RESOURCES, f"{name.upper()}.csv")
        for name in ("prod", "res1", "res2", "att")
    },
}


def source_of(id: str | int | None) -> Source | None:
    return SOURCES.get(str(id).partition(":")[0])


def _sentences(xml: bytes, path: Path) -> Iterator[str]:
    try:
        root = ElementTree.fromstring(xml)
    except ElementTree.ParseError as error:
        raise AeceError(f"broken XML: {error}.", path, error.position[0]) from None
    return (element.text or "" for element in root.iterfind(".//sentence/text"))


def _file_texts(path: Path, open_table: OpenTable) -> Iterator[str]:
    if path.suffix == ".xml":
        yield from _sentences(path.read_bytes(), path)
    elif path.suffix == ".txt":
        yield from (line.partition("####")[0] for _, line in numbered_lines(path))
    else:
        with open_table(path) as table:
            yield from (row.text for row in table)


def _archived_texts(path: Path, name: str) -> Iterator[str]:
    try:
        with ZipFile(path) as archive:
            for member in archive.namelist():
                if Path(member).name == name:
                    yield from _sentences(archive.read(member), path)
    except BadZipFile as error:
        raise AeceError(f"broken zip archive: {error}.", path) from None


def upstream_texts(upstream: Path, source: Source | None, open_table: OpenTable) -> Iterator[str]:
    """The texts of a source's file, at any depth in a folder, or else those of one file."""
    if not upstream.is_dir():
        yield from _file_texts(upstream, open_table)
        return
    if source is None:
        raise AeceError(
            f"some ids start with none of {', '.join(SOURCES)}. "
            "Name the file that holds their text in place of this folder.",
            upstream,
        )
    files = sorted(upstream.rglob(source.file))
    archives = sorted(upstream.rglob(source.archive)) if source.archive and not files else []
    if not files and not archives:
        raise AeceError(
            f"{source.file} is not in this folder. Get it from github.com/{source.repository}.",
            upstream,
        )
    for path in files:
        yield from _file_texts(path, open_table)
    for path in archives:
        yield from _archived_texts(path, source.file)
