"""Exercises as the book does them, and their solutions."""

import numpy as np
import pytest
from PySide6.QtPrintSupport import QPrinter

from kmeans_gui.actions import homework


def stepped(user):
    user.command("step")
    user.settle()
    return user.narration


def written(user, text):
    page = user.workspace.page("worked")
    user.wait(lambda: text in page.sheet.toPlainText())
    return page


def test_manhattan_with_means_is_told_with_the_points_names(book):
    setup = book.workspace.setup
    assert setup.rows.text() == "A1, B1, C1" and not setup.fields["centre"].isVisible()
    book.pick(setup.distance, "manhattan")
    book.pick(setup.fields["centre"], "mean")
    assert setup.fields["centre"].isVisible()
    told = [stepped(book) for _ in range(4)]
    assert told[0] == "Start: the centroids are A1, B1, C1."
    assert "moved to the mean" in told[2] and "C2 switched" in told[3]
    assert book.run().centroid_values[0] == pytest.approx([11 / 3, 9])
    book.command("undo")
    assert setup.fields["centre"].currentData() == "auto"


def test_an_unknown_name_is_refused_and_keeps_the_start(book):
    book.type_into(book.workspace.setup.rows, "A1, Z9")
    assert "“Z9” is neither" in book.notice and book.bench.document.spec.start.rows == (0, 3, 6)


def test_pam_tells_each_swap_and_lists_every_swaps_cost(book):
    setup = book.workspace.setup
    book.pick(setup.algorithm, "pam")
    book.pick(setup.distance, "manhattan")
    told = [stepped(book) for _ in range(3)]
    assert told[0] == "Start: the medoids are A1, B1, C1."
    assert "makes A3 medoid 1 in place of A1. Total distance fell 35% to 15." in told[2]
    assert "15 (−8)" in written(book, "The best swap makes A3 a medoid in place of A1.").sheet.toPlainText()
    book.pick(setup.start, "own")
    assert book.bench.document.spec.start is None and "becomes medoid 1" in stepped(book)


def test_the_page_follows_its_choices_and_saves_and_prints_them(book, tmp_path, monkeypatch):
    page = written(book, "Run or step")
    book.push(page.run)
    written(book, "μ₂ = ((8 + 5 + 7 + 6 + 4) / 5, (4 + 8 + 5 + 4 + 9) / 5) = (6, 6)")
    book.type_into(page.decimals, "1")
    written(book, "(3.7, 9)")
    book.push(page.squared)
    written(book, "d²(A2, μ₁) = (2 − 2)² + (5 − 10)² = 25")
    book.answer(tmp_path / "solution.html")
    book.push(page.save)
    book.settle()
    assert "d²(A2, μ₁)" in (tmp_path / "solution.html").read_text("utf-8")

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "paper.pdf"))
    monkeypatch.setattr(homework, "ask_printer", lambda *_: printer)
    book.push(page.print)
    book.wait(lambda: book.notice == "Sent to the printer.")
    assert (tmp_path / "paper.pdf").read_bytes().count(b"/Type /Page\n") == 3


def test_a_long_solution_shows_the_step_at_hand(user):
    user.load(np.random.default_rng(0).normal(size=(150, 2)))
    user.pick(user.workspace.setup.algorithm, "lloyd")
    user.run()
    assert "Iteration 1" not in written(user, "Result").sheet.toPlainText()
    user.bench.runner.go_to(3)
    written(user, "Iteration 1")


def test_the_point_tab_and_the_table_of_iterations_know_the_names(book, tmp_path):
    book.run()
    page = book.workspace.page("point")
    book.type_into(page.row, "b2")
    assert (page.row.text(), page.values.text()) == ("5", "B2 (7, 5)")
    book.answer(tmp_path / "iterations.tsv")
    book.command("export-iterations")
    book.settle()
    assert "1\tassign\t5\tB2\t" in (tmp_path / "iterations.tsv").read_text("utf-8")
