import os
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.clustering.result import solve
from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset, Role
from core.data.editing.edits import delete_rows
from core.data.preparation.choices import Preparation
from core.data.preparation.scaling import Scale
from core.data.reading import ReadOptions, read_file, with_role
from core.errors import InputError
from core.export import write_table
from core.project import Project, save_project
from core.table_clustering import Clustering, start_points
from kmeans_gui.commands import reproduce
from kmeans_gui.commands.reproduce import command_for, project_command

DETECT = ReadOptions()


@pytest.fixture(autouse=True)
def posix_quoting(monkeypatch):
    monkeypatch.setattr(reproduce, "WINDOWS", False)


@pytest.fixture
def spec(shops):
    return ClusteringSpec.of(read_file(shops).dataset)


def assert_reproduces(report, spec, command):
    matrix = spec.matrix()
    result = solve(matrix.points, spec.settings, start_points(spec, matrix))
    found = report("", *shlex.split(command)[1:])
    assert found["history"] == list(result.history)
    assert (
        found["centroids"]
        == Clustering(spec, matrix, result.centroids, result.labels).centroid_values.tolist()
    )


@pytest.mark.parametrize(
    ("changes", "options"),
    [
        ({}, "-k 3"),
        (
            {
                "preparation": Preparation(Scale.ZSCORE),
                "settings": Settings(algorithm=Algorithm.SPLIT_MERGE, final_pass=True),
            },
            "-k 3",
        ),
        ({"preparation": Preparation(fill_gaps=True)}, "-k 3 --scale none --fill-gaps"),
        ({"settings": Settings(distance="cosine")}, "-k 3 --distance cosine"),
        ({"start": Start(rows=(0, 3, 5)), "settings": Settings(init=Init.BOX)}, "--init-rows 1,4,6"),
        ({"start": Start(class_means=True)}, "--init class-means"),
        (
            {"start": Start(centroids=np.array([[-0.1, 1e3], [50, 5e3]])), "settings": Settings(k=2)},
            "'--init-centroids=-0.1,1000;50,5000'",
        ),
    ],
)
def test_only_what_differs_from_the_defaults_is_said(report, shops, spec, changes, options):
    changed = replace(spec, **changes)
    command = command_for(changed, shops, DETECT, spec.dataset)
    assert command == f"kmeans-gui fit shops.csv {options}"
    assert_reproduces(report, changed, command)


@given(
    st.builds(
        Settings,
        k=st.integers(1, 4),
        algorithm=st.none() | st.sampled_from(Algorithm),
        init=st.sampled_from(Init),
        distance=st.sampled_from(["euclidean", "manhattan", "cosine", "minkowski:2.5"]),
        seed=st.integers(0, 5),
        restarts=st.none() | st.integers(1, 2),
        max_iter=st.sampled_from([1, 300]),
        tol=st.sampled_from([None, 0.0, 1 / 3]),
        split_rule=st.sampled_from(SplitRule),
        merge_rule=st.sampled_from(MergeRule),
        final_pass=st.booleans(),
    ),
    st.sampled_from(Scale),
)
def test_any_settings_are_reproduced(report, settings, scale):
    path = Path("cloud.tsv")
    write_table(path, Dataset.from_points(np.random.default_rng(2).random((20, 2)) * [1, 80]))
    spec = replace(ClusteringSpec.of(read_file(path).dataset), settings=settings).prepared(scale=scale)
    assert_reproduces(report, spec, command_for(spec, path, DETECT, spec.dataset))


AWKWARD = ["a,b", "2", "1..3", "it's", '"q"', "$(touch x)", "-k", "两 个", "line\nbreak", "%PATH%", "1", "3"]


@given(
    st.lists(st.sampled_from(AWKWARD), min_size=4, max_size=4, unique=True),
    st.sets(st.integers(0, 2), min_size=1),
)
def test_awkward_names_of_files_and_columns_are_reproduced(report, names, chosen):
    path, options = Path("-my 'data' $x.csv"), ReadOptions(delimiter=",", decimal=".", header=True, skip=0)
    write_table(path, Dataset.from_points(np.random.default_rng(3).random((8, 4)), tuple(names)))
    dataset = as_read = read_file(path, options).dataset
    for at in range(4):
        dataset = with_role(dataset, at, Role.FEATURE if at in chosen else Role.CLASS if at == 3 else Role.ID)
    spec = ClusteringSpec(dataset, Settings(k=8), Start(class_means=True))
    command = command_for(spec, path, options, as_read)
    assert command.endswith("--delimiter comma --decimal point --header --skip 0")
    assert_reproduces(report, spec, command)


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_a_real_shell_passes_the_words_on_unchanged(spec):
    name, sheet = "a b;$(touch x)`touch y`'\".xlsx", "* & !"
    command = command_for(spec, Path(name), ReadOptions(sheet=sheet), spec.dataset)
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command}"], text=True).splitlines()
    assert words == ["kmeans-gui", "fit", name, "-k", "3", "--sheet", sheet]


def test_windows_gets_double_quotes_or_a_refusal(spec, monkeypatch):
    monkeypatch.setattr(reproduce, "WINDOWS", True)
    spec = replace(spec, start=Start(rows=(0, 1, 3)))
    command = command_for(spec, Path("R&D 数据.csv"), DETECT, spec.dataset)
    assert command == 'kmeans-gui fit "R&D 数据.csv" --init-rows "1,2,4"'
    share = r"\\server\home$\my data$.kmeans"
    assert project_command(Path(share)) == f'kmeans-gui fit "{share}"'
    with pytest.raises(InputError, match="cannot quote"):
        project_command(Path(r"C:\$HOME\a.kmeans"))
    with pytest.raises(InputError, match="cannot quote"):
        command_for(spec, Path("$(calc).csv"), DETECT, spec.dataset)


def test_unsaved_edits_are_refused_but_a_renamed_axis_is_not(shops, spec):
    as_read = spec.dataset
    moved = replace(as_read.columns[1], numbers=as_read.columns[1].numbers + 1)
    for edited in (delete_rows(as_read, np.array([0])), as_read.with_column(1, moved)):
        with pytest.raises(InputError, match="Save them first"):
            command_for(replace(spec, dataset=edited), shops, DETECT, as_read)
    renamed = with_role(as_read.with_column(2, replace(as_read.columns[2], name="new")), 1, Role.IGNORED)
    assert command_for(ClusteringSpec.of(renamed), shops, DETECT, as_read).endswith("-k 3 --columns spend")


def test_a_saved_project_needs_no_options(report, spec):
    path, changed = Path("my work.kmeans"), replace(spec.prepared(fill_gaps=True), settings=Settings(k=2))
    save_project(path, Project(changed))
    assert project_command(path) == "kmeans-gui fit 'my work.kmeans'"
    assert_reproduces(report, changed, project_command(path))
