import json

import numpy as np
import pytest

from core.data.dataset import Role
from core.data.reading import read_file


def test_wild_files_read_as_expected(reference):
    for name, expected in json.loads((reference / "wild" / "expected.json").read_text("utf-8")).items():
        dataset = read_file(reference / "wild" / name).dataset
        features = {
            at: column
            for at, column in enumerate(dataset.columns, 1)
            if column.role is Role.FEATURE and at not in expected["either_way_columns"]
        }
        values = np.column_stack([column.numbers for column in features.values()])
        assert list(features) == expected["feature_columns"], name
        assert len(dataset) == expected["rows"], name
        assert (~np.isnan(values).any(axis=1)).sum() == expected["complete_rows"], name
        assert np.nansum(values) == pytest.approx(expected["feature_sum"], rel=1e-9), name
        if expected["feature_names"]:
            assert [column.name for column in features.values()] == expected["feature_names"], name


@pytest.mark.parametrize(
    ("name", "rows", "features", "class_name"),
    [
        ("watermelon4.csv", 30, 2, None),
        ("testSet.txt", 80, 2, None),
        ("testSet2.txt", 60, 2, None),
        ("iris.csv", 150, 4, "Species"),
        ("faithful.csv", 272, 2, None),
        ("penguins.csv", 344, 4, "species"),
        ("wine.csv", 178, 13, "Class"),
        ("USArrests.csv", 50, 4, None),
        ("Mall_Customers.csv", 200, 3, None),
    ],
)
def test_textbook_files_have_only_their_measurements_as_features(reference, name, rows, features, class_name):
    reading = read_file(reference / "textbook" / name)
    dataset = reading.dataset
    assert (len(dataset), len(dataset.features)) == (rows, features)
    assert (dataset.class_column and dataset.class_column.name) == class_name
    assert not reading.notes
