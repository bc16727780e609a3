import json

import numpy as np
import pytest

from core.data.reading import ReadOptions, read_bytes, read_text

POINTS = [[1, 9], [3.5, -4], [7, 2]]


def values(reading):
    return np.column_stack([column.numbers for column in reading.dataset.features]).tolist()


def names(reading):
    return [column.name for column in reading.dataset.features]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "miasto;dochód;wysokość\nŁódź;1,5;2\nGdańsk;3;4"),
        ("cp1250", "město;příjem;výška\nPlzeň;1,5;2\nČáslav;3;4"),
        ("cp1251", "місто;дохід;витрати\nКиїв;1,5;2\nЛьвів;3;4"),
        ("cp1252", "Stadt;Größe;Höhe\nKöln;1,5;2\nLübeck;3;4"),
        ("cp1252", "item,price,cost\ntea,£1.50,£2\njam,£3.00,£4"),
        ("cp1252", "item;quantité;coût\nthé;1,50 €;2 €\nlait;3,00 €;4 €"),
        ("cp1252", "site,PM10 (µg/m³),T (°C)\nA,1.5,2\nB,3,4"),
        ("cp1253", "πόλη;ηλικία;βάρος\nΑθήνα;1,5;2\nΠάτρα;3;4"),
        ("cp1256", "المدينة,العمر,الدخل\nالرياض,1.5,2\nجدة,3,4"),
        ("cp874", "ชื่อ,อายุ,รายได้\nสมชาย,1.5,2\nมาลี,3,4"),
        ("cp932", "名前 身長 体重\n佐藤 1.5 2\n髙橋 3 4"),
        ("cp949", "이름,국어,수학\n김민수,1.5,2\n이영희,3,4"),
        ("cp950", "姓名,身高,體重\n陳碁,1.5,2\n林恒,3,4"),
        ("gbk", "no,年龄,收入\nA,1.5,2\nB,3,4"),
        ("koi8_r", "Город,Рост,Вес\nТула,1.5,2\nОмск,3,4"),
        ("cp866", "Город,Рост,Вес\nТула,1.5,2\nОмск,3,4"),
        ("utf_16_le", "name\t密度\tb\nA\t1.5\t2\nB\t3\t4"),
    ],
)
def test_short_tables_in_windows_encodings(encoding, words):
    reading, expected = read_bytes(words.encode(encoding)), read_text(words)
    assert (names(reading), values(reading)) == (names(expected), [[1.5, 2], [3, 4]])
    assert reading.dataset.columns[0].text() == expected.dataset.columns[0].text()
    assert names(read_bytes(words.encode(encoding), options=reading.options)) == names(expected)


def test_the_only_foreign_word_may_come_late():
    text = "a,b,who\n" + "1.5,2.5,x\n" * 20_000 + "3,4,Екатеринбург\n"
    assert read_bytes(text.encode("cp1251")).dataset.columns[2].cells[-1] == "Екатеринбург"


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("(1, 9), (3.5, -4), and (7, 2).", None),
        ("{(1,9), (3.5,−4), (7,2)}", None),
        ("array([[1. , 9. ],\n       [3.5, -4. ],\n       [7. , 2. ]])", None),
        ("X = [(1, 9), (3.5, -4), (7, 2)]", None),
        ("X = [1 9; 3.5 -4; 7 2];", None),
        ("x = [1, 3.5, 7]\ny = [9, -4, 2]", None),
        ("TAB,A101,A102\n年度,2020,2021\n地域,x,y\nA,1,9\nB,3.5,-4\nC,7,2\n① 推計,,\n2 改訂,,", "A B C"),
        ("A(1; 9), B(3,5; -4) und C(7; 2).", "A B C"),
        ("A1 = (1, 9), A2 = (3.5, -4) and A3 = (7, 2)", "A1 A2 A3"),
        ("Ａ（１，９）、Ｂ（３．５，－４）和Ｃ（７，２）。", "A B C"),
        ("设有样本点x1(1,9)，x2(3.5,-4)，x3(7,2)，试分为两类。", "x1 x2 x3"),
        ("Put these points into 2 clusters: P1(1,9), P2(3.5,-4), P3(7,2). Start from P1 and P3.", "P1 P2 P3"),
        ("甲：1，9\n乙：3.5，-4\n丙：7，2", "甲 乙 丙"),
        ("A 1 9\nB 3.5 -4\nC 7 2", "A B C"),
        ('[{"x": 1, "y": 9}, {"y": -4, "x": 3.5}, {"x": 7, "y": 2}]', None),
        ('{"x": 1, "y": 9}\n{"x": 3.5, "y": -4}\n{"x": 7, "y": 2}\n', None),
        ('{"k": 2, "points": [[1, 9], [3.5, -4], [7, 2]]}', None),
        ('{"x": [1, 3.5, 7], "y": [9, -4, 2]}', None),
        ('{"x": {"0": 1, "1": 3.5, "2": 7}, "y": {"0": 9, "1": -4, "2": 2}}', "0 1 2"),
        ('{"columns": ["x", "y"], "index": [0, 1, 2], "data": [[1, 9], [3.5, -4], [7, 2]]}', None),
        ('[["x", "y"], [1, 9], [3.5, -4], [7, 2]]', None),
        ('"x,y"\n"1,9"\n"3.5,-4"\n"7,2"', None),
        ('"who;x;y"\n"A;1;9"\n"B;3,5;-4"\n"C;7;2"', "A B C"),
        ('who,x,y\nA,1,9\n"""B"",3.5,-4"\nC,7,2', "A B C"),
        ("GEO_ID,V01,V02\nárea,x,y\nA,1,9\nB,3.5,-4\nC,7,2", "A B C"),
        ("who,x,y\nA,1,9\nB,3.5,-4\nC,7,2\n1) vorläufig,,\nund geschätzt,,\n2/ Revised,,", "A B C"),
        ("who,x,y\nA,1,9\nB,3.5,-4\nC,7,2\n,,\n1,Not yet final.,\n2,The rest is.,", "A B C"),
        ("m#who\tC#x\ty\nA\t1\t9\nB\t3.5\t-4\nC\t7\t2", "A B C"),
        ("w\tx\ty\nstring\tnumeric\tn\nmeta\t\tunit=a\\ b\nA\t1\t9\nB\t3.5\t-4\nC\t7\t2", "A B C"),
    ],
)
def test_every_way_to_print_points_reads_the_same(text, labels):
    reading = read_text(text)
    assert (names(reading), values(reading)) == (["x", "y"], POINTS)
    assert [c.text() for c in reading.dataset.columns[:-2]] == ([labels.split()] if labels else [])


@pytest.mark.parametrize(
    "text",
    [
        "2 4 10 3",
        "ages\n2,4,10,3",
        "{2, 4, 10, 3}, k = 2",
        "2,4,10,3\n",
        "2\t4\t10\t3",
        "[2, 4, 10, 3]",
        "D = {2, 4, 10, 3}.",
        "2, 4, 10 and 3.",
        "2、4、10、3。",
        "Use k=2 on 2, 4, 10, 3",
        "Cluster 2, 4, 10 and 3 into two groups.",
        "Teile 2; 4; 10; 3 in 2 Gruppen",
        "将数据2，4，10，3聚为2类",
    ],
)
def test_one_line_of_values_is_one_feature(text):
    assert values(read_text(text)) == [[2], [4], [10], [3]]


def test_one_line_can_still_be_one_point():
    assert values(read_text("2,4,10", ReadOptions(transpose=False))) == [[2, 4, 10]]
    assert values(read_text("a,b,c\n2,4,10")) == [[2, 4, 10]]


@pytest.mark.parametrize("spell", [json.dumps, lambda points: str(list(map(tuple, points)))])
def test_a_long_list_is_no_wide_table(spell):
    points = np.random.default_rng(0).normal(size=(26_000, 2)).tolist()
    assert values(read_text(spell(points))) == points


def test_a_long_line_of_values_is_no_wide_table():
    assert len(read_text(",".join(["1.5", "2"] * 11_000)).dataset) == 22_000


def test_brackets_in_a_table_cost_no_column():
    assert values(read_text("a,b\n(1),(2)\n(3),(5)")) == [[-1, -2], [-3, -5]]
    assert values(read_text("range,a,b\n(1 2),1,9\n(3 4),3.5,-4\n(5 6),7,2")) == POINTS


@pytest.mark.parametrize(
    "text",
    ["Table 2\n,A,B,C\nx,1,3.5,7\ny,9,-4,2", "A B C\nx 1 3.5 7\ny 9 -4 2", "[[1, 3.5, 7], [9, -4, 2]]"],
)
def test_points_in_columns_are_turned(text):
    reading = read_text(text, ReadOptions(transpose=True))
    assert (names(reading), values(reading)) == (["x", "y"], POINTS)


@pytest.mark.parametrize(
    ("text", "noted"), [("1,5\n2,25\n-3,0", True), ("1, 5\n2, 25", False), ("a,b\n1,5\n2,25", False)]
)
def test_pairs_that_may_be_decimals_get_a_note(text, noted):
    assert [note.code for note in read_text(text).notes] == ["comma-pairs"] * noted


def test_nested_records_keep_gaps_and_spelling():
    text = '[{"id": "007", "at": {"u": 1.50, "v": null}, "w": [1, 2]}, {"id": "008", "at": {"u": 2, "v": 3}}]'
    assert {column.name: column.text() for column in read_text(text).dataset.columns} == {
        "id": ["007", "008"],
        "at u": ["1.50", "2"],
        "at v": ["", "3"],
        "w 1": ["1", ""],
        "w 2": ["2", ""],
    }


def test_arff_escapes_weights_comments_and_types():
    text = (
        '@relation r\n@attribute "a \\"b\\"" INTEGER % size\n'
        "@attribute day date 'yyyy'\n@attribute s string\n"
        "@data\n1,2020,'50% \\'off\\', {2}', {0.5} % cheap\n2,2021,\"back\\\\slash\"\n"
    )
    reading = read_text(text)
    assert (names(reading), [note.code for note in reading.notes]) == (['a "b"'], ["weights"])
    assert reading.dataset.columns[2].text() == ["50% 'off', {2}", "back\\slash"]


def test_a_survey_without_its_line_of_json_keeps_only_the_answers():
    header = "StartDate,Status,Progress,Duration (in seconds),ResponseId,Q1,Q2\n"
    questions = "开始日期,答复类型,进度,持续时间,答复 ID,喜欢茶,喜欢咖啡\n"
    reading = read_text(header + questions + "2024-03-01,0,100,61,R_1,1,5\n2024-03-02,0,80,95,R_2,4,2")
    assert (names(reading), values(reading)) == (["喜欢茶", "喜欢咖啡"], [[1, 5], [4, 2]])
