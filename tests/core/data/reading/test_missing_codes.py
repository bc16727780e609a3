import numpy as np
import pytest

from core.data.reading import ReadOptions, read_text

HEIGHTS = [162, 175, 158, 181, 169, 173, 190, 155, 167, 178]
INCOMES = [2100, 800, 5400, 15000, 3300, 950, 7200, 4100, 0, 2650]
RATINGS = [1, 3, 5, 2, 4, 4, 2, 5, 1, 3]


def reading_of(values, **options):
    return read_text("\n".join(["m", *map(str, values)]), ReadOptions(**options))


def gaps(reading):
    column = reading.dataset.columns[0]
    return column.cells[np.isnan(column.numbers)].tolist()


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        (HEIGHTS, ["999"]),
        (HEIGHTS, ["-999.9", "9999.0"]),
        (INCOMES, ["-99"]),
        ([*INCOMES, 999], ["999999"]),
        (RATINGS, ["99", "99"]),
    ],
)
def test_nines_far_from_the_rest_are_gaps(values, codes):
    reading = reading_of([*values, *codes])
    assert (gaps(reading), [note.code for note in reading.notes]) == (codes, ["missing-code"])
    assert gaps(reading_of([*values, *codes], missing=())) == []


@pytest.mark.parametrize(
    "values",
    [
        [*INCOMES, 999],
        [*INCOMES[:3], 9999],
        [19, 29, 49, 79, 99, 149, 999],
        [21, 35, 47, 62, 80, 99, 99],
        [1, 2, 3, 4, 99],
        [-40, 12, 55, -71, 3, -99],
        [*HEIGHTS, 1000],
    ],
)
def test_real_nines_and_other_outliers_stay(values):
    reading = reading_of(values)
    assert (gaps(reading), reading.notes) == ([], ())


def test_given_codes_replace_the_detected_ones_and_spare_ids():
    reading = read_text("id,m\n1,5\n2,0\n0,9999\n4,6\n5,7", ReadOptions(missing=(0,)))
    assert [np.isnan(column.numbers).nonzero()[0].tolist() for column in reading.dataset.columns] == [[], [1]]
    assert reading.notes == ()
