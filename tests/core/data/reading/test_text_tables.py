import numpy as np
import pytest

from core.data.reading import ReadOptions, read_bytes, read_text
from core.errors import InputError

NAN = float("nan")
POINTS = [[1.5, 2], [-3, 4.25], [5, 6]]


def features(reading):
    return np.column_stack([column.numbers for column in reading.dataset.features])


def names(reading):
    return [column.name for column in reading.dataset.columns]


def codes(reading):
    return [note.code for note in reading.notes]


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1.5,2\n-3,4.25\n5,6\n",
        "\ufeffa,b\r\n1.5,2\r\r\n-3,4.25\r5,6\x1a",
        "a;b\n1,5;2\n-3;4,25\n5;6",
        "sep=;\na;b;\n1,5;2;\n-3;4,25;\n5;6;",
        "a b\n1,5 2\n-3 4,25\n5 6",
        "   a     b\n 1.5     2\n  -3\t4.25\n   5     6  \n",
        "a\tb\n1.5\t\t2\n-3\t4.25\n5\t6\n",
        '"a", "b"\n"1,5", "2"\n"-3", "4,25"\n"5", "6"\n',
        "a，b\n１.５，２\n-3，4.25\n5，6",
        "a,b\n1.5,2\n-3，4.25\n5,6",
        "| a | b |\n|---|---|\n| 1.5 | 2 |\n| -3 | 4.25 |\n| 5 | 6 |",
        "My survey\nof 2024\n\na,b\n1.5,2\n\n-3,4.25\n5,6\n\nSource: me, 2024\n",
        "Title,,\n,,\n,a,b\n,1.5,2\n,-3,4.25\n,5,6\n,,\nNote: none,,\n,,\n",
        "Title,\n,\na,b\n,\n1.5,2\n-3,4.25\n5,6\n,\nmade by me,\n,\n",
        "Year,2024\nSite,7\n\na,b\n1.5,2\n-3,4.25\n5,6",
        "# made today\n# a b\n1.5 2\n# 9 9\n-3 4.25\n5 6 # last",
        "#a,b\n1.5,2\n#9,9\n-3,4.25\n5,6",
        "a,b\n(cm),kg\n1.5,2\n-3,4.25\n5,6",
        "a,b\n1.5,2\n-3,4.25\na,b\n5,6",
        "a,b\n$1.50,2%\n($3),4.25%\n$5,6%",
        "who,a,b\np,1.5,2\nq,-3,4.25\nr,5,6\nTotal,3.5,12.25\nMean,1.17,4.08",
        "who,a,b\n合计,3.5,12.25\np,1.5,2\nq,-3,4.25\nr,5,6",
        "who,a,b\np,1.5,2\nq,-3,4.25\nr,5,6\n,3.5,12.25",
        "who,a,b\nKorea, South,1.5,2\nq,-3,4.25\nr,5,6",
        "who a b\nNew York 1.5 2\nRome -3 4.25\nOslo 5 6",
        "who\ta\tb\nStore 11\t1.5\t2\nStore 12\t-3\t4.25\nStore 13\t5\t6",
        'who,a,b\n"open,1.5,2\npipe,-3,4.25\n"r\n""s""",5,6',
        "who,phone,a,b\np,555 1234,1.5,2\nq,555 9876,-3,4.25\nr,555 0000,5,6",
        "who,a,b\n#1,1.5,2\n#2,-3,4.25\n#3,5,6",
        "#,a,b\n1,1.5,2\n2,-3,4.25\n3,5,6",
        '"a" "b"\n"7" 1.5 2\n"8" -3 4.25\n"10" 5 6',
        ",a,b\n0,1.5,2\n4,-3,4.25\n2,5,6",
        "who,a,b\nname,length,mass\np,1.5,2\nq,-3,4.25\nr,5,6",
    ],
)
def test_every_way_to_save_a_table_reads_the_same(text):
    reading = read_text(text)
    assert [column.name for column in reading.dataset.features] == ["a", "b"]
    assert features(reading).tolist() == POINTS
    again = read_text(text, reading.options)
    assert (names(again), features(again).tolist()) == (names(reading), POINTS)


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2\n-3,4.25\n5,6",
        "1,5 2\n-3 4,25\n5 6",
        "3\n1.5 2\n-3 4.25\n5 6",
        "Some points of mine\n1.5 2\n-3 4.25\n5 6",
        "## Size: 3\n1.5 2\n-3 4.25\n5 6",
        "VARS: 2\nROWS: 3\n1.5 2\n-3 4.25\n5 6",
        "(1.5, 2) (-3, 4.25)\n(5, 6)",
        "[[1.5, 2], [-3, 4.25], [5, 6]]",
        "[[ 1.5   2.  ]\n [-3.    4.25]\n [ 5.    6.  ]]",
    ],
)
def test_two_unnamed_columns_are_x_and_y(text):
    reading = read_text(text)
    assert (names(reading), features(reading).tolist()) == (["x", "y"], POINTS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("land,2019,2020\nA,5,6\nB,7,8", ["land", "2019", "2020"]),
        ("GDP,,\nland,2020,2019\nA,5,6\nB,7,8", ["land", "2020", "2019"]),
        ("2001,2002\n2003,2005\n1999,2004", ["x", "y"]),
        (",0,1\n0,5,6\n1,7,8", ["x1", "0", "1"]),
        ("0,1\n" + "0.5,1.5\n" * 5, ["0", "1"]),
        ("p,q\n0,1\n" + "0.5,1.5\n" * 5, ["p", "q"]),
        ("1,2,3\n4,5,6", ["x1", "x2", "x3"]),
        ("a,a,,a (2),x3\n1,2,3,4,5", ["a", "a (3)", "x3 (2)", "a (2)", "x3"]),
        ("地区,收入,,支出,\n,城,乡,城,乡\n甲,1,2,3,5", ["地区", "收入 城", "收入 乡", "支出 城", "支出 乡"]),
        ("1,5\n2,05", ["x1"]),
        ("A1(2,10), A2(2,5)", ["name", "x", "y"]),
        ("p,q\n5,2,u\n3,4,v", ["p", "q", "x3"]),
        ("price\n1,5\n2,5", ["price"]),
        ("x,y,class\n1,2\n3,4,A\n5,6", ["x", "y", "class"]),
    ],
)
def test_column_names(text, expected):
    assert names(read_text(text)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "big5"])
def test_chinese_encodings(encoding):
    reading = read_bytes("名字,身高,重量\n小明,170,60.5\n大文,165,55\n".encode(encoding))
    assert names(reading) == ["名字", "身高", "重量"]


@pytest.mark.parametrize(
    ("word", "encoding"),
    [('甲, "one"', "utf-8"), ('甲, "one"', "utf-8-sig"), ("σ² →", "utf-8"), ("编号", "gbk")],
)
def test_one_word_among_numbers_and_punctuation_is_not_garbled(word, encoding):
    text = "x,y,kind\n" + '1.5,2.25,"{}"\n'.format(word.replace('"', '""')) * 60
    assert read_bytes(text.encode(encoding)).dataset.columns[2].cells[0] == word


def test_a_given_encoding_is_used_or_refused():
    data = "Größe,b\n1,2\n".encode("cp1252")
    assert names(read_bytes(data, options=ReadOptions(encoding="cp1252"))) == ["Größe", "b"]
    with pytest.raises(InputError, match="not utf_8 text"):
        read_bytes(data, options=ReadOptions(encoding="utf_8"))


def test_cells_keep_their_spelling_and_ids_their_numbers():
    identity, share = read_text("id,share\n0001,58.10%\n0002,0.460%").dataset.columns
    assert (identity.text(), identity.numbers.tolist()) == (["0001", "0002"], [1, 2])
    assert (share.text(), share.numbers.tolist()) == (["58.10%", "0.460%"], [58.1, 0.46])


def test_gaps_keep_their_rows_and_need_no_note():
    reading = read_text("a,b\nNA,?\n1,\n,\n3,4\n5\n7,8\nNA,NA\n,\n")
    expected = [[NAN, NAN], [1, NAN], [NAN, NAN], [3, 4], [5, NAN], [7, 8], [NAN, NAN]]
    np.testing.assert_array_equal(features(reading), expected)
    assert not reading.notes


@pytest.mark.parametrize(
    ("text", "row", "column", "cell"),
    [
        ("a,b\n1,2\n3,oops\n5,6", 2, "b", "oops"),
        ("oops,2.5\n3,4\n5,6", 1, "x", "oops"),
        ("who,a\np,oops\nq,4\nr,6", 1, "a", "oops"),
        ("a,b\n1,2\n3,4\n5,inf", 3, "b", "inf"),
        ("a,b\n1,2 kg\n3,400 g\n5,6 kg", 2, "b", "400 g"),
        ("a,b\n1,20%\n3,0.4\n5,60%\n7,0", 2, "b", "0.4"),
    ],
)
def test_a_stray_cell_is_named_and_becomes_a_gap(text, row, column, cell):
    reading = read_text(text)
    assert [note.values for note in reading.notes] == [{"row": row, "column": column, "cell": cell}]
    assert np.isnan(features(reading)).any(axis=1).nonzero()[0].tolist() == [row - 1]


def test_notes_are_bounded():
    reading = read_text("a,b\n" + "1,2\n3,4\n5,oops\n" * 50)
    assert codes(reading) == ["stray-cell"] * 10 + ["many-strays"]
    assert reading.notes[-1].values == {"count": 50}


def test_rows_that_are_left_out_are_noted():
    reading = read_text("who,a\np,1\nq,3\nTotal,4\nSource: me,")
    assert [note.values["text"] for note in reading.notes] == ["Total,4", "Source: me"]


def test_a_line_that_may_be_a_header_is_not_left_out_silently():
    assert codes(read_text("Sepal length  Sepal width\n5.1  3.5\n4.9  3")) == ["text-line"]


def test_absentees_stay_rows_at_either_end():
    reading = read_text("who,a,b\np,缺考,缺考\nq,1,2\nr,3,4\ns,5,6\nt,缺考,缺考")
    assert (len(reading.dataset), codes(reading)) == (5, ["stray-cell"] * 4)


def test_rows_that_only_resemble_totals_stay():
    assert len(read_text("rating,a\ngood,1\nbad,3\npoor,2\naverage,9").dataset) == 4
    assert len(read_text("a,b\n1,1\n2,2\n3,3\n6,6").dataset) == 4
    assert len(read_text("x,y,class\n1,2,\n3,4,Total").dataset) == 2
    assert len(read_text("who,a,b\np,1,2\nq,3,4\nZambia,,").dataset) == 3


@pytest.mark.parametrize(
    ("text", "first", "noted"),
    [
        ("a\tb\n1,234\t5\n2,345\t6", 1234, True),
        ("a;b\n1,234;5\n2,345;6", 1.234, True),
        ("a;b\n1.234;5\n2.345;6", 1.234, True),
        ("a\tb\n1,234\t5\n0,345\t6", 1.234, False),
        ("a\tb\n1,234\t5.5\n2,345\t6", 1234, False),
        ("a;b\n1.234;5,5\n2.345;6", 1234, False),
        ("a,b\n1.234,5\n2.345,6", 1.234, False),
    ],
)
def test_the_decimal_mark_is_proven_or_the_doubt_is_noted(text, first, noted):
    reading = read_text(text)
    assert features(reading)[0, 0] == first
    assert codes(reading) == ["ambiguous-decimal"] * noted


def test_given_options_override_detection():
    assert features(read_text("a\tb\n1,234\t5", ReadOptions(decimal=","))).tolist() == [[1.234, 5]]
    assert features(read_text("1,5\n2,5", ReadOptions(delimiter=";"))).tolist() == [[1.5], [2.5]]
    assert names(read_text("7,9\n1,2", ReadOptions(header=True))) == ["7", "9"]
    assert len(read_text("a,b\n1,2\n3,4", ReadOptions(header=False)).dataset) == 3
    assert features(read_text("9;9;9\n8,8\n1,2", ReadOptions(skip=2))).tolist() == [[1, 2]]


def test_a_remark_beside_a_row_gets_a_column():
    reading = read_text("a,b\n1,2\n3,4,odd\n5,6")
    assert reading.dataset.columns[2].text() == ["", "odd", ""]


def test_guarded_formulas_are_unguarded():
    reading = read_text("'=name,a\n'=1+1,1\n''@x,2\n'plain,3")
    assert (names(reading)[0], reading.dataset.columns[0].text()) == ("=name", ["=1+1", "'@x", "'plain"])


@pytest.mark.parametrize("delimiter", ["\t", ",", " "])
def test_long_tables_lose_no_row_between_blocks(delimiter):
    points = np.random.default_rng(0).normal(size=(12_000, 2))
    lines = [delimiter.join(map(repr, point)) for point in points.tolist()]
    lines[7000:7000] = ["# halfway", ""]
    reading = read_text("\n".join(lines))
    np.testing.assert_array_equal(features(reading), points)
    assert reading.dataset.columns[1].text() == list(map(repr, points[:, 1].tolist()))


def test_a_late_decimal_comma_settles_the_whole_column():
    reading = read_text("a\tb\n" + "1,234\t1\n" * 1000 + "1,5\t1\n" + "1,234\t1\n" * 1000)
    assert features(reading)[[0, 1000], 0].tolist() == [1.234, 1.5]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-rows"),
        (" \n,,\n", "no-rows"),
        ("a,b\n", "no-rows"),
        ("a,b\nc,d\ne,f", "no-numbers"),
        ("a,b\n1,2\n1,234,5\n3,4", "long-row"),
        ("<html><table><tr><td>1,2", "other-format"),
        ('[{"a": 1, "b": 2, "c": }]', "bad-json"),
        ("a,b\n\ud800,1", "not-text"),
        ("@relation r\n@attribute a real\n@data\n{0 1}", "sparse-arff"),
    ],
)
def test_what_is_no_table_is_refused_with_its_cause(text, code):
    with pytest.raises(InputError) as refusal:
        read_text(text)
    assert refusal.value.code == code


def test_arff_declares_its_columns():
    text = (
        "% about\n@RELATION r\n@attribute 'the size' REAL\n@ATTRIBUTE legs {2,4}\n@attribute b numeric\n"
        "@attribute kind {'a, b',c}\n@data\n% remark\n1.5,2,2,'a, b'\n?,4,3,c\n"
    )
    columns = read_text(text).dataset.columns
    assert [(c.name, c.role) for c in columns] == [
        ("the size", "feature"),
        ("legs", "text"),
        ("b", "feature"),
        ("kind", "class"),
    ]
    assert columns[3].text() == ["a, b", "c"]


def test_orange_declares_its_columns():
    text = "a\tb\tc\td\te\nc\tcontinuous\td\tc\t1 2\n\t\t\tignore\tclass\n1.5\t2\t7\t9\t1\n3\t4\t8\t9\t2\n"
    dataset = read_text(text).dataset
    assert [column.role for column in dataset.columns] == ["feature", "feature", "text", "ignored", "class"]
    assert len(dataset) == 2


@pytest.mark.parametrize("text", ["A: 1, 2\nB: 3.5, -4", "甲：1，2\n乙：3.5，-4\n", "P1:1\t2\nP2:3.5\t-4"])
def test_a_colon_after_a_points_name_costs_no_number(text):
    assert [column.numbers.tolist() for column in read_text(text).dataset.features] == [[1, 3.5], [2, -4]]


@pytest.mark.parametrize(("other", "notes"), [(45335, ["serial-dates"]), (61335, [])])
def test_numbers_that_may_be_dates_get_a_note(other, notes):
    assert [note.code for note in read_text(f"joined,spent\n45294,1.5\n{other},2.5").notes] == notes


def test_a_footnote_may_have_its_number_where_the_rows_have_names():
    reading = read_text("who,a,b\nAnn,1,9\nBob,4,2\nCid,7,3\n1,Estimated,\n2,Provisional figures,")
    assert (len(reading.dataset), [note.code for note in reading.notes]) == (3, ["text-line"] * 2)
