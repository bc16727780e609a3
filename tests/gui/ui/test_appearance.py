import runpy
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from kmeans_gui.actions.pages import CENTRE_PAGES, SIDE_PAGES
from kmeans_gui.ui import theme
from kmeans_gui.ui.appearance import language_of

SCRIPT = runpy.run_path(Path(__file__).parents[3] / "scripts" / "translations.py")


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def rebuilt(user, command):
    old = user.workspace
    user.command(command)
    user.wait(lambda: user.workspace is not old)


@pytest.fixture(scope="module")
def sentences():
    return SCRIPT["sentences"]()


@pytest.mark.parametrize("language", SCRIPT["LANGUAGES"])
def test_every_sentence_is_translated_with_its_placeholders_and_compiled(qapp, sentences, language):
    written, compiled = SCRIPT["read"](language), QTranslator()
    assert compiled.load(str(SCRIPT["FOLDER"] / f"{language}.qm"))
    assert [text for text in sentences if not written.get(text)] == []
    assert set(written) == set(sentences)
    assert [text for text in sentences if placeholders(written[text]) != placeholders(text)] == []
    assert [text for text in sentences if compiled.translate("app", text) != written[text]] == []


@pytest.mark.parametrize(
    ("locale", "language"),
    [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "zh_TW"), ("zh_HK", "zh_TW"), ("de_DE", "en")],
)
def test_the_language_follows_the_system(locale, language):
    assert language_of(QLocale(locale)) == language


@pytest.mark.parametrize(
    ("language", "silhouette", "converged"), [("zh_CN", "轮廓系数", "收敛"), ("zh_TW", "輪廓係數", "收斂")]
)
def test_switching_language_keeps_the_work_and_translates_panels_narration_and_errors(
    user, blobs, tmp_path, language, silhouette, converged
):
    user.load(blobs)
    frame = user.run()
    rebuilt(user, f"language-{language}")
    assert user.canvas.picture.frame is frame
    assert user.workspace.silhouette.heading.text() == silhouette
    assert converged in user.narration
    user.open(tmp_path / "missing.tsv")
    assert "missing.tsv" in user.notice
    assert not user.notice.replace("missing.tsv", "").replace(str(tmp_path), "").isascii()


def test_theme_and_layout_are_remembered_and_the_layout_can_be_reset(user):
    user.workspace.page("table")
    rebuilt(user, "theme-dark")
    assert user.canvas.grab().toImage().pixelColor(200, 30).name() == theme.DARK.surface
    user.workspace.panes.save()
    other = user.window.open_another().workspace
    assert other.commands["theme-dark"].isChecked()
    assert other.shows_page("table")
    other.commands["reset-layout"].trigger()
    assert not other.shows_page("table")


def test_presentation_is_large_and_full_screen_and_driven_by_keys(user, blobs):
    user.load(blobs)
    small = user.canvas.picture.dot_radius, user.workspace.transport.narration.height()
    rebuilt(user, "present")
    assert user.window.isFullScreen()
    assert user.canvas.picture.dot_radius > small[0] * 1.4
    assert user.workspace.transport.narration.height() > small[1] * 1.3
    user.keys("]", "End")
    user.settle()
    assert user.bench.frame.k == 4
    user.keys("Esc", "Esc")
    user.wait(user.window.menuBar().isVisible)
    assert not user.window.isFullScreen()


def test_no_two_actions_share_a_key_and_each_has_a_tooltip(user):
    actions = [action for action in user.workspace.commands.values() if not action.menu()]
    keys = [key.toString(QKeySequence.SequenceFormat.PortableText) for a in actions for key in a.shortcuts()]
    assert sorted(keys) == sorted(set(keys) - {""})
    assert all(action.toolTip() for action in actions)


def test_controls_have_accessible_names_and_take_the_keyboard(user, blobs):
    user.load(blobs)
    user.run()
    for page in (*SIDE_PAGES, *CENTRE_PAGES):
        user.workspace.page(page.name)
    kinds = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QSlider)
    made_by_qt = (QAbstractSpinBox, QComboBox, QAbstractItemView, QTabBar)
    controls = [
        widget
        for widget in user.workspace.findChildren(QWidget)
        if isinstance(widget, kinds)
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), made_by_qt)
        and widget.window() is user.window
        and not widget.objectName().startswith("qt_")
        and not widget.isHidden()
    ]
    assert len(controls) > 30
    named = [c.accessibleName() or (isinstance(c, QAbstractButton) and c.text()) for c in controls]
    assert [control for control, name in zip(controls, named, strict=True) if not name] == []
    toolbar = user.workspace.toolbar  # its actions are all in the menus
    unreachable = [
        c for c in controls if not c.focusPolicy() & Qt.FocusPolicy.TabFocus and c.parent() is not toolbar
    ]
    assert unreachable == []
