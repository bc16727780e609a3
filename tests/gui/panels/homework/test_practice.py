from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.homework.exercises import ExercisePlan, exercises


def practising(user):
    user.command("practise")
    return user.workspace.page("practice")


def test_a_student_is_corrected_and_gets_to_the_end(book):
    page, said = practising(book), lambda: page.feedback.toPlainText()
    book.activate()
    QTest.keyClicks(page.answers, "1312223")
    QTest.keyClick(page.answers, Qt.Key.Key_Return)
    assert "1 answer is not right yet. 1 point has no cluster yet." in said()
    assert "d(A3, μ₂) = √((8 − 5)² + (4 − 8)²) = 5" in said()
    for place in ((8, 4), (4, 9), (4, 9)):
        book.click(place, plot=page.plot)
    book.push(page.check)
    assert page.task.text() == "Iteration 1: move each centroid to the mean of its points"

    for cluster, text in enumerate(("(2, 10)", "6, 5", "3/2，3.5")):
        book.type_into(page.answers.fields[cluster], text)
    assert "(4 + 8 + 5 + 4 + 9) / 5) = (6, 6)" in said() and "μ₃" not in said()
    viewport = page.plot.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=book.spot((6, 5), page.plot))
    QTest.mouseMove(viewport, book.spot((6.1, 5.9), page.plot))
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=book.spot((6.1, 5.9), page.plot))
    book.push(page.check)
    assert page.task.text().startswith("Iteration 2: assign") and "μ₂ = (6, 6)" in page.given.text()

    for _ in range(5):
        book.push(page.reveal)
        book.push(page.check)
    assert page.task.text() == "Finished: no point switched cluster."
    assert "SSE is 14.333. You made 2 mistakes" in said()


def test_practice_follows_the_work(book, blobs):
    page = practising(book)
    book.wait(lambda: not book.workspace.transport.isVisible())
    book.type_into(book.workspace.setup.rows, "A2, A3")
    book.wait(lambda: "μ₁ = (2, 5)" in page.given.text())
    assert page.answers.columnCount() == 3
    book.load([*blobs, *blobs + 1])
    book.wait(lambda: not page.isVisible() and book.workspace.transport.isVisible())
    book.command("practise")
    assert "limited to 150 points" in book.notice


def test_an_exercise_opens_in_practice_as_it_is_on_the_sheets(user, tmp_path):
    def fill(dialog):
        dialog.seed.setValue(5)
        dialog.count.setValue(2)
        dialog.accept()

    user.answer(fill)
    user.command("exercise")
    user.wait(lambda: user.workspace.panes.shows("practice"))
    wanted = exercises(ExercisePlan(count=30, seed=5))[1]
    assert user.values.tolist() == wanted.matrix().values.tolist()

    user.answer(fill, tmp_path / "q.html", tmp_path / "a.html")
    user.command("exercise-sheets")
    user.settle()
    assert (tmp_path / "q.html").read_text("utf-8").count("<img") == 2
    assert "Seed 5" in (tmp_path / "a.html").read_text("utf-8")
