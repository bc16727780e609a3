from dataclasses import replace

import numpy as np
import pytest
import xlsxwriter
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QDialog

from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset
from core.data.preparation.scaling import Scale
from core.data.reading import DELIMITERS, ENCODINGS, ReadOptions
from kmeans_gui.dialogs.reading.options_form import CHOICES
from kmeans_gui.dialogs.reading.preview import PreviewDialog
from kmeans_gui.dialogs.reading.preview_table import NAME_ROW, ROLE_ROW, ROLES
from kmeans_gui.model.document.source import Source

TEXT = "id,a,b,big,kind\n1,1,2,1000,u\n2,2,,9000,u\n3,oops,4,5000,v\n4,4,3,7000,v\n"
BLANK = ClusteringSpec.of(Dataset.from_points(np.empty((0, 2))))
Key = Qt.Key


class User:
    def __init__(self, qtbot, spec, source):
        self.qtbot, self.spec, self.source = qtbot, spec, source
        self.dialog = PreviewDialog(spec, source, None)
        qtbot.addWidget(self.dialog, before_close_func=QDialog.reject)
        with qtbot.waitActive(self.dialog):
            self.dialog.show()
            self.dialog.activateWindow()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.dialog._jobs.busy)

    def click_cell(self, row, column):
        head = self.dialog.table.head
        centre = head.visualRect(head.model().index(row, column)).center()
        self.qtbot.mouseClick(head.viewport(), Qt.MouseButton.LeftButton, pos=centre)

    def pick_role(self, role):
        menu = self.dialog.table.menu
        assert menu.isVisible()
        centre = menu.actionGeometry(menu.actions()[list(ROLES).index(role)]).center()
        self.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=centre)
        self.wait()

    def give_role(self, column, role):
        self.click_cell(ROLE_ROW, column)
        self.pick_role(role)

    def rename(self, column, name):
        self.click_cell(NAME_ROW, column)
        editor = self.dialog.table.head.focusWidget()
        self.qtbot.keyClick(editor, Key.Key_Delete)
        self.qtbot.keyClicks(editor, name)
        self.qtbot.keyClick(editor, Key.Key_Return)
        QApplication.processEvents()
        self.wait()

    def choose(self, box, text):
        index = box.findText(text)
        assert box.isVisible() and index >= 0
        while box.currentIndex() != index:
            self.qtbot.keyClick(box, Key.Key_Down if box.currentIndex() < index else Key.Key_Up)

    def accept(self):
        with self.qtbot.waitSignal(self.dialog.accepted):
            self.qtbot.mouseClick(self.dialog.ok, Qt.MouseButton.LeftButton)
        return self.dialog.spec

    def visible_choices(self):
        return [box.accessibleName() for box in self.dialog.findChildren(QComboBox) if box.isVisible()]


@pytest.fixture
def preview(qtbot):
    def opened(origin=TEXT, start=None, **changes):
        source = Source(origin).read(ReadOptions())
        return User(
            qtbot, replace(ClusteringSpec.of(source.reading.dataset), start=start).prepared(**changes), source
        )

    return opened


def test_every_option_of_the_reader_is_offered():
    assert set(CHOICES["encoding"][1]) == set(ENCODINGS)
    assert set(CHOICES["delimiter"][1]) == set(DELIMITERS)


def test_it_shows_the_reading_and_changes_nothing_unasked(preview):
    user = preview()
    dialog, rows = user.dialog, user.dialog.table.rows.model()
    assert dialog.form.choices["delimiter"].currentText() == "Auto: Comma"
    assert "2 rows with gaps left out" in dialog.summary.text()
    assert "Row 3, column “a”" in dialog.notes.toPlainText()
    assert rows.index(1, 2).data() == "gap"
    assert rows.index(2, 1).data(Qt.ItemDataRole.FontRole).strikeOut()
    assert rows.index(0, 1).data(Qt.ItemDataRole.BackgroundRole) is None
    assert user.accept() is user.spec and dialog.source is user.source


def test_other_features_decide_the_scale_again_and_drop_the_start(preview):
    user = preview(start=Start(rows=(0, 3)))
    user.give_role(3, "ignored")
    assert user.dialog.scale.currentText() == "Auto: unscaled"
    spec, before = user.accept(), user.spec
    assert (before.preparation.auto_scale, spec.preparation.auto_scale, spec.start) == (
        Scale.ZSCORE,
        Scale.NONE,
        None,
    )
    assert spec.dataset.keys is before.dataset.keys
    assert spec.dataset.columns[:3] == before.dataset.columns[:3]
    assert user.dialog.source is user.source


def test_a_new_name_keeps_the_start_and_the_scale(preview):
    user = preview(start=Start(rows=(0, 3)), auto_scale=Scale.NONE)
    user.rename(1, "<b>age")
    spec = user.accept()
    assert spec.dataset.columns[1].name == "<b>age"
    assert (spec.start, spec.preparation.auto_scale) == (user.spec.start, Scale.NONE)


@pytest.mark.parametrize(("name", "complaint"), [("b", "already called"), ("", "needs a name")])
def test_a_name_must_be_new_and_not_empty(preview, name, complaint):
    user = preview()
    user.rename(1, name)
    assert complaint in user.dialog.complaint.text()
    assert user.accept() is user.spec


def test_a_start_from_class_means_goes_with_the_class(preview):
    user = preview(start=Start(class_means=True))
    user.give_role(0, "class")
    spec = user.accept()
    assert (spec.dataset.class_column.name, spec.start) == ("id", None)


def test_the_keyboard_sets_several_roles_and_one_feature_must_remain(preview, qtbot):
    user = preview()
    head = user.dialog.table.head
    for key in (Key.Key_Down, Key.Key_Right):
        qtbot.keyClick(head, key)
    for _ in range(2):
        qtbot.keyClick(head, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(head, Key.Key_Space)
    for key in (Key.Key_Up, Key.Key_Return):
        qtbot.keyClick(user.dialog.table.menu, key)
    user.wait()
    assert [column.role for column in user.dialog.table.dataset.columns][1:4] == ["ignored"] * 3
    assert not user.dialog.ok.isEnabled() and "at least one" in user.dialog.complaint.text()


def test_text_of_many_levels_is_not_offered_as_a_feature(preview):
    user = preview("a,remark\n" + "".join(f"{at}.5,word{at}\n" for at in range(30)))
    user.click_cell(ROLE_ROW, 1)
    assert [action.isEnabled() for action in user.dialog.table.menu.actions()] == [False] + [True] * 4
    user.dialog.table.menu.close()


def test_ok_waits_for_the_last_choice(preview):
    user = preview()
    user.choose(user.dialog.gaps, "Fill with the median")
    user.choose(user.dialog.scale, "Range 0–1")
    spec = user.accept()
    assert (spec.preparation.fill_gaps, spec.preparation.scale, spec.dataset) == (
        True,
        Scale.RANGE,
        user.spec.dataset,
    )


def test_reading_again_keeps_chosen_names_and_roles(preview):
    user = preview("a\tb\tc\n1,234\t5\t1\n2,345\t6\t9\n")
    user.rename(0, "mass")
    user.give_role(2, "ignored")
    user.choose(user.dialog.form.choices["decimal"], "Comma (1,5)")
    mass, _ = user.accept().dataset.features
    assert (mass.name, mass.numbers.tolist()) == ("mass", [1.234, 2.345])
    assert user.dialog.source.options == ReadOptions(decimal=",")


def test_an_option_that_fails_can_be_taken_back(preview):
    user = preview()
    user.choose(user.dialog.form.choices["delimiter"], "Semicolon")
    user.wait()
    assert user.dialog.problem.isVisible() and not user.dialog.ok.isEnabled()
    user.choose(user.dialog.form.choices["delimiter"], user.dialog.form.choices["delimiter"].itemText(0))
    user.wait()
    assert user.accept() is user.spec and user.dialog.source is user.source


def test_cancel_keeps_what_was_given(preview, qtbot):
    user = preview()
    user.choose(user.dialog.form.choices["header"], "Data")
    qtbot.keyClick(user.dialog, Key.Key_Escape)
    assert user.dialog.spec is user.spec and not user.dialog._jobs.worker.isRunning()


def test_a_file_that_failed_is_read_with_options_set_by_hand(qtbot, tmp_path):
    path = tmp_path / "odd.csv"
    path.write_text("1,2\n3,4,5\n6,7\n8,9\n")
    user = User(qtbot, BLANK, Source(path))
    assert "Row 2 has 3 cells" in user.dialog.problem.text() and not user.dialog.ok.isEnabled()
    for _ in range(3):
        qtbot.keyClick(user.dialog.form.skip, Key.Key_Up)
    user.wait()
    assert user.accept().matrix().values.tolist() == [[6, 7], [8, 9]]


def test_a_workbook_offers_its_sheets_even_if_the_first_fails(qtbot, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet("sparse").write("XFD9", 1)
        book.add_worksheet("sound").write_column(0, 0, ["a", 1, 5])
    user = User(qtbot, BLANK, Source(tmp_path / "book.xlsx"))
    assert user.visible_choices() == [
        "Sheet",
        "Decimal mark",
        "Points are in",
        "First line",
        "Codes for gaps",
        "Gaps",
        "Scaling",
    ]
    user.choose(user.dialog.form.sheet, "sound")
    user.wait()
    assert user.accept().matrix().values.tolist() == [[1], [5]]


def test_without_a_source_only_clustering_options_show(qtbot):
    user = User(qtbot, ClusteringSpec.of(Dataset.from_points(np.eye(2))), None)
    assert user.visible_choices() == ["Gaps", "Scaling"]
    assert user.dialog.table.rows.model().index(0, 0).data() == "1.0"


def test_totals_come_back_on_request(preview):
    user = preview("who,a,b\np,1.5,20\nq,3.25,41\nr,5,66\n전체,9.75,127")
    user.choose(user.dialog.form.totals, "Keep them")
    assert (len(user.spec.dataset), len(user.accept().dataset)) == (3, 4)
    assert user.dialog.source.options == ReadOptions(keep_totals=True)


def test_codes_for_gaps_are_shown_and_can_be_typed_or_switched_off(preview):
    user = preview("a,b\n1.5,7\n2.5,-1\n9999,8\n3.5,9\n2,6")
    box = user.dialog.form.missing
    assert box.currentText() == "Auto: 9999"
    user.choose(box, "No codes")
    user.wait()
    assert "gaps" not in user.dialog.summary.text()
    for typed in ("nine", "9999, -1"):
        box.setFocus()
        box.lineEdit().selectAll()
        user.qtbot.keyClicks(box, typed)
        user.qtbot.keyClick(box, Key.Key_Tab)
        assert ("Give numbers" in user.dialog.complaint.text()) == (typed == "nine")
    assert len(user.accept().matrix()) == 3
    assert user.dialog.source.options == ReadOptions(missing=(9999, -1))


def test_a_table_with_points_in_its_columns_can_be_turned(preview):
    user = preview("point,A,B,C\nx,1,2,4\ny,5,3,9")
    user.choose(user.dialog.form.choices["transpose"], "The file's columns")
    assert user.accept().matrix().values.tolist() == [[1, 5], [2, 3], [4, 9]]
