"""Writing a file so that the old one stays whole until the new one is complete."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError

DRAFT_SUFFIX = ".kmeans-gui.tmp"
OPEN_FILES = Path("/proc/self/fd")
ABANDONED_AFTER = 60  # seconds without a write


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Give a binary file that takes the place of `path` if the block ends without an exception."""
    try:
        with _replacement(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise _problem(path, error) from error


@contextmanager
def _replacement(target: Path) -> Iterator[BinaryIO]:
    mode = _mode_to_keep(target)
    # Beside the target, because only a rename within one file system is atomic.
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}{DRAFT_SUFFIX}")
    remove_abandoned_drafts(target.parent)
    try:
        with _draft_file(draft, mode) as file:
            yield file
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(target.parent)


@contextmanager
def _draft_file(draft: Path, mode: int | None) -> Iterator[BinaryIO]:
    """Where the system can, the file has no name until it is whole, so that a kill leaves nothing."""
    nameless = _nameless_file(draft.parent)
    with nameless or draft.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # FAT sticks and some network shares have no permissions
                os.fchmod(file.fileno(), mode)
        yield file
        file.flush()
        os.fsync(file.fileno())
        if nameless is not None:
            os.link(OPEN_FILES / str(file.fileno()), draft, follow_symlinks=True)


def _nameless_file(folder: Path) -> BinaryIO | None:
    if sys.platform == "linux" and OPEN_FILES.is_dir():
        with suppress(OSError):  # not every file system has them
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    return None


def remove_abandoned_drafts(folder: Path) -> None:
    """Those that a kill left behind on other systems."""
    for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise InputError("not-a-file", "{name} is a folder or a device, not a file.", name=target.name)
    # A rename would go through even though the file itself is protected.
    if not mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) or not os.access(target, os.W_OK):
        raise InputError("read-only", "{name} is read-only; save under another name.", name=target.name)
    return stat.S_IMODE(mode)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _problem(path: Path, error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return InputError("disk-full", "{name} was not saved because the disk is full.", name=path.name)
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return InputError(
            "no-folder",
            "{name} was not saved because the folder {folder} does not exist.",
            name=path.name,
            folder=str(path.parent),
        )
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return InputError(
            "write-denied",
            "{name} was not saved because its folder is read-only or another program has it open.",
            name=path.name,
        )
    return InputError(
        "write-failed", "{name} was not saved: {reason}.", name=path.name, reason=error.strerror or str(error)
    )
