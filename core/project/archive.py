"""The members of a project's zip archive: one JSON manifest, plain arrays and lists of text."""

import json
import math
from dataclasses import dataclass
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
from numpy.typing import NDArray

from core.data.dataset import TEXT, Texts
from core.errors import InputError
from core.limits import MAX_BYTES, MAX_CELLS
from core.progress import checkpoint

MANIFEST = "project.json"
MAX_MANIFEST_BYTES = 16_000_000
BYTES_AT_ONCE = 1 << 18
CELLS_AT_ONCE = 20_000
ARRAY_TYPES = {"f64": "<f8", "i64": "<i8", "i16": "<i2"}

# Each cell ends in a byte that UTF-8 never uses, so that any text fits without escaping.
CELL_END = b"\xff"
CELL_END_AS_TEXT = CELL_END.decode("utf-8", "surrogateescape")


class Damaged(ValueError):
    """The archive breaks a rule of the format. The argument names the member or field."""


@dataclass(frozen=True)
class Folder:
    """The members whose names have one prefix. A pinned run is a project within the project."""

    archive: ZipFile
    prefix: str = ""

    def open(self, name: str, mode: Literal["r", "w"] = "r") -> IO[bytes]:
        return self.archive.open(self.prefix + name, mode)

    def size(self, name: str) -> int:
        return self.archive.getinfo(self.prefix + name).file_size


def require(holds: object, part: str) -> None:
    if not holds:
        raise Damaged(part)


def check_size(archive: ZipFile) -> None:
    """Saving and loading share these limits, so that whatever was saved opens again."""
    members = archive.infolist()
    text = sum(member.file_size for member in members if member.filename.endswith(".text"))
    rest = sum(member.file_size for member in members) - text
    if text > MAX_BYTES + MAX_CELLS or rest > MAX_BYTES:
        raise too_large(MAX_BYTES)
    if archive.getinfo(MANIFEST).file_size > MAX_MANIFEST_BYTES:
        raise too_large(MAX_MANIFEST_BYTES)


def too_large(limit: int) -> InputError:
    return InputError(
        "project-too-large",
        "The project is too large: one part of it passes the limit of {limit} MB.",
        limit=limit // 1_000_000,
    )


def write_manifest(archive: ZipFile, manifest: dict[str, Any]) -> None:
    with archive.open(MANIFEST, "w") as member:
        member.write(json.dumps(manifest, indent=1).encode("ascii"))


def read_manifest(archive: ZipFile) -> Any:
    # Other methods unpack without a bound on their output.
    require(all(m.compress_type in (ZIP_STORED, ZIP_DEFLATED) for m in archive.infolist()), "zip")
    check_size(archive)
    with archive.open(MANIFEST) as member:
        return json.loads(member.read(MAX_MANIFEST_BYTES))


def write_array(archive: Folder, name: str, array: NDArray[Any]) -> None:
    data = np.ascontiguousarray(array, _array_type(name)).reshape(-1).view(np.uint8).data
    with archive.open(name, "w") as member:
        for at in range(0, len(data), BYTES_AT_ONCE):
            member.write(data[at : at + BYTES_AT_ONCE])
            checkpoint()


def read_array(archive: Folder, name: str, *shape: int) -> NDArray[Any]:
    kind = _array_type(name)
    require(archive.size(name) == math.prod(shape) * kind.itemsize, name)
    array = np.empty(shape, kind)
    data = array.reshape(-1).view(np.uint8).data
    with archive.open(name) as member:
        for at in range(0, len(data), BYTES_AT_ONCE):
            data[at : at + BYTES_AT_ONCE] = member.read(BYTES_AT_ONCE)
            checkpoint()
    return array.astype(kind.newbyteorder("="), copy=False)


def write_texts(archive: Folder, name: str, cells: Texts) -> None:
    with archive.open(name, "w") as member:
        for at in range(0, len(cells), CELLS_AT_ONCE):
            block = CELL_END_AS_TEXT.join([*cells[at : at + CELLS_AT_ONCE].tolist(), ""])
            member.write(block.encode("utf-8", "surrogateescape"))
            checkpoint()


def read_texts(archive: Folder, name: str, count: int) -> Texts:
    cells = np.empty(count, TEXT)
    filled, unfinished = 0, bytearray()
    with archive.open(name) as member:
        while chunk := member.read(BYTES_AT_ONCE):
            head, end, tail = chunk.rpartition(CELL_END)
            if end:
                block = (unfinished + head).decode("utf-8", "surrogateescape").split(CELL_END_AS_TEXT)
                require(filled + len(block) <= count, name)
                cells[filled : filled + len(block)] = block
                filled += len(block)
                unfinished.clear()
            unfinished += tail
            checkpoint()
    require(filled == count and not unfinished, name)
    return cells


def _array_type(name: str) -> np.dtype[Any]:
    return np.dtype(ARRAY_TYPES[name.rpartition(".")[2]])
