import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from kmeans_gui.cli import main

SHOPS = """name,收入,spend,class
a,10,1000,low
b,12,1200,low
c,11,,
d,50,5000,high
e,52,5400,
f,90,1100,mid
g,92,1300,mid
"""


@pytest.fixture(autouse=True)
def shops(tmp_path, monkeypatch):
    """Every test works in its own folder, which holds this table."""
    monkeypatch.chdir(tmp_path)
    path = Path("shops.csv")
    path.write_text(SHOPS, encoding="utf-8")
    return path


@pytest.fixture
def run(capsys):
    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def report(run):
    def report(line, *more):
        done = run(line, *more, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out, parse_constant=pytest.fail)

    return report
