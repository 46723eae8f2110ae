import multiprocessing
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QPlainTextEdit,
    QPushButton,
)

from semsort_gui import Study
from semsort_gui.ui.application import open_window, prepare_application
from semsort_gui.ui.window import Launch
from semsort_gui.vocabulary import Question

PATIENCE_MS = 60_000
MUSIC = [("play", "guitar"), ("pitch", "tone"), ("record", "album"), ("band", "jazz")]
SPORTS = [("play", "football"), ("pitch", "baseball"), ("record", "athlete"), ("club", "golf")]


def cells(table, column):
    """The texts of a column, given by its place or its heading."""
    rows = table.model()
    if isinstance(column, str):
        column = [each.heading for each in rows.columns].index(column)
    return [rows.index(row, column).data() for row in range(rows.rowCount())]


def offered(tabs):
    return [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)]


class Person:
    """Uses a real window through keys and clicks, and waits for it to settle."""

    def __init__(self, qtbot, launch):
        self.qtbot, self.window = qtbot, open_window(launch)
        self.view = self.window.view
        self.window.show()
        self.wait()

    def wait_for_question(self):
        while self.window.worker.is_busy:
            self.qtbot.waitSignal(self.window.worker.idle, timeout=PATIENCE_MS).wait()

    def wait(self):
        self.wait_for_question()
        window = self.window
        self.until(lambda: not (window.scout.is_busy or window.writer.is_busy or window.is_drawing))
        self.front.activateWindow()
        self.until(self.front.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    @property
    def front(self):
        """The dialog on top, or else the window."""
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.front, key, modifier)
        self.wait()

    def turn_to(self, name):
        page = self.view.pages.open(name)
        self.wait()
        assert self.view.pages.name == name
        return page

    def type_in(self, field, text, *keys):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        self.until(lambda: not self.window.scout.is_busy)
        for key in keys:
            popup = getattr(field, "popup", None)
            QTest.keyClick(popup if popup and popup.isVisible() else field, key)
        self.wait()

    def button(self, text):
        buttons = self.front.findChildren(QPushButton)
        return next((b for b in buttons if b.text() == text and b.isVisible()), None)

    def click(self, button):
        if isinstance(text := button, str):
            self.until(lambda: self.button(text))
            button = self.button(text)
        # A button that has just appeared has no size until its row is laid out.
        self.until(lambda: button.hitButton(button.rect().center()))
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def pick(self, choices, text):
        choices.setCurrentIndex(choices.findText(text, Qt.MatchFlag.MatchStartsWith))

    def paste(self, editor, text):
        QApplication.clipboard().setText(text)
        editor.selectAll()
        editor.paste()
        QApplication.clipboard().clear()

    def drop(self, *paths, on=None):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        target = on or self.front
        for kind in (QDragEnterEvent, QDropEvent):
            QCoreApplication.sendEvent(target, kind(QPointF(5, 5), *how))
        self.wait()

    def sees(self, text):
        def is_shown():
            shown = [w.text() for w in self.front.findChildren(QLabel) if w.isVisible()]
            shown += [
                w.toPlainText() for w in self.front.findChildren(QPlainTextEdit) if w.isVisible()
            ]
            assert text in "\n".join(shown)

        self.qtbot.waitUntil(is_shown, timeout=PATIENCE_MS // 4)
        return True

    @property
    def cards(self):
        assert self.view.answer.questions.is_asking
        return self.view.answer.questions.first.pair, self.view.answer.questions.second.pair

    def stored_choices(self):
        with Study.open(self.window.snapshot.path) as study:
            return [answer.choice for answer in study.answers]


@pytest.fixture
def launch(qtbot):
    prepare_application()
    people = []

    def start(stays_on_start_page=False, **options):
        people.append(Person(qtbot, Launch(**options)))
        if people[-1].view.pages.name == "Start" and not stays_on_start_page:
            people[-1].click(people[-1].view.pages.currentWidget().outlook)
        return people[-1]

    yield start
    for person in people:
        person.window.close()
        person.window.deleteLater()
    assert not [thread for thread in threading.enumerate() if "semsort" in thread.name]
    assert not multiprocessing.active_children()


@pytest.fixture
def choose(monkeypatch):
    def answer_file_dialogs_with(path):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))

    return answer_file_dialogs_with


@pytest.fixture
def turn_to(launch):
    def open_study_at(name, study):
        study.close()
        person = launch(study=study.path)
        return person, person.turn_to(name)

    return open_study_at


@pytest.fixture
def musician(new_study):
    study = new_study([*MUSIC, *SPORTS, ("zzzq", "play")])
    for liked in MUSIC:
        for other in SPORTS:
            study.answer(Question(liked, other), "first")
    return study
