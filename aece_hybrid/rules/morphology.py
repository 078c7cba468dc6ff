"""`lemma:` and `pos:` conditions, through a camel-tools analyser."""

import os
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import regex

from aece_hybrid.errors import AeceError, require_extra
from aece_hybrid.rules.problems import Problem, choose_from, quote
from aece_hybrid.rules.reading import RuleFile, line_of
from aece_hybrid.text import is_word, normalise

DEFAULT_DATABASE = "calima-msa-r13"

_LONGEST_WORD = 60
_SILENT = regex.compile(r"[\p{M}\p{Cf}ـ]+")
_STRETCH = regex.compile(r"(.)\1+")
_PERSIAN = str.maketrans("یک", "يك")
_SENSE = regex.compile(r"[-_].*")


class Morphology:
    """An analyser that keeps its database, so that it pickles whole."""

    def __init__(self, database: bytes) -> None:
        _import_offline()
        from camel_tools.morphology.analyzer import Analyzer
        from camel_tools.morphology.database import MorphologyDB

        self._database = database
        with TemporaryDirectory() as folder:
            path = Path(folder, "morphology.db")
            path.write_bytes(database)
            parsed = MorphologyDB(str(path))
        self.tags = sorted(parsed.defines["pos"])
        self._analyser = Analyzer(parsed)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._database,)

    def conditions(self, form: str, written: str) -> list[str]:
        """The conditions that any analysis of a word meets."""
        if not is_word(form) or len(form) > _LONGEST_WORD:
            return []
        plain = _SILENT.sub("", unicodedata.normalize("NFKC", written)).translate(_PERSIAN)
        spellings = {form, _STRETCH.sub(r"\1\1", plain), _STRETCH.sub(r"\1", plain)}
        met = set()
        for spelling in spellings:
            for analysis in self._analyser.analyze(spelling):
                lemma = f"lemma:{normalise(_SENSE.sub('', analysis['lex']))}"
                pos = f"pos:{analysis['pos']}"
                met |= {lemma, pos, f"{lemma}+{pos}"}
        return sorted(met)


def _import_offline() -> None:
    """Importing camel-tools downloads a catalogue if it has none, so lend it an empty one."""
    home = "~/AppData/Roaming/camel_tools" if sys.platform == "win32" else "~/.camel_tools"
    chosen = os.environ.get("CAMELTOOLS_DATA")
    if Path(chosen or home, "catalogue.json").expanduser().exists():
        return
    with TemporaryDirectory() as folder:
        catalogue = '{"version": "1.6.0", "packages": {}, "components": {}}'
        Path(folder, "catalogue.json").write_text(catalogue, encoding="utf-8")
        os.environ["CAMELTOOLS_DATA"] = folder
        try:
            import camel_tools.data  # noqa: F401
        finally:
            if chosen is None:
                del os.environ["CAMELTOOLS_DATA"]
            else:
                os.environ["CAMELTOOLS_DATA"] = chosen


def _database_path(name: str, folder: Path) -> Path | None:
    if (path := folder / Path(name).expanduser()).is_file():
        return path
    _import_offline()
    from camel_tools.data import CATALOGUE

    built_in = CATALOGUE.components.get("MorphologyDB")
    if built_in and name in built_in.datasets:
        path = Path(built_in.datasets[name].path, "morphology.db")
    return path if path.is_file() else None


@lru_cache(maxsize=1)
def _load(path: Path, _modified: int) -> Morphology:
    return Morphology(path.read_bytes())


def _open(files: Sequence[RuleFile], first_use: tuple[str, int]) -> Morphology | Problem:
    try:
        require_extra("morph", "camel_tools", "a lemma: or pos: condition")
    except AeceError as error:
        message, _, fix = error.message.partition(". ")
        return Problem(*first_use, f"{message}.", fix)
    named = [(file.spec.morphology, file.path) for file in files if file.spec.morphology]
    name, source = named[0] if named else (DEFAULT_DATABASE, first_use[0])
    for other, other_source in named:
        if Path(other).name != Path(name).name:
            message = f"{source} already names the database {quote(name)}."
            return Problem(other_source, line_of(other), message, "Use one for all rules.")
    place = (source, line_of(name)) if named else first_use
    path = _database_path(name, Path(source).parent)
    if path is None:
        fix = 'Install it with "camel_data -i morphology-db-all", or add "morphology: FILE.db".'
        return Problem(*place, f"the morphology database {quote(name)} is not here.", fix)
    from_camel = "Name a camel-tools database file."
    _import_offline()
    from camel_tools.morphology.errors import MorphologyError

    try:
        return _load(path, path.stat().st_mtime_ns)
    except MorphologyError, ValueError, LookupError, TypeError:
        return Problem(*place, f"{quote(name)} is not a morphology database.", from_camel)


def morphology_for(
    files: Sequence[RuleFile],
    conditions: Mapping[str, tuple[str, int]],
    loaded: Morphology | None,
) -> tuple[Morphology | None, list[Problem]]:
    """The analyser that `files` name, and the problems of the `conditions` written in them."""
    morphology = loaded or _open(files, next(iter(conditions.values())))
    if isinstance(morphology, Problem):
        return None, [morphology]
    return morphology, [
        Problem(*place, f"unknown part of speech {quote(tag)}.", choose_from(tag, morphology.tags))
        for condition, place in conditions.items()
        if (tag := condition.partition("pos:")[2]) and tag not in morphology.tags
    ]
