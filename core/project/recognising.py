"""Telling a project from a table."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from core.project.archive import MANIFEST
from core.project.contents import SUFFIX


def is_project(path: Path) -> bool:
    """By its content, as mail and browsers rename files. The suffix claims one that is damaged."""
    try:
        if path.is_file():  # a pipe can be read only once
            with ZipFile(path) as archive:
                return MANIFEST in archive.namelist() or path.suffix.lower() == SUFFIX
    except OSError, ValueError, NotImplementedError, BadZipFile:
        pass
    return path.suffix.lower() == SUFFIX
