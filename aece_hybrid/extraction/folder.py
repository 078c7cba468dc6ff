"""The model folder: a JSON description, a compressed ONNX network, and plain data files."""

import os
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from aece_hybrid.bundled import WEIGHTS
from aece_hybrid.errors import AeceError

FORMAT_VERSION = 1
INFO = "model.json"
NETWORK = "network.onnx.zst"

Network = Callable[[dict[str, NDArray[Any]]], NDArray[np.floating]]
Files = dict[str, bytes]


class FolderInfo(msgspec.Struct, kw_only=True):
    """What every `model.json` holds. Each kind of model adds its own fields."""

    format: int = FORMAT_VERSION
    kind: str
    checksums: dict[str, int] = {}  # CRC-32 of every other file


def find_folder(name: str | os.PathLike[str], bundled: tuple[str, ...]) -> Path:
    """The folder of a bundled model's name, or else of a path."""
    folder = WEIGHTS / name if name in bundled else Path(name)
    if not (folder / INFO).is_file():
        raise AeceError(
            f"no model here: expected {', '.join(bundled)} or a folder that holds {INFO}", name
        )
    return folder


def read_folder[Info: FolderInfo](
    folder: Path, info_type: type[Info], kind: str
) -> tuple[Info, Files]:
    path = folder / INFO
    try:
        header = msgspec.json.decode(path.read_bytes(), type=FolderInfo)
        if header.format > FORMAT_VERSION:
            raise AeceError(f"model format {header.format} needs a newer aece_hybrid", path)
        if header.kind != kind:
            raise AeceError(f'this is a model of kind "{header.kind}", not "{kind}"', path)
        info = msgspec.json.decode(path.read_bytes(), type=info_type)
    except msgspec.DecodeError as error:
        raise AeceError(str(error), path) from None
    files = {}
    for name, checksum in info.checksums.items():
        file = folder / Path(name).name
        if not file.is_file() or zlib.crc32(content := file.read_bytes()) != checksum:
            raise AeceError("this file of the model is missing or damaged", file)
        files[name] = content
    return info, files


def check_replaceable(folder: Path) -> None:
    """Refuse a destination where saving a model would mix with, or destroy, other files."""
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not is_free and not (folder / INFO).is_file():
        raise AeceError("this exists and is not a model folder. Name a new folder.", folder)


def write_folder(folder: Path, info: FolderInfo, files: Files) -> None:
    """Save a model whole or not at all. Other files in the folder, such as a card, are kept."""
    check_replaceable(folder)
    info.checksums = {name: zlib.crc32(content) for name, content in files.items()}
    description = msgspec.json.format(msgspec.json.encode(info), indent=1) + b"\n"
    folder = folder.resolve()
    scratch, earlier = (folder.with_name(f".{folder.name}.{end}") for end in ("new", "old"))
    for leftover in (scratch, earlier):
        shutil.rmtree(leftover, ignore_errors=True)
    if folder.exists():
        shutil.copytree(folder, scratch, symlinks=True)
    scratch.mkdir(parents=True, exist_ok=True)
    for name, content in (files | {INFO: description}).items():
        (scratch / name).write_bytes(content)
    if folder.exists():
        folder.rename(earlier)
    scratch.rename(folder)
    shutil.rmtree(earlier, ignore_errors=True)


def open_network(compressed: bytes) -> Network:
    """A function from named inputs to the network's first output. Each call uses one core."""
    # ONNX Runtime reports its use to Microsoft unless this is set before it starts.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # shapes change with every batch
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(
        zstandard.decompress(compressed), options, ["CPUExecutionProvider"]
    )
    session._model_bytes = None  # kept only to rebuild the session for another provider
    names = [spec.name for spec in session.get_inputs()]
    return lambda inputs: session.run(None, {name: inputs[name] for name in names})[0]
