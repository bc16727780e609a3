"""scripts/run in a copy of the checkout, with stand-ins for the system's installers."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the scripts need a POSIX shell")

ROOT = Path(__file__).parents[2]
STAND_INS = {
    "dpkg-query": "sed 's/^/installed /' \"$STATE/packages\"",
    "apt-get": 'echo "apt-get $*" >&2; printf "%s\\n" "$@" >>"$STATE/packages"',
    "fc-list": "",
    "id": 'echo "$USER_ID"',
    "sudo": 'echo sudo >&2; "$@"',
}
PYTHON = 'case "$1" in -m) echo "$2 $3" >&2 ;; -c) ;; *) shift; printf "[%s]" "$@" ;; esac'
NEW_PYTHON = 'case "$1" in -m) echo "$2 $3" >&2; rm "$STATE/old" ;; esac'
OLD_UNTIL_REBUILT = '[ ! -e "$STATE/old" ] || exit 1; '


@pytest.fixture
def start(tmp_path):
    checkout, tools = tmp_path / "a checkout", tmp_path / "tools"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    (checkout / "pyproject.toml").write_text("first")
    (tmp_path / "packages").write_text("libegl1\nlibglib2.0-0t64\n")
    programs = {tools / name: body for name, body in (STAND_INS | {"python3": NEW_PYTHON}).items()}
    for path, body in (programs | {checkout / ".venv/bin/python": OLD_UNTIL_REBUILT + PYTHON}).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def start(user=0):
        changes = {"PATH": f"{tools}:{os.environ['PATH']}", "STATE": str(tmp_path), "USER_ID": str(user)}
        command = [checkout / "scripts" / "run", "fit", "my file"]
        done = subprocess.run(command, env=os.environ | changes, capture_output=True, text=True, check=True)
        assert done.stdout == "[fit][my file]"
        return done.stderr.splitlines()

    return start


@pytest.mark.parametrize("user", [0, 1000])
def test_what_is_missing_is_announced_and_then_installed(start, user):
    said = start(user)
    assert said[0].startswith("kmeans-gui: installing system packages")
    installed = next(line for line in said if line.startswith("apt-get install")).split()
    assert {"libxcb-cursor0", "fonts-wqy-microhei"} <= set(installed)
    assert not {"libegl1", "libglib2.0-0", "xvfb"} & set(installed)
    assert ("sudo" in said) == (user != 0)


def test_nothing_is_installed_again_until_the_dependencies_change(start, tmp_path):
    assert "pip install" in start()
    assert start() == []
    (tmp_path / "a checkout" / "pyproject.toml").write_text("second")
    assert start()[1:] == ["pip install"]


def test_an_environment_of_an_older_python_is_made_anew(start, tmp_path):
    (tmp_path / "old").touch()
    said = start()
    assert said.index("venv --clear") < said.index("pip install")
