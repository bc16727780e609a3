"""What is remembered between starts."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

RECENT_FILES = 10


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "kmeans-gui", "kmeans-gui")


def text(key: str, default: str = "") -> str:
    value = _store().value(key)
    return value if isinstance(value, str) else default


def blob(key: str) -> QByteArray:
    value = _store().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def remember(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def forget(group: str) -> None:
    _store().remove(group)


def folder() -> str:
    return text("files/folder")


def set_folder(path: Path) -> None:
    remember("files/folder", str(path))


def recent_files() -> list[Path]:
    return [Path(line) for line in text("files/recent").splitlines()]


def add_recent_file(path: Path) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    remember("files/recent", "\n".join(map(str, paths[:RECENT_FILES])))
    set_folder(path.parent)  # exports are offered beside it, however it was opened
