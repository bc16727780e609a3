import numpy as np
import pytest

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from core.evaluation.describe.distortions import FarRows, Gaps, LongTails, RareFlag, distortions

ROWS = 300


def found(labels=None, log=(), **columns):
    dataset = Dataset.from_points(np.column_stack([*columns.values()]), tuple(columns))
    spec = ClusteringSpec(dataset).prepared(transforms=frozendict(dict.fromkeys(log, "log")))
    return distortions(spec, spec.matrix(), labels)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_well_behaved_columns_get_no_advice(rng):
    flag = (np.arange(ROWS) % 25 == 0) * 1.0
    groups = rng.normal(10, 1, ROWS) + 90 * (np.arange(ROWS) < 25)
    labels = (groups > 50).astype(int)
    assert found(labels, even=rng.random(ROWS), flag=flag, groups=groups) == []


def test_long_tails_are_named_until_they_are_logged(rng):
    columns = {"spend": rng.lognormal(5, 1.2, ROWS), "age": rng.uniform(20, 60, ROWS)}
    assert LongTails(("spend",)) in found(**columns)
    assert found(log=["spend"], **columns) == []


def test_one_far_row_is_an_outlier_and_not_a_tail(rng):
    income = np.append(rng.normal(50, 9, ROWS - 1), 5000)
    assert found(income=income, age=rng.normal(40, 9, ROWS)) == [FarRows((ROWS - 1,))]
    labels = np.append(np.arange(ROWS - 1) % 2, 2)
    assert found(labels, income=income, age=rng.normal(40, 9, ROWS)) == [FarRows((ROWS - 1,), (2,))]


def test_a_rare_flag_that_makes_a_cluster_is_blamed_rather_than_its_rows(rng):
    complained = np.arange(ROWS) < 6
    columns = {"age": rng.normal(size=ROWS), "complained": complained * 30.0}
    assert found(complained.astype(int), **columns) == [RareFlag("complained", 6, 1)]


def test_the_column_whose_gaps_cost_most_is_named(rng):
    a, b = rng.random((2, ROWS))
    a[:5], b[3:40] = np.nan, np.nan
    assert found(a=a, b=b) == [Gaps("b", 40, 37, 35)]
    assert found(a=a, b=rng.random(ROWS)) == []
