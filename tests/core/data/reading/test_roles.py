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
