"""A teacher's lesson file: opening it, its mistakes, what it cannot do, and writing one from the window."""

import os
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QLabel

from core.errors import InputError
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons import page_writer
from kmeans_gui.model.lessons.lesson_file import parse_lesson
from kmeans_gui.model.lessons.mistakes import in_file
from kmeans_gui.model.lessons.scene_builder import check_lesson
from kmeans_gui.ui.appearance import appearance

TOWNS = "name,x,y\nA1,2,10\nA2,2,5\nA3,8,4\nB1,5,8\nB2,7,5\nB3,6,4\nC1,1,2\nC2,4,9\n"
LESSON = """title = "Towns"
[scene]
table = {table}
[[page]]
title = "First"
text = "Yes"
[[page]]
title = "<b>Second</b>"
{page}
"""
VIEWS = {"drawer": ["table"], "cover": ["elbow"], "elbow_curve": ["cost"]}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "towns.csv").write_text(TOWNS)
    (tmp_path / "marks.csv").write_text(TOWNS)
    return tmp_path / "course"


def refusal(folder, page="", table='"towns.csv"'):
    with pytest.raises(InputError) as caught, in_file("towns.toml"):
        check_lesson(parse_lesson(LESSON.format(table=table, page=page), folder / "towns.toml"), VIEWS)
    return str(caught.value)


def test_the_manuals_examples_open_as_lessons(user, learner, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    for number, (example, rows) in enumerate(zip(examples, (30, 8), strict=True)):
        path = tmp_path / f"{number}.toml"
        path.write_text(example, "utf-8-sig", newline="\r\n")
        user.open(path)
        assert len(user.values) == rows
        assert user.workspace.panes.shows("lesson")
        assert user.notice == ""


@pytest.mark.parametrize("table", ['"towns.csv"', f"'''\n{TOWNS}'''"])
def test_a_lesson_opens_with_its_table_beside_or_inside_it(user, learner, folder, table):
    page = 'scene = { start = ["A1", 4, "C1"], step = "update" }\n'
    page += 'text = "{members_2} give {centroid_2}, not {A1, B1} or {{k}}."'
    (folder / "towns.toml").write_text(LESSON.format(table=table, page=page))
    user.open(folder / "towns.toml")
    learner.push(learner.panel.next)
    assert learner.text == "<b>Second</b>\nA3, B1, B2, B3, C2 give (6.000, 6.000), not {A1, B1} or {k}."
    assert learner.panel.next.text() == "Finish"


def test_a_mistake_on_a_later_page_is_shown_at_once_and_replaces_nothing(user, folder, blobs):
    user.load(blobs)
    (folder / "towns.toml").write_text(LESSON.format(table='"towns.csv"', page="scene = { stepp = 1 }"))
    user.open(folder / "towns.toml")
    assert user.notice == "towns.toml, page 2, key “scene.stepp”: There is no such key. Did you mean “step”?"
    assert len(user.values) == 90


@pytest.mark.parametrize(
    ("page", "key", "reason"),
    [
        ('scene = { k = "3" }', "scene.k", "a whole number"),
        ("scene = { k = true }", "scene.k", "a whole number"),
        ("scene = { k = 0 }", "scene.k", "from 1"),
        ('scene = { k = 9, step = "done" }', "scene.k", "9"),
        ('scene = { algorithm = "loyd" }', "scene.algorithm", "lloyd"),
        ('scene = { distance = "taxi" }', "scene.distance", "not a distance"),
        ("scene = { start = [1, 9] }", "scene.start", "no row 9"),
        ("scene = { start = [1, 2], k = 3 }", "scene.start", "3 clusters"),
        ("scene = { start = [[1, 2, 3], [4, 5, 6]] }", "scene.start", "per feature"),
        ('scene = { start = ["A1", "Z9"] }', "scene.start", "Z9"),
        ("scene = { select = [0] }", "scene.select", "no row 0"),
        ('scene = { features = ["z"] }', "scene.features", "“z”"),
        ('scene = { step = "assign 99" }', "scene.step", "assign"),
        ('scene = { step = "done", names = ["one"] }', "scene.names", "3 clusters"),
        ("scene = { box = [1, 0, 0, 1] }", "scene.box", "rising"),
        ('scene = { cover = "bench" }', "scene.cover", "elbow"),
        ('scene = { sample = "../../x" }', "scene.sample", "not one of"),
        ('scene = { table = "absent.csv" }', "scene.table", "no file"),
        ('text = "{sse}"', "text", "a step"),
        ('text = "{centroid_4}"\nscene = { step = "done" }', "text", "no cluster 4"),
        ('text = "{before_rows}"', "text", "not one of"),
        ('text = "no end', "text", "Line 9"),
        ('question = { ask = "?", choices = ["a", "b"], answer = 3 }', "question.answer", "1 to 2"),
        ('question = { ask = "?", choices = ["a", "b"] }', "question.answer", "missing"),
        (
            'question = { ask = "?", choices = ["a", "b"], answer = 1, scene = { step = "end" } }',
            "question.scene.step",
            "done",
        ),
    ],
)
def test_a_mistake_is_named_with_its_page_and_key(folder, page, key, reason):
    where, _, why = refusal(folder, page).partition("”: ")
    assert where == f"towns.toml, page 2, key “{key}"
    assert reason in why


@pytest.mark.parametrize(
    "field", ["rows.__class__", "rows[0]", "rows:>999999999", "rows!r", "__init__", "_frame"]
)
def test_braces_name_only_the_listed_figures(folder, field):
    assert "is not one of" in refusal(folder, f'text = "{{{field}}}"')


def test_claims_are_never_evaluated_and_a_formula_is_no_markup(user, learner, folder):
    witness = folder / "evaluated"
    page = f"""expect = ['open(r"{witness}", "w")']\nformula = '<img src="x">_{{<b>}}'"""
    (folder / "towns.toml").write_text(LESSON.format(table='"towns.csv"', page=page))
    user.open(folder / "towns.toml")
    learner.push(learner.panel.next)
    formula = learner.panel.sheet.widget().findChildren(QLabel)[-1].text()
    assert "&lt;img src=&quot;x&quot;&gt;<sub>&lt;b&gt;</sub>" in formula
    assert not witness.exists()


@pytest.mark.parametrize("name", ["../marks.csv", "..\\marks.csv", "{root}/marks.csv", "C:marks.csv"])
def test_no_file_outside_the_folder_is_read(folder, name):
    assert "outside" in refusal(folder, table=f"'{name.format(root=folder.parent)}'")


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize("name", ["link.csv", "up/marks.csv"])
def test_nor_through_a_link(folder, name):
    (folder / "link.csv").symlink_to(folder.parent / "marks.csv")
    (folder / "up").symlink_to(folder.parent)
    assert "outside" in refusal(folder, table=f"'{name}'")


def test_small_units_keep_their_digits(user, learner, folder):
    page = 'scene = { k = 1, step = "done" }\ntext = "{centroid_1}"'
    (folder / "towns.toml").write_text(LESSON.format(table="'''x,y\n0.0001,5\n0.0004,6'''", page=page))
    user.open(folder / "towns.toml")
    learner.push(learner.panel.next)
    assert learner.text.endswith("(0.00025, 5.500)")


def add_page(user, path, title, text=""):
    def fill_in(dialog):
        dialog.path = path
        dialog.title.setText(title)
        dialog.text.setPlainText(text)
        dialog.accept()

    user.answer(fill_in)
    user.command("lesson-add-page")
    user.settle()


@pytest.mark.parametrize("longest_inside", [100_000, 0])
def test_views_become_pages_that_show_them_again(user, learner, blobs, tmp_path, monkeypatch, longest_inside):
    monkeypatch.setattr(page_writer, "LONGEST_INSIDE", longest_inside)
    path, bench = tmp_path / "mine.toml", user.bench
    path.write_text('# Week 3\ntitle = "Mine"\n[scene]\nsample = "iris"\nseed = 5\n[[page]]\ntitle = "Old"\n')
    user.load(blobs)
    result = user.run(4)
    bench.naming.name_cluster(2, 'the "west"')
    add_page(user, path, "结果", "SSE is {sse}.\n\nIt's ''' \\ done.")
    assert user.notice == "Added page 2 to mine.toml."
    bench.centroid_edits.remove(0)
    user.settle()
    bench.selection.select_rows([4])
    bench.display.set(links=True)
    by_hand = bench.frame
    add_page(user, path, "By hand")

    user.answer("Discard")
    user.push(user.workspace.notices.action)
    user.settle()
    assert len(user.values) == 150
    learner.push(learner.panel.next)
    np.testing.assert_array_equal(user.values, blobs)
    np.testing.assert_array_equal(bench.frame.labels, result.labels)
    assert bench.frame.names == ("", "", 'the "west"', "")
    assert learner.text.endswith("\nIt's ''' \\ done.")
    learner.push(learner.panel.next)
    np.testing.assert_array_equal(bench.frame.centroids, by_hand.centroids)
    assert (bench.playback.cursor, bench.selection.rows.tolist(), bench.display.view.links) == (1, [4], True)
    written = path.read_text("utf-8")
    assert written.startswith("# Week 3\n") and written.endswith("table = 2\n")


def test_a_page_that_cannot_be_shown_is_not_written_and_its_words_are_kept(user, blobs, tmp_path):
    user.load(blobs)
    add_page(user, tmp_path / "mine.toml", "Too soon", "SSE is {sse}.")
    assert "needs a scene with a step" in user.notice
    assert not (tmp_path / "mine.toml").exists()
    kept = []
    user.answer(lambda dialog: (kept.append(dialog.text.toPlainText()), dialog.reject()))
    user.push(user.workspace.notices.action)
    assert kept == ["SSE is {sse}."]


def test_a_page_on_a_sample_opens_in_another_language(user, tmp_path):
    appearance().choose("language", "zh_CN")
    QApplication.processEvents()
    try:
        user.bench.open(samples()["iris"].loaded())
        first, *_, last = user.bench.document.state.matrix.features
        user.bench.display.set(axes=(first, last))
        add_page(user, tmp_path / "mine.toml", "Petals")
    finally:
        appearance().choose("language", "en")
    QApplication.processEvents()
    user.open(tmp_path / "mine.toml")
    assert 'sample = "iris"' in (tmp_path / "mine.toml").read_text("utf-8")
    assert user.canvas.plane.columns == (0, 3)
    assert user.canvas.plane.titles[0] != first


def test_a_page_on_a_picture_keeps_the_picture(user, tmp_path):
    pixels = np.random.default_rng(0).integers(256, size=(8, 8, 3), dtype=np.uint8)
    Image.fromarray(pixels).save(tmp_path / "photo.png")
    user.open(tmp_path / "photo.png")
    user.run(4)
    add_page(user, tmp_path / "mine.toml", "Four colours")
    user.command("new")
    user.open(tmp_path / "mine.toml")
    assert user.bench.document.dataset.bitmap.file == (tmp_path / "photo.png").read_bytes()
    assert user.bench.frame.k == 4
