from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.preprocessing import RobustScaler

from core.clustering.result import solve
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset, Role
from core.data.editing.edits import add_points, delete_rows, rename_features
from core.data.preparation.choices import RowKeys
from core.data.preparation.overview import ColumnOverview
from core.data.preparation.scaling import Scale
from core.data.preparation.transforms import Logarithm
from core.data.preparation.wording import preparation_sentences
from core.data.reading import read_text, with_role
from core.errors import InputError
from core.table_clustering import Clustering, assign_rows, start_points

SHOPS = "spend,visits,kind\n1,0,a\n10,1,b\n100,3,a\n1000,,\n10000,7,c\n"


def spec_of(text, log=(), excluded=(), text_features=(), **choices):
    dataset = read_text(text).dataset
    for at in text_features:
        dataset = with_role(dataset, at, Role.FEATURE)
    transforms = frozendict(dict.fromkeys(log, "log"))
    spec = ClusteringSpec(dataset, Settings(k=2)).prepared(
        transforms=transforms, excluded=RowKeys.of(excluded), **choices
    )
    return spec.with_features_of(dataset)


def clustering_of(spec):
    matrix = spec.matrix()
    result = solve(matrix.points, spec.settings, start_points(spec, matrix))
    return Clustering(spec, matrix, result.centroids, result.labels)


@pytest.mark.parametrize(
    ("column", "expected", "formula"),
    [
        ([0.5, 3, 900], np.log([0.5, 3, 900]), "ln(x)"),
        ([0, 3, 900], np.log([1, 4, 901]), "ln(1 + x)"),
        ([0, 0.002, 0.003, 0.9], np.log([1, 3, 4, 901]), "ln(1 + x/0.001)"),
        ([-9, 0, 99], [-np.log(10), 0, np.log(100)], "sign(x)·ln(1 + |x|)"),
        ([0, 0], [0, 0], "ln(1 + x)"),
    ],
)
def test_the_logarithm_suits_the_column(column, expected, formula):
    logarithm = Logarithm.fit(np.array(column, float))
    assert logarithm.apply(np.array(column, float)) == pytest.approx(expected)
    assert logarithm.formula == formula


@given(
    st.lists(st.floats(allow_nan=False, allow_infinity=False, allow_subnormal=False), min_size=1, max_size=6)
)
def test_any_column_keeps_its_order_under_the_logarithm_and_comes_back(numbers):
    column = np.sort(numbers)
    logarithm = Logarithm.fit(column)
    logged = logarithm.apply(column)
    assert np.isfinite(logged).all()
    assert (np.diff(logged) >= 0).all()
    assert logarithm.restore(logged) == pytest.approx(column, rel=1e-9, abs=0)


def test_centres_of_logged_columns_are_geometric_means():
    clustering = clustering_of(spec_of("x\n1\n100\n1e8\n1e10\n", log=["x"]))
    assert sorted(clustering.centroid_values[:, 0]) == pytest.approx([10, 1e9])


def test_auto_scaling_compares_the_spreads_after_the_logarithm():
    text = "a,b,c\n1,1e6,1e3\n10,1e7,1e5\n100,1e9,1e4\n"
    assert spec_of(text).matrix().scale is Scale.ZSCORE
    assert spec_of(text, log="abc").matrix().scale is Scale.NONE
    assert spec_of("a,b,kind\n100,300,u\n900,700,v\n", text_features=[2]).matrix().scale is Scale.ZSCORE


def test_robust_scaling_is_scikit_learns():
    values = np.random.default_rng(0).lognormal(size=(50, 3))
    spec = ClusteringSpec(Dataset.from_points(values, ("a", "b", "c"))).prepared(scale=Scale.ROBUST)
    assert spec.matrix().points == pytest.approx(RobustScaler().fit_transform(values))


def test_robust_scaling_of_a_column_that_is_mostly_one_value_does_not_depend_on_its_unit():
    matrix = spec_of("a,b\n" + "0,0\n" * 7 + "1,1000\n", scale=Scale.ROBUST).matrix()
    assert matrix.points[-1] == pytest.approx([8 / 7**0.5] * 2)


@pytest.mark.parametrize("scale", [Scale.ZSCORE, Scale.RANGE, Scale.ROBUST])
@pytest.mark.parametrize("unit", [1e-300, 1e300, 4e307])
def test_scaling_gives_the_same_points_in_any_unit(scale, unit):
    values = np.array([[-2.0], [-1.5], [1], [2], [1.75]])
    plain, extreme = (
        ClusteringSpec(Dataset.from_points(each, ("x",))).prepared(scale=scale).matrix()
        for each in (values, values * unit)
    )
    assert extreme.points == pytest.approx(plain.points)
    assert extreme.pipeline.restore(extreme.points) / unit == pytest.approx(values)


def test_a_text_feature_becomes_an_unscaled_feature_per_level():
    matrix = spec_of(SHOPS, text_features=[2], scale=Scale.ZSCORE).matrix()
    assert matrix.features == ("spend", "visits", "kind = a", "kind = b", "kind = c")
    assert matrix.points[:, 2:].tolist() == [[1, 0, 0], [0, 1, 0], [1, 0, 0], [0, 0, 1]]


def test_gaps_take_the_median_or_commonest_level_of_the_rows_not_excluded():
    matrix = spec_of(SHOPS, text_features=[2], fill_gaps=True, excluded=[4]).matrix()
    assert matrix.values[3].tolist() == [1000, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("rows", "reason"), [(21, "holds 21 different texts"), (5, "another text in every row")]
)
def test_a_column_of_names_cannot_be_a_feature(rows, reason):
    with pytest.raises(InputError, match=reason):
        spec_of("x,who\n" + "".join(f"{at % 5}.5,n{at}\n" for at in range(rows)), text_features=[1])


def test_excluded_rows_count_for_nothing_and_keep_their_place():
    spec = spec_of("x\n1.5\n2\n900\n10\n11\n", excluded=[2], scale=Scale.ZSCORE)
    clustering, without = clustering_of(spec), spec_of("x\n1.5\n2\n10\n11\n", scale=Scale.ZSCORE).matrix()
    assert clustering.matrix.points.tolist() == without.points.tolist()
    assert (clustering.row_labels < 0).tolist() == [False, False, True, False, False]
    assert clustering.matrix.excluded_values.tolist() == [[900]]
    with pytest.raises(InputError, match="Row 3 is excluded"):
        clustering_of(replace(spec, start=Start(rows=(0, 2))))


def test_choices_follow_renamed_columns_and_never_pass_to_a_new_row():
    spec = spec_of("x,y\n1,2\n3,5\n5,6\n", log=["x"], excluded=[0, 2])
    edited = rename_features(delete_rows(spec.dataset, np.array([2])), ["y", "x"])
    preparation = spec.preparation.following(spec.dataset, edited)
    assert preparation.transforms == {"y": "log"}
    assert preparation.excluded.mask(add_points(edited, np.ones((1, 2)))).tolist() == [True, False, False]


def test_another_file_is_prepared_like_the_first():
    first = "spend,kind\n1,a\n2,a\n1000,b\n2000,b\n"
    clustering = clustering_of(spec_of(first, log=["spend"], text_features=[1], scale=Scale.NONE))
    other = read_text("kind,spend\nnew,100\na,0\nb,1500\n,5\n").dataset
    labels, _, errors = (column.numbers for column in assign_rows(clustering, other).columns[2:])
    small, large = clustering.labels[[0, 3]] + 1
    np.testing.assert_array_equal(labels, [large, small, large, np.nan])
    assert errors[0] == pytest.approx(np.log(100 / 2e6**0.5) ** 2 + 1)


def test_the_preparation_in_sentences():
    spec = spec_of(SHOPS, log=["spend", "visits"], excluded=[1], text_features=[2], scale=Scale.RANGE)
    assert preparation_sentences(spec.dataset, spec.preparation, spec.matrix()) == [
        "Row 2 was excluded.",
        "Row 4 was left out for a gap in visits.",
        "The levels of kind became 3 unscaled features of 0 or 1 (one-hot).",
        "Each value x of spend was replaced by ln(x).",
        "Each value x of visits was replaced by ln(1 + x).",
        "Centres are turned back into the data's own units, so they differ from plain means.",
        "The features were scaled to the range 0 to 1.",
    ]


def test_an_overview_shows_the_included_rows_as_transformed():
    spend, visits, kind = read_text(SHOPS).dataset.columns
    included = np.array([True, True, True, True, False])
    assert ColumnOverview.of(spend, included).counts[[0, 1, -1]].tolist() == [2, 1, 1]
    assert ColumnOverview.of(spend, included, "log").counts.nonzero()[0].tolist() == [0, 5, 10, 15]
    assert ColumnOverview.of(visits, included).counts.tolist() == [1, 1, 0, 1]
    levels = ColumnOverview.of(kind, included)
    assert (levels.gaps, levels.levels, levels.counts.tolist()) == (1, ("a", "b", "c"), [2, 1, 0])
