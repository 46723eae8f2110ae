"""The menu bar. Every command is in it, with its keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.ui.pages.stack import NAMES, ONLY_FOR_WORDS
from semsort_gui.ui.widgets import Command, literal

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._answering: list[QAction] = []
        self._needing_study: list[QAction] = []
        self._for_researchers: list[QAction] = []
        self._for_words: list[QAction] = []
        self._fill_file(window.menuBar().addMenu("&File"))
        self._fill_corpus(window.menuBar().addMenu("&Corpus"))
        self._fill_answer(window.menuBar().addMenu("&Answer"))
        self._fill_view(window.menuBar().addMenu("&View"))

    def suit(self, snapshot: "Snapshot | None", page: str) -> None:
        for action in self._needing_study:
            action.setEnabled(snapshot is not None)
        # A hidden action's keys do nothing either.
        for action in self._for_researchers:
            action.setVisible(not (snapshot and snapshot.hides_results))
        for action in self._for_words:
            action.setEnabled(bool(snapshot and not snapshot.state.description.is_of_sentences))
        # On other pages the arrow keys and letters belong to tables and fields.
        for action in self._answering:
            action.setEnabled(snapshot is not None and page == "Answer")
        shows_answers = page in ("Answer", "History")
        self._undo.setEnabled(bool(shows_answers and snapshot and snapshot.can_undo))
        self._redo.setEnabled(bool(shows_answers and snapshot and snapshot.can_redo))
        undo_keys = ("Backspace", "Ctrl+Z") if page == "Answer" else ("Ctrl+Z",)
        self._undo.setShortcuts(_keys(*undo_keys))

    def _fill_file(self, menu: QMenu) -> None:
        window, commands = self._window, self._window.commands
        _add(menu, "&New Study…", commands.new_study, "Ctrl+N")
        _add(menu, "&Open…", commands.choose_study, "Ctrl+O")
        recent = menu.addMenu("Open &Recent")
        recent.aboutToShow.connect(lambda: _list_recent(recent, window))
        _add(menu, "Open as Resear&cher…", partial(commands.choose_study, in_full=True))
        self._needing_study.append(_add(menu, "Save &As…", commands.save_as, "Ctrl+Shift+S"))
        self._about_results(
            _add(menu, "&Hand Out to Participants…", commands.hand_out),
            menu.addSeparator(),
            _add(menu, "&Export Model", commands.export_model, "Ctrl+E"),
            _add(menu, "Export &Model As…", commands.export_model_as, "Ctrl+Shift+E"),
            _add(menu, "Export Ans&wers…", commands.export_answers),
            _add(menu, "E&xport Other…", commands.export_other, "Ctrl+Shift+X"),
        )
        menu.addSeparator()
        _add(menu, "&Quit", window.close, "Ctrl+Q")

    def _fill_corpus(self, menu: QMenu) -> None:
        window = self._window
        self._for_researchers += [
            menu.menuAction(),
            _add(menu, "&New Corpus…", window.corpora.new_corpus, "Ctrl+Shift+N"),
            _add(menu, "&Corpora…", window.corpora.show_list, "Ctrl+L"),
        ]
        self._about_results(
            _add(menu, "&Move Study to Another Corpus…", window.commands.move_study)
        )

    def _fill_answer(self, menu: QMenu) -> None:
        window = self._window
        self._answering += [
            _add(menu, "&Left Pair", partial(window.answer, "first"), "Left"),
            _add(menu, "&Right Pair", partial(window.answer, "second"), "Right"),
            _add(menu, "&About the Same", partial(window.answer, "tie"), "Down", "="),
            _add(menu, "&Skip", partial(window.answer, "skip"), "S"),
        ]
        menu.addSeparator()
        self._undo = _add(menu, "&Undo", window.undo)
        self._redo = _add(menu, "Re&do", window.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._about_results(
            menu.addSeparator(),
            _add(menu, "&Question Settings…", window.commands.set_up_questions),
        )

    def _fill_view(self, menu: QMenu) -> None:
        window, compare = self._window, self._window.commands.compare_with
        pages = {
            name: _add(menu, name, partial(window.view.pages.open, name), f"Ctrl+{number}")
            for number, name in enumerate(NAMES, 1)
        }
        self._for_researchers += pages.values()
        self._about_results(
            menu.addSeparator(),
            _add(menu, "Compare with &Ratings…", window.commands.choose_ratings, "Ctrl+R"),
            wordsim := _add(menu, "Compare with &WordSim353", partial(compare, REFERENCE_RATINGS)),
            _add(menu, "Stop &Comparing", partial(compare, None)),
            menu.addSeparator(),
        )
        self._for_words += [wordsim, *(pages[name] for name in ONLY_FOR_WORDS)]
        _add(menu, "Dismiss &Message", window.view.dismiss_message, "Esc")
        menu.addSeparator()
        themes = QActionGroup(menu)
        for name in ("system", "light", "dark"):
            action = _add(menu, f"&{name.title()} Theme", partial(window.choose_theme, name))
            action.setCheckable(True)
            action.setChecked(name == window.settings.theme)
            themes.addAction(action)

    def _about_results(self, *actions: QAction) -> None:
        self._needing_study += actions
        self._for_researchers += actions


def _keys(*keys: str) -> list[QKeySequence]:
    return [QKeySequence(key) for key in keys]


def _add(menu: QMenu, text: str, command: Command, *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts(_keys(*keys))
    # A key held down must answer once.
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: command())
    return action


def _list_recent(menu: QMenu, window: "Window") -> None:
    menu.clear()
    for path in window.settings.recent_studies():
        text = literal(f"{path.stem}  —  {path.parent}")
        _add(menu, text, partial(window.commands.open_study, path))
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)
