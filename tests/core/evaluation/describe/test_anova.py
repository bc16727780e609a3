import numpy as np
import pytest
from scipy import stats

from core.data.dataset import Role
from core.data.reading import read_text, with_role
from core.evaluation.describe.anova import anova
from core.evaluation.describe.other_columns import other_column_profiles


@pytest.mark.parametrize(("factor", "offset"), [(1, 0), (1e-300, 0), (1e300, 0), (1, 1e10)])
def test_f_and_eta_squared_match_scipy_in_any_units(factor, offset):
    rng = np.random.default_rng(0)
    labels = rng.choice([0, 1, 3], 200)  # cluster 2 is empty
    values = np.round(64 * (rng.normal(size=(200, 3)) + np.outer(labels, [0, 2, 0.3]))) / 64
    expected = stats.f_oneway(*(values[labels == at] for at in (0, 1, 3))).statistic
    found = anova(values * factor + offset, labels, 4)
    assert (found.between_df, found.within_df) == (2, 197)
    np.testing.assert_allclose(found.f, expected, rtol=1e-4 if offset else 1e-10)
    np.testing.assert_allclose(found.eta_squared, 2 * expected / (2 * expected + 197), rtol=1e-4)
    assert found.ranking.tolist() == [1, 2, 0]


def test_mean_squares_and_the_undefined_cases():
    values = np.array([[5, 0, 0], [5, 2, 0], [5, 10, 1], [5, 12, 1]], float)
    found = anova(values, np.array([0, 0, 1, 1]), 2)
    np.testing.assert_array_equal(found.between_mean_square, [0, 100, 1])
    np.testing.assert_array_equal(found.within_mean_square, [0, 2, 0])
    np.testing.assert_array_equal(found.f, [np.nan, 50, np.inf])
    assert found.ranking.tolist() == [2, 1, 0]
    assert np.isnan(anova(values, np.zeros(4, int), 1).f).all()
    assert np.isnan(anova(values, np.arange(4), 4).f).all()


def test_other_columns_are_means_or_shares_of_the_cells_that_are_there():
    text = "name,x,income,bought,same,region\n"
    text += "a,1,10,1,7,N\nb,2,,0,7,S\nc,3,30,1,7,N\nd,9,50,0,7,\ne,8,70,0,7,S\nf,,999,1,7,W\n"
    dataset = read_text(text).dataset
    for at in (2, 3, 4):
        dataset = with_role(dataset, at, Role.IGNORED)
    found = other_column_profiles(dataset, np.arange(5), np.array([0, 0, 0, 1, 1]), 3)
    assert [(each.title, each.is_share) for each in found] == [
        ("income", False),
        ("bought", True),
        ("region: N", True),
        ("region: S", True),
    ]
    expected = [[20, 60, np.nan], [2 / 3, 0, np.nan], [2 / 3, 0, np.nan], [1 / 3, 1, np.nan]]
    np.testing.assert_allclose([each.by_cluster for each in found], expected, atol=1e-15)
    assert (found[0].overall, found[0].eta_squared) == pytest.approx((40, 0.8))


def test_numbered_categories_get_shares_and_counts_a_mean():
    dataset = read_text("x,zone,children\n1.5,1,0\n2,3,2\n8,3,1\n9,3,1\n").dataset
    dataset = with_role(with_role(dataset, 1, Role.IGNORED), 2, Role.IGNORED)
    found = other_column_profiles(dataset, np.arange(4), np.array([0, 0, 1, 1]), 2)
    assert {each.title: each.by_cluster.tolist() for each in found} == {
        "zone: 1": [0.5, 0],
        "zone: 3": [0.5, 1],
        "children": [1, 1],
    }
