"""Finding rule files on disk."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path

from aece_hybrid import bundled
from aece_hybrid.errors import AeceError
from aece_hybrid.rules.reading import RuleFile, read_rule_file
from aece_hybrid.rules.yaml_tree import MAX_FILE_BYTES, too_large

AnyPath = str | PathLike[str]
Sources = Mapping[str, str] | Mapping[Path, str]
"""The YAML text of rule files, by path."""

PAPER = bundled.RULES / "paper.yaml"


def rule_paths(path: AnyPath) -> list[Path]:
    """The rule files that `path` names: itself, those in a folder, or the paper's cues."""
    path = Path(path)
    if str(path) == "paper" and not (path.is_file() or _yaml_files(path)):
        return [PAPER]
    if not path.exists():
        raise AeceError("there is no such rule file or folder.", path)
    if not path.is_dir():
        return [path]
    if files := _yaml_files(path):
        return [file for file in files if file.resolve() != PAPER.resolve()]
    raise AeceError("the folder holds no .yaml file.", path)


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read_source(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise AeceError(" ".join(too_large()), path)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise AeceError("the file is not UTF-8. Save it again as UTF-8.", path, line) from None


def read_sources(paths: AnyPath | Iterable[AnyPath]) -> dict[str, str]:
    """The text of every rule file that `paths` name."""
    named = [paths] if isinstance(paths, str | PathLike) else paths
    files = {file.resolve(): file for path in named for file in rule_paths(path)}
    return {str(file): read_source(file) for file in files.values()}


def bundled_paths(*, default_rules: bool) -> list[Path]:
    """The shared word lists, which always apply, and the default rules."""
    lists = sorted(bundled.LEXICONS.glob("*.yaml"))
    return lists + rule_paths(bundled.RULES) if default_rules else lists


def read_files(sources: Sources, *, default_rules: bool) -> list[RuleFile]:
    """The bundled files, then `sources`. A source at a bundled file's path takes its place."""
    own = {Path(path).resolve(): (str(path), text) for path, text in sources.items()}
    files = []
    for path in bundled_paths(default_rules=default_rules):
        edited = own.pop(path.resolve(), None)
        name, text = edited or (str(path), read_source(path))
        files.append(_read_bundled(name, text))
    return files + [read_rule_file(name, text) for name, text in own.values()]


@lru_cache(maxsize=64)
def _read_bundled(path: str, text: str) -> RuleFile:
    """The editor builds a rule set on every keystroke, and these files seldom change."""
    return read_rule_file(path, text, bundled=True)


def versions(old: AnyPath, new: AnyPath) -> tuple[dict[str, str], dict[str, str]]:
    """The sources of two versions of some rules. "default" stands for no files at all.

    Where one version is among the bundled files, the other takes its place there, and is not
    laid over it.
    """
    paths = Path(old), Path(new)
    sources = [{} if str(p) == "default" and not p.exists() else read_sources(p) for p in paths]
    shipped = {path.resolve() for path in bundled_paths(default_rules=True)}
    is_shipped = [bool(s) and {Path(name).resolve() for name in s} <= shipped for s in sources]
    if all(sources) and is_shipped[0] != is_shipped[1]:
        here, copy = (0, 1) if is_shipped[0] else (1, 0)
        if paths[here].is_dir() == paths[copy].is_dir():
            sources[copy] = dict.fromkeys(sources[here], "") | {
                str(paths[here] / Path(name).relative_to(paths[copy])): text
                for name, text in sources[copy].items()
                if Path(name).name != PAPER.name
            }
    return sources[0], sources[1]
