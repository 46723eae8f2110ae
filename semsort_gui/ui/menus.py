"""The menu bar. Every command is in it, with its keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.ui.pages.stack import NAMES

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


def build_menus(window: "Window") -> tuple[list[QAction], list[QAction]]:
    """Returns the actions that need an open study, and those that need its question in sight."""
    bar, commands = window.menuBar(), window.commands
    file, corpus, answer, view = map(bar.addMenu, ["&File", "&Corpus", "&Answer", "&View"])
    _add(corpus, "&New Corpus…", window.corpora.new_corpus, "Ctrl+Shift+N")
    _add(corpus, "&Corpora…", window.corpora.show_list, "Ctrl+L")
    _add(file, "&New Study…", commands.new_study, "Ctrl+N")
    _add(file, "&Open…", commands.choose_study, "Ctrl+O")
    recent = file.addMenu("Open &Recent")
    recent.aboutToShow.connect(lambda: _list_recent(recent, window))
    for number, name in enumerate(NAMES, 1):
        _add(view, name, partial(window.view.pages.open, name), f"Ctrl+{number}")
    view.addSeparator()
    needing_study = [
        _add(file, "Save &As…", commands.save_as, "Ctrl+Shift+S"),
        file.addSeparator(),
        _add(file, "&Export Model", commands.export_model, "Ctrl+E"),
        _add(file, "Export &Model As…", commands.export_model_as, "Ctrl+Shift+E"),
        _add(file, "Export Ans&wers…", commands.export_answers),
        _add(file, "E&xport Other…", commands.export_other, "Ctrl+Shift+X"),
        _add(corpus, "&Move Study to Another Corpus…", commands.move_study),
        _add(view, "Compare with &Ratings…", commands.choose_ratings, "Ctrl+R"),
        _add(view, "Compare with &WordSim353", partial(commands.compare_with, REFERENCE_RATINGS)),
        _add(view, "Stop &Comparing", partial(commands.compare_with, None)),
    ]
    answering = [
        _add(answer, "&Left Pair", partial(window.answer, "first"), "Left"),
        _add(answer, "&Right Pair", partial(window.answer, "second"), "Right"),
        _add(answer, "&About the Same", partial(window.answer, "tie"), "Down", "="),
        _add(answer, "&Skip", partial(window.answer, "skip"), "S"),
        answer.addSeparator(),
        _add(answer, "&Undo", window.undo, "Backspace", "Ctrl+Z"),
    ]
    file.addSeparator()
    _add(file, "&Quit", window.close, "Ctrl+Q")
    view.addSeparator()
    _add(view, "Dismiss &Message", window.view.dismiss_message, "Esc")
    view.addSeparator()
    themes = QActionGroup(view)
    for name in ("system", "light", "dark"):
        action = _add(view, f"&{name.title()} Theme", partial(window.choose_theme, name))
        action.setCheckable(True)
        action.setChecked(name == window.settings.theme)
        themes.addAction(action)
    return needing_study, answering


def _add(menu: QMenu, text: str, command: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    # A key held down must answer once.
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: command())
    return action


def _list_recent(menu: QMenu, window: "Window") -> None:
    menu.clear()
    for path in window.settings.recent_studies():
        text = f"{path.stem}  —  {path.parent}".replace("&", "&&")
        _add(menu, text, partial(window.commands.open_study, path))
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)
