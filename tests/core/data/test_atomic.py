import errno
import os
import stat
import subprocess
import sys

import pytest

from core.data.atomic import DRAFT_SUFFIX, atomic_write
from core.errors import InputError
from core.progress import Cancelled

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "work.tsv"
    path.write_bytes(b"old")
    return path


def write(path, failure=None):
    with atomic_write(path) as file:
        file.write(b"new")
        if failure is not None:
            raise failure


def assert_untouched(path):
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_the_old_file_stays_until_the_new_one_is_complete(old):
    with atomic_write(old) as file:
        file.write(b"new")
        file.flush()
        assert old.read_bytes() == b"old"
    assert old.read_bytes() == b"new"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("failure", [Cancelled, KeyboardInterrupt, ValueError])
def test_an_interruption_leaves_the_old_file_and_no_litter(old, failure):
    with pytest.raises(failure):
        write(old, failure())
    assert_untouched(old)


@pytest.mark.parametrize(
    ("number", "code"),
    [(errno.ENOSPC, "disk-full"), (errno.EROFS, "write-denied"), (errno.EIO, "write-failed")],
)
def test_a_failure_that_shows_only_on_syncing_is_a_problem(old, monkeypatch, number, code):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError) as caught:
        write(old)
    assert caught.value.code == code
    assert_untouched(old)


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(stat.S_IRUSR)
    with pytest.raises(InputError, match="read-only"):
        write(old)
    assert_untouched(old)


def test_a_missing_folder_and_a_folder_as_target_are_named(tmp_path):
    with pytest.raises(InputError, match="nowhere does not exist"):
        write(tmp_path / "nowhere" / "a.tsv")
    with pytest.raises(InputError, match="is a folder"):
        write(tmp_path)


@posix
def test_permissions_and_links_survive(old):
    old.chmod(0o640)
    link = old.with_name("link.tsv")
    link.symlink_to(old)
    write(link)
    assert link.is_symlink()
    assert old.read_bytes() == b"new"
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


@posix
def test_the_longest_name_that_the_system_allows_can_be_written(tmp_path):
    path = tmp_path / ("簇" * 83 + ".tsv")
    write(path)
    assert path.read_bytes() == b"new"


KILLED_WHILE_WRITING = """
import os, pathlib, sys
from core.data.atomic import atomic_write
with atomic_write(pathlib.Path(sys.argv[1])) as file:
    file.write(bytes(100_000))
    os._exit(9)
"""


def test_a_kill_during_a_write_leaves_nothing_behind(old):
    try:
        os.close(os.open(old.parent, os.O_TMPFILE | os.O_WRONLY))
    except AttributeError, OSError:
        pytest.skip("this file system has no nameless files")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, old], check=False).returncode == 9
    assert_untouched(old)


def test_without_nameless_files_the_next_write_removes_only_abandoned_drafts(old, monkeypatch):
    monkeypatch.setattr("core.data.atomic._nameless_file", lambda _: None)
    abandoned, in_use = (old.with_name(f".{name}{DRAFT_SUFFIX}") for name in ("killed", "another window's"))
    abandoned.touch()
    in_use.touch()
    os.utime(abandoned, (0, 0))
    write(old)
    assert old.read_bytes() == b"new"
    assert sorted(old.parent.iterdir()) == [in_use, old]
