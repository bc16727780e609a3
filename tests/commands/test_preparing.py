import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Role
from core.data.preparation.choices import Preparation, RowKeys
from core.data.preparation.scaling import Scale
from core.data.reading import ReadOptions, read_file, with_role
from core.project import Project, load_project, save_project
from kmeans_gui.commands.reproduce import command_for


@pytest.fixture
def prepared(shops):
    dataset = with_role(read_file(shops).dataset, 3, Role.FEATURE)
    preparation = Preparation(
        Scale.ROBUST, transforms=frozendict(spend="log"), excluded=RowKeys.of([0, 1, 6])
    )
    return ClusteringSpec(dataset, Settings(k=2), preparation=preparation).with_features_of(dataset)


def test_logged_centroids_are_geometric_means_in_the_files_units(report):
    found = report("fit shops.csv --log all --init-rows 1,4,6")
    assert found["transforms"] == {"收入": "ln(x)", "spend": "ln(x)"}
    assert found["centroids"][0] == pytest.approx([120**0.5, 1.2e6**0.5])


def test_column_numbers_are_the_files_whatever_the_order_of_the_features(report):
    assert list(report("fit shops.csv -k 2 --columns 3,2 --log 3")["transforms"]) == ["spend"]


def test_excluded_rows_keep_their_place_and_are_not_called_gaps(run):
    done = run("fit shops.csv -k 2 --exclude-rows 2,6..7 -o out.csv")
    assert "3 rows excluded; 1 row with gaps left out" in done.out
    assert "Left out for gaps: row 3." in done.err
    rows = [line.split(",") for line in Path("out.csv").read_text("utf-8-sig").splitlines()[1:]]
    assert [(row[0], bool(row[4])) for row in rows] == [(name, name in "ade") for name in "abcdefg"]


def test_a_text_column_is_a_feature_only_when_named(report):
    assert report("fit shops.csv -k 3")["features"] == ["收入", "spend"]
    found = report("fit shops.csv -k 3 --columns class --assign shops.csv")
    assert found["features"] == ["class = high", "class = low", "class = mid"]
    assert found["sse"] == 0
    assert found["assigned"] == found["labels"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--log name", "column 'name' is not one"),
        ("--log nothing", "no column 'nothing'"),
        ("--exclude-rows 8", "no row 8"),
        ("--exclude-rows 0..3", "no row 0"),
        ("--exclude-rows 3..1", "rising ranges"),
        ("--exclude-rows 1..7", "Every row is excluded"),
        ("--exclude-rows 1 --init-rows 1,4", "Row 1 is excluded"),
    ],
)
def test_bad_options_name_their_cause(run, options, words):
    done = run(f"fit shops.csv -k 2 {options}")
    assert done.status != 0
    assert words in done.err


def test_the_copied_command_prepares_the_table_alike(report, shops, prepared):
    command = command_for(prepared, shops, ReadOptions(), read_file(shops).dataset)
    assert command.endswith("--columns '收入,spend,class' --log spend --exclude-rows 1..2,7 --scale robust")
    found = report("", *shlex.split(command)[1:])
    assert found["features"] == list(prepared.matrix().features)
    assert [label is not None for label in found["labels"]] == [False] * 3 + [True, False, True, False]


def test_a_project_keeps_its_preparation_and_options_replace_it(report, prepared):
    save_project(Path("work.kmeans"), Project(prepared))
    assert load_project(Path("work.kmeans")).spec.preparation == prepared.preparation
    found = report("fit work.kmeans")
    assert (found["excluded_rows"], list(found["transforms"]), found["scale"]) == (
        [1, 2, 7],
        ["spend"],
        "robust",
    )
    found = report("fit work.kmeans --log none --exclude-rows none")
    assert (found["excluded_rows"], found["transforms"]) == ([], {})


def test_excluded_rows_survive_the_renumbering_of_huge_keys(prepared):
    dataset = replace(prepared.dataset, keys=prepared.dataset.keys + 2**40)
    spec = replace(prepared, dataset=dataset).prepared(excluded=RowKeys.of(dataset.keys[[1]]))
    save_project(Path("work.kmeans"), Project(spec))
    assert load_project(Path("work.kmeans")).spec.matrix().excluded_rows.tolist() == [1]


@pytest.mark.parametrize("units", [(1e-300, 1e300), (1e300, 1e-300, 1), (6e307, 6e307), (1e-300, 1e-300)])
@pytest.mark.parametrize("scale", ["auto", "range", "robust"])
def test_columns_of_any_magnitude_are_clustered(report, units, scale):
    values = np.repeat([-2, 2], 6)[:, None] + np.random.default_rng(0).normal(0, 0.1, (12, len(units)))
    np.savetxt("far.csv", values * units, delimiter=",")
    found = report(f"fit far.csv --init-rows 1,12 --scale {scale}")
    assert found["labels"] == [1] * 6 + [2] * 6
    assert np.divide(found["centroids"][0], units) == pytest.approx(values[:6].mean(axis=0))


def test_logarithms_find_the_wholesale_channels(report, reference):
    path = reference / "real/wholesale.csv"
    channels = read_file(path).dataset.columns[1].numbers
    plain, logged = (report(f"fit -k 2 --log {which}", path)["labels"] for which in ("none", "all"))
    assert adjusted_rand_score(channels, plain) == pytest.approx(-0.03, abs=0.01)
    assert adjusted_rand_score(channels, logged) == pytest.approx(0.58, abs=0.01)
