"""Small made-up tables, each with a trait of a real file. The expected readings are model-labelled."""

import json
from pathlib import Path

import numpy as np
import pytest

from core.data.preparation.scaling import automatic_scale
from core.data.reading import read_file, read_text

FOLDER = Path(__file__).parents[3] / "fixtures" / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_file_reads_as_expected(name):
    reading, expected = read_file(FOLDER / name), EXPECTED[name]
    dataset = reading.dataset
    assert len(dataset) == expected["rows"]
    if "sums" in expected:
        assert [np.nansum(column.numbers) for column in dataset.features] == pytest.approx(expected["sums"])
    if "name" in expected:
        assert expected["name"] in [column.name for column in dataset.features]
    if "scale" in expected:
        assert automatic_scale(dataset) == expected["scale"]
    if "note" in expected:
        assert any(expected["note"] in str(note) for note in reading.notes)
    if "labelled" in expected:
        assert sum(map(bool, dataset.class_column.text())) == expected["labelled"]


@pytest.mark.parametrize(
    ("header", "scale"),
    [
        *(
            (header, "none")
            for header in ("", "x,y", "Longitude,Latitude", "pos_x,pos_y", "V1,V2", "经度,纬度")
        ),
        *((header, "zscore") for header in ("Alter,Umsatz", "年龄,消费", "x,price", "length,tax")),
    ],
)
def test_only_coordinates_may_differ_tenfold_unscaled(header, scale):
    text = header + "\n1.5,10\n3.5,40\n2.5,15\n4.5,25"
    assert automatic_scale(read_text(text).dataset) == scale
    with_constant = text.replace("\n", "\n7.5,") if not header else "same," + text.replace("\n", "\n7.5,")
    assert automatic_scale(read_text(with_constant).dataset) == scale
