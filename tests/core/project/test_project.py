import json
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.arrays import LABEL
from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule
from core.clustering.spec import ClusteringSpec, Identity, Start
from core.clustering.step import Stop
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.preparation.choices import Preparation, RowKeys
from core.data.preparation.scaling import Scale
from core.errors import InputError
from core.export import labelled_rows, table_text
from core.progress import Cancelled, watched
from core.project import Project, StoredResult, archive, load_project, save_project
from core.table_clustering import Clustering

VERSION_1 = Path(__file__).parents[2] / "fixtures" / "version-1.kmeans"


def example():
    """What the version 1 fixture holds."""
    columns = (
        Column("店", Role.ID, cells=np.array(["甲", "=乙", "", "丁\t4", "戊"], TEXT)),
        Column(
            "x",
            Role.FEATURE,
            np.array([0, 0.5, np.nan, 9.5, 10]),
            np.array(["0", "0,5", "?", "9,5", "10"], TEXT),
        ),
        Column("y", Role.FEATURE, np.array([0.0, 0, 3, 4, 4])),
        Column("kind", Role.CLASS, cells=np.array(["a", "", "a", "b", "b"], TEXT)),
    )
    chosen = Settings(
        2,
        Algorithm.LLOYD,
        Init.BOX,
        "minkowski:2",
        7,
        3,
        50,
        1e-9,
        SplitRule.LARGEST_SSE,
        MergeRule.NEAREST,
        True,
    )
    start = Start(centroids=np.array([[10.0, 4], [0, 0]]))
    spec = ClusteringSpec(
        Dataset(columns, np.array([0, 1, 2, 5, 8]), True),
        chosen,
        start,
        Preparation(Scale.RANGE, Scale.ZSCORE),
    )
    centroids, first = np.array([[0.975, 1], [0.025, 0]]), np.array([[1.0, 1], [0, 0]])
    result = StoredResult(
        centroids, np.array([1, 1, 0, 0], LABEL), 0.0025, 2, Stop.STABLE, True, first, (1, 0)
    )
    identities = (Identity(3, "近", np.array([0, 1, 4]), 5), Identity(0, "", np.array([5, 8])))
    return Project(spec, result, identities, {"axes": [0, 1], "zoom": 1.5, "tool": None})


def plain(value):
    """Comparable bit for bit."""
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, frozendict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes() if value.dtype.kind == "f" else value.tolist()
    return type(value), value


def with_spec(**changes):
    return Project(replace(example().spec, **changes))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("projects") / "work.kmeans"


def rewrite(path, edit=lambda manifest: None, members=(), method=ZIP_DEFLATED):
    with ZipFile(VERSION_1) as old:
        contents = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(contents["project.json"])
    edit(manifest)
    contents |= {"project.json": json.dumps(manifest), **dict(members)}
    with ZipFile(path, "w", method) as new:
        for name, data in contents.items():
            if data is not None:
                new.writestr(name, data)
    return path


def problem_of(path):
    with pytest.raises(InputError) as caught:
        load_project(path)
    return caught.value.code


def test_pinned_runs_come_back_on_the_projects_table_or_their_own(path):
    project, earlier = example(), example()
    pin = replace(project, result=replace(project.result, costs=(None, 3.5, 0.0025)))
    save_project(path, replace(project, pins=frozendict({0: earlier, 5: pin})))
    loaded = load_project(path)
    assert plain(loaded.pins) == {0: plain(earlier), 5: plain(pin)}
    assert [each.spec.dataset is loaded.spec.dataset for each in loaded.pins.values()] == [False, True]


def test_a_version_1_file_still_opens():
    assert plain(load_project(VERSION_1)) == plain(example())
    assert load_project(VERSION_1).names == ("", "近")


def test_a_version_2_file_still_opens():
    project = load_project(VERSION_1.with_stem("version-2"))
    spec, result = project.spec, project.result
    assert spec.preparation == Preparation(
        Scale.ROBUST, Scale.ZSCORE, transforms=frozendict(sales="log"), excluded=RowKeys.of([6])
    )
    assert [column.name for column in spec.dataset.features] == ["sales", "staff", "site"]
    assert (spec.settings.centre, spec.dataset.dialect.decimal) == ("medoid", ",")
    assert (result.labels.tolist(), result.cost) == ([0, 0, 1, 1, 1, 0], 3.1223641189071056)
    assert (project.names, project.view["spacing"]) == (("小店", ""), [0.5, 1])
    assert project.pins[0].result.labels.tolist() == [2, 2, 2, 0, 0, 0, 1]


@pytest.mark.parametrize(
    "project",
    [
        example(),
        replace(example(), spec=replace(example().spec, start=Start(class_means=True))),
        Project(ClusteringSpec.of(Dataset.from_points(np.empty((0, 2))))),
        with_spec(start=Start(rows=(3, 99)), preparation=Preparation(Scale.RANGE, Scale.ZSCORE, True)),
        with_spec(start=Start(centroids=np.ones((5, 7)))),
        with_spec(dataset=Dataset.of(example().spec.dataset.columns[:1]), start=None),
    ],
    ids=["full", "class means", "blank", "deleted start row", "stale start", "no features"],
)
def test_everything_comes_back_exactly(path, project):
    save_project(path, project)
    assert plain(load_project(path)) == plain(project)


@given(st.lists(st.tuples(st.text(), st.floats(allow_infinity=False))), st.text())
def test_any_cells_and_numbers_come_back(path, rows, name):
    column = Column(
        name, Role.FEATURE, np.array([row[1] for row in rows]), np.array([row[0] for row in rows], TEXT)
    )
    project = Project(ClusteringSpec(Dataset.of((column,))))
    save_project(path, project)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archive, "BYTES_AT_ONCE", 5)  # cuts through characters and numbers
        assert plain(load_project(path)) == plain(project)


def test_huge_keys_are_renumbered_and_names_keep_their_rows(path):
    project = example()
    dataset = replace(project.spec.dataset, keys=np.array([0, 1, 2, 2**50, 2**60]))
    identities = (Identity(0, "a", np.array([1, 2**40, 2**60]), 2**61), Identity(1, "b", np.array([2**62])))
    save_project(path, replace(project, spec=replace(project.spec, dataset=dataset), identities=identities))
    loaded = load_project(path)
    assert loaded.spec.dataset.keys.tolist() == [0, 1, 2, 3, 4]
    assert [identity.keys.tolist() for identity in loaded.identities] == [[1, 4], []]
    assert [identity.newest_key for identity in loaded.identities] == [4, None]


def test_a_newer_file_asks_for_an_update(path):
    assert problem_of(
        rewrite(path, members={"project.json": '{"format": "kmeans-gui project", "version": 3}'})
    ) == ("project-newer")


@pytest.mark.parametrize(
    "members",
    [
        {"project.json": None},
        {"project.json": "[" * 100_000},
        {"columns/1.f64": bytes(32)},
        {"columns/1.f64": np.array([0, np.inf, np.nan, 1, 2], "<f8").tobytes()},
        {"columns/2.f64": np.array([0, np.nan, 1, 1, 2], "<f8").tobytes()},  # one label too many
        {"columns/0.text": b"a\xff" * 6},
        {"columns/0.text": b"a\xff" * 4},
        {"columns/0.text": b"\xc3\xff" * 5},
        {"keys.i64": np.array([0, 1, 1, 2, 3], "<i8").tobytes()},
        {"identities/1.i64": np.array([-1, 3], "<i8").tobytes()},
        {"result/labels.i16": np.array([0, 1, 2, 0], "<i2").tobytes()},
        {"result/centroids.f64": np.full(4, np.nan).tobytes()},
    ],
)
def test_members_that_contradict_each_other_are_damage(path, members):
    assert problem_of(rewrite(path, members=members)) == "project-damaged"


def test_a_missing_file_and_another_kind_of_file_are_problems(path):
    assert problem_of(path.with_name("absent.kmeans")) == "project-unreadable"
    assert problem_of(rewrite(path, method=ZIP_BZIP2)) == "project-damaged"
    path.write_text("x,y\n1,2\n")
    assert problem_of(path) == "project-damaged"


def test_size_is_judged_before_unpacking_and_alike_on_saving(path, monkeypatch):
    assert problem_of(rewrite(path, lambda manifest: manifest.update(rows=10**12))) == "too-many-rows"
    monkeypatch.setattr(archive, "MAX_BYTES", 100_000)
    assert problem_of(rewrite(path, members={"keys.i64": bytes(100_001)})) == "project-too-large"
    save_project(path, example())
    with pytest.raises(InputError, match="too large"):
        save_project(path, Project(ClusteringSpec(Dataset.from_points(np.zeros((5000, 2))))))
    assert plain(load_project(path)) == plain(example())


def test_a_cancelled_or_contradictory_save_keeps_the_old_file(path):
    def cancel(fraction):
        checkpoints.pop()
        if not checkpoints:  # the last, when nearly all is written
            raise Cancelled

    checkpoints = []
    with watched(checkpoints.append):
        save_project(path, with_spec())
    save_project(path, example())
    with watched(cancel), pytest.raises(Cancelled):
        save_project(path, with_spec())
    with pytest.raises(ValueError, match="result"):
        save_project(path, replace(example(), spec=example().spec.prepared(fill_gaps=True)))
    assert plain(load_project(path)) == plain(example())


@settings(max_examples=200)
@given(st.data())
def test_changed_bytes_give_a_problem_or_change_nothing(path, data):
    damaged = bytearray(VERSION_1.read_bytes())
    for _ in range(data.draw(st.integers(1, 3))):
        at = len(damaged) - data.draw(st.integers(1, len(damaged)))
        damaged[at : at + data.draw(st.sampled_from([1, 1, 1, 0, 40]))] = data.draw(
            st.binary(min_size=1, max_size=1)
        )
    path.write_bytes(damaged)
    try:
        loaded = load_project(path)
    except InputError:
        return
    assert plain(loaded) == plain(example())


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    10**400,
    0.5,
    float("nan"),
    "",
    "\ud800",
    "feature",
    "auto",
    [],
    [9],
    {},
]


@settings(max_examples=300)
@given(st.data())
def test_a_changed_manifest_gives_a_problem_or_a_usable_project(path, data):
    def edit(manifest):
        found = list(places(manifest))
        holder, key = found[data.draw(st.integers(0, len(found) - 1))]
        holder[key] = data.draw(st.sampled_from(ODD_VALUES))

    try:
        project = load_project(rewrite(path, edit))
    except InputError:
        return
    spec, result = project.spec, project.result
    table = spec.dataset
    if result is not None:
        clustering = Clustering(spec, spec.matrix(), result.centroids, result.labels, project.names)
        table = labelled_rows(clustering, clustering.scores())
    assert table_text(table).encode().count(b"\n") == 6
