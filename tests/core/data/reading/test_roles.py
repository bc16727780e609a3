import numpy as np
import pytest

from core.data.dataset import Role
from core.data.reading import read_text, with_role
from core.errors import InputError

ROWS = 30


def table(**columns):
    measured = np.random.default_rng(0).normal(size=(2, ROWS)).round(3)
    columns = {"p": measured[0], "q": measured[1], **columns}
    return "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])


def roles(text):
    return [column.role for column in read_text(text).dataset.columns]


COUNT = [3 * at + 101 for at in range(ROWS)]
CODES = [at % 3 + 1 for at in range(ROWS)]
YEARS = [2007 + at % 3 for at in range(ROWS)]
FRACTIONS = [at + 0.5 for at in range(ROWS)]


@pytest.mark.parametrize(
    ("name", "cells", "role"),
    [
        *[
            (name, COUNT, "id")
            for name in ("ID", "CustomerID", "user_id", "Zip Code", "学号", "客戶編號", "用户ID")
        ],
        *[(name, YEARS, "id") for name in ("year", "Year built", "年份", "入学时间")],
        *[(name, CODES, "class") for name in ("Class", "label", "target", "类别", "標籤", "y", "x3")],
        *[
            (name, COUNT, "feature")
            for name in ("grid", "income per year", "no of rooms", "target", "2019年")
        ],
        ("anything", [f"{at:04}" for at in range(ROWS)], "id"),
        ("anything", [20240101 + at for at in range(ROWS)], "id"),
        ("anything", ["u", "v"] * 15, "class"),
        ("anything", [f"n{at}" for at in range(ROWS)], "text"),
        ("anything", [""] * ROWS, "ignored"),
        ("rooms", CODES, "feature"),
        ("gender", CODES, "ignored"),
        ("code", FRACTIONS, "feature"),
        ("silhouette", FRACTIONS, "feature"),
    ],
)
def test_default_role(name, cells, role):
    assert roles(table(**{name: cells})) == ["feature", "feature", role]


def test_row_numbers_are_an_id_only_beside_two_features():
    assert roles("\n".join(f"{at},{at * at}.5,{9 - at}.5" for at in range(1, 7)))[0] == "id"
    assert roles("\n".join(f"{at},{at * at}.5" for at in range(1, 7)))[0] == "feature"


def test_the_last_of_many_ratings_is_no_class():
    ratings = np.random.default_rng(0).integers(1, 4, (40, 4))
    assert roles("\n".join(",".join(map(str, row)) for row in ratings)) == ["feature"] * 4


@pytest.mark.parametrize("xs", [range(1, 9), range(2001, 2009), range(20240101, 20240109)])
@pytest.mark.parametrize("label", ["A", "1"])
def test_saved_drawings_keep_their_features_and_sparse_classes(xs, label):
    rows = [f"{x}\t{x % 2}\t{label * (at == 3)}" for at, x in enumerate(xs)]
    reading = read_text("\n".join(["x\ty\tclass", *rows]))
    assert [column.role for column in reading.dataset.columns] == ["feature", "feature", "class"]
    assert (len(reading.dataset), reading.notes) == (8, ())


def test_the_columns_that_an_export_adds_are_ignored():
    added = {
        "cluster": CODES,
        "cluster name": CODES,
        "squared error": FRACTIONS,
        "silhouette (estimated)": COUNT,
    }
    assert roles(table(kind=["u", "v"] * 15, **added))[2:] == ["class"] + ["ignored"] * 4


def test_a_named_class_wins_over_a_guessed_one():
    assert roles(table(species=["u", "v"] * 15, sex=["f", "m"] * 15))[2:] == ["class", "text"]


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ([1.5] + [""] * (ROWS - 1), "sparse-column"),
        (COUNT[:20] + [f"A{at}" for at in range(10)], "mixed-column"),
    ],
)
def test_a_column_that_would_cost_many_rows_is_set_aside(cells, code):
    reading = read_text(table(odd=cells))
    assert (len(reading.dataset.features), [note.code for note in reading.notes]) == (2, [code])
    assert len(with_role(reading.dataset, 2, Role.FEATURE).features) == 3


def test_with_role_keeps_one_class_and_refuses_names_as_a_feature():
    dataset = read_text(table(kind=["u", "v"] * 15)).dataset
    changed = with_role(dataset, 0, Role.CLASS)
    assert [column.role for column in changed.columns] == ["class", "feature", "text"]
    assert changed.columns[1] is dataset.columns[1] and changed.keys is dataset.keys
    with pytest.raises(InputError, match="kind"):
        with_role(read_text(table(kind=[f"u{at}" for at in range(30)])).dataset, 2, Role.FEATURE)


def first_role(name, cells, features=2):
    measured = np.random.default_rng(0).normal(size=(features, len(cells))).round(3)
    header = [[name, *"pqr"[:features]]] if name else []
    return roles(
        "\n".join(",".join(map(str, row)) for row in [*header, *zip(cells, *measured, strict=True)])
    )[0]


SCATTERED = [5524, 2174, 4141, 6182, 5324, 7446, 965, 6177, 4855, 5899]
WITH_HOLES = [2, 3, 5, 6, 9, 10, 11, 14, 16, 17, 20, 22]
POPULATIONS = [584, 640, 738, 1390, 2900, 4600, 7700, 12800, 21500, 39500]


@pytest.mark.parametrize("features", [1, 3])
@pytest.mark.parametrize(
    ("name", "cells"),
    [
        *(
            (name, SCATTERED)
            for name in ("ID#", "IDNumber", "Kundennummer", "顧客番号", "Номер", "Nr.", "Mã KH")
        ),
        ("asiakas", range(1, 13)),
        ("πελάτης", WITH_HOLES),
        ("ügyfél", [204011, 204090, 204377, 205002, 205610, 206105, 206733, 207420]),
        ("klant", [412 + 3301 * at + at * at * 37 % 2000 for at in range(20)]),
        ("Kundnr", SCATTERED),
        ("CUST_NUM", SCATTERED),
        ("vuosi", range(2001, 2013)),
        ("", range(12)),
    ],
)
def test_a_leading_id_is_known_in_any_language(name, cells, features):
    assert first_role(name, cells, features) == "id"


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("väkiluku", POPULATIONS),
        ("väkiluku", POPULATIONS[::-1]),
        ("", POPULATIONS),
        ("väkiluku", [round(5003 * 1.13**at) for at in range(40)]),
        ("tulot", [21340, 28711, 35020, 41987, 52113, 60456, 77831, 98002]),
        ("annos", [5, 10, 20, 25, 40, 50, 75, 100]),
        ("age", [19, 21, 23, 25, 28, 31, 35, 38, 40]),
        ("pituus (cm)", [151, 154, 158, 160, 163, 167, 171, 176]),
        ("x", WITH_HOLES),
        ("kaupunki", [51, 56, 58, 66, 72, 73, 75, 81, 86, 87]),
        ("number of staff", SCATTERED),
        ("número de hijos", SCATTERED),
        ("rooms", [1] * 5 + [2] * 5 + [3] * 5),
        ("taso", [1, 2, 3] * 5),
    ],
)
def test_a_leading_measurement_stays_a_feature(name, cells):
    assert first_role(name, cells) == "feature"


@pytest.mark.parametrize("name", ["", "lajike"])
def test_a_first_column_of_codes_in_runs_is_the_class(name):
    assert first_role(name, [1] * 6 + [2] * 4 + [3] * 5) == "class"
    assert first_role(name, [1] * 6 + [2] * 4 + [3] * 5, features=1) == "feature"


@pytest.mark.parametrize("codes", [[2, 4], [1, 2, 3, 5, 6, 7]])
def test_classes_in_runs_may_skip_a_code(codes):
    assert first_role("", np.repeat(codes, 5)) == "class"
