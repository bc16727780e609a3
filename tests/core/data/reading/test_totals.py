import numpy as np
import pytest

from core.data.reading import ReadOptions, read_text

VALUES = np.random.default_rng(0).uniform(10, 90, (15, 3)).round(2)
SUMS, MEANS = VALUES.sum(axis=0).round(2), VALUES.mean(axis=0).round(2)


def table(first=(), last=(), label_at=0, values=VALUES):
    def line(label, cells):
        cells = list(map(str, cells))
        return ",".join(cells if label_at is None else [*cells[:label_at], label, *cells[label_at:]])

    header = ("who", [f"m{chr(97 + at)}" for at in range(values.shape[1])])
    rows = [header, *first, *((f"n{at}", row) for at, row in enumerate(values)), *last]
    return "\n".join(line(*row) for row in rows)


@pytest.mark.parametrize("label_at", [0, 1, 3, None])
@pytest.mark.parametrize("end", ["first", "last"])
@pytest.mark.parametrize("figures", [SUMS, MEANS, MEANS.round(1), [SUMS[0], MEANS[1], SUMS[2]]])
def test_sums_and_means_go_whatever_they_are_called_and_can_be_kept(figures, end, label_at):
    text = table(**{end: [("Yhteensä", figures)]}, label_at=label_at)
    reading = read_text(text)
    assert [column.numbers.tolist() for column in reading.dataset.features] == VALUES.T.tolist()
    assert [note.code for note in reading.notes] == ["totals-row"]
    assert len(read_text(text, ReadOptions(keep_totals=True)).dataset) == 16


@pytest.mark.parametrize(
    "last",
    [
        [("Σ", SUMS), ("Ø", MEANS)],
        [("Ø", MEANS), ("Σ", SUMS)],
        [("", [""] * 3), ("Ø", MEANS), ("s", VALUES.std(axis=0, ddof=1).round(1)), ("ω", VALUES.max(axis=0))],
        [("รวม", SUMS + 0.01)],  # of figures that were rounded one by one
        [("Razem", [*SUMS[:2], 41.5])],  # beside a rate
        [("全国", MEANS * 1.1)],  # a weighted mean
        [("World", SUMS * 1.4)],  # of which only the largest parts are listed
    ],
)
def test_other_summaries_go(last):
    assert len(read_text(table(last=last)).dataset) == 15


def test_a_label_among_running_numbers_leaves_them_an_id():
    rows = [f"{at},{a},{b}" for at, (a, b, _) in enumerate(VALUES, 1)]
    reading = read_text("\n".join(["stt,a,b", *rows, f"Cộng,{SUMS[0]},{SUMS[1]}"]))
    assert ([c.role for c in reading.dataset.columns], len(reading.notes)) == (
        ["id", "feature", "feature"],
        1,
    )


@pytest.mark.parametrize(
    "last",
    [("Total", VALUES[3] + 1), ("Jutland", MEANS + 0.3), ("China", SUMS * 1.03), ("average", MEANS * 1.3)],
)
def test_an_ordinary_row_stays(last):
    assert len(read_text(table(last=[last])).dataset) == 16


def test_the_middling_answers_of_a_survey_and_the_centre_of_a_ring_stay():
    ratings = np.random.default_rng(1).integers(1, 6, (200, 20))
    assert len(read_text(table(last=[("z", [3] * 20)], values=ratings)).dataset) == 201
    turns = np.arange(12) * np.pi / 6
    ring = (np.column_stack([np.cos(turns), np.sin(turns)]) + 5.125).round(4)
    assert len(read_text(table(last=[("centre", [5.125, 5.125])], values=ring)).dataset) == 13


def test_small_exercises_hardly_ever_lose_a_point():
    rng = np.random.default_rng(2)
    exercises = [rng.integers(0, 10, (rng.integers(4, 9), 2)) for _ in range(200)]
    assert [len(read_text(table(values=points)).dataset) for points in exercises] == list(map(len, exercises))


def test_a_subtotal_takes_no_rows_below_it_along():
    assert len(read_text(table(last=[("Σ", SUMS), ("p", VALUES[0] + 7), ("q", VALUES[1] + 7)])).dataset) == 18


@pytest.mark.parametrize("on_top", [1, 2])
@pytest.mark.parametrize("second", [MEANS, SUMS])
def test_two_summaries_do_not_hide_each_other(on_top, second):
    rows = [("Jumlah", SUMS), ("Semua", second)]
    dataset = read_text(table(first=rows[:on_top], last=rows[on_top:])).dataset
    assert [column.numbers.tolist() for column in dataset.features] == VALUES.T.tolist()


def test_huge_numbers_add_up_no_more_readily():
    assert len(read_text("a,b\n1e-300,1e300\n2e-300,3e300\n9e-300,4e300\n8e-300,9e300").dataset) == 4
