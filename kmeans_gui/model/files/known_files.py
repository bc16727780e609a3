"""The files that a window has read or written, and whether writing over one would lose something."""

import os
from enum import Enum, auto
from pathlib import Path

type Stamp = tuple[int, int, int]  # changes whenever the file is written or replaced


class Loss(Enum):
    CHANGES = auto()  # something else has written the file since
    SOURCE = auto()  # work was read from it, and a table holds less than its file: sheets, formulas, notes


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class KnownFiles:
    def __init__(self) -> None:
        self._stamps: dict[str, Stamp | None] = {}
        self._sources: set[str] = set()

    def forget(self) -> None:
        self._stamps, self._sources = {}, set()

    def note_source(self, path: Path) -> None:
        self._sources.add(_name(path))

    def note_version(self, path: Path, stamp: Stamp | None) -> None:
        """The window has written this version, or holds all of it."""
        self._sources.discard(_name(path))
        self._stamps[_name(path)] = stamp

    def loss(self, path: Path) -> Loss | None:
        name, now = _name(path), stamp_of(path)
        if now is None:
            return None
        # On some disks two spellings name one file.
        if name in self._sources or any(stamp_of(Path(source)) == now for source in self._sources):
            return Loss.SOURCE
        return None if self._stamps.get(name, now) == now else Loss.CHANGES


def _name(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))
