import threading
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.study.exports import writing
from semsort_gui.tables.ratings import read_ratings

CONTROL_SHIFT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def person(launch, new_study, answer_with, wordsim, wordsim_rater):
    study = new_study(wordsim.pairs[10:40])
    answer_with(study, wordsim_rater, 15)
    return launch(study=study.path)


def open_dialog(person):
    person.press(Qt.Key.Key_X, CONTROL_SHIFT)
    return person.front


def test_every_export(person, choose, tmp_path):
    def export(name, choice, **picks):
        dialog = open_dialog(person)
        person.click(dialog.choices[choice])
        for control, text in picks.items():
            if control == "words":
                dialog.words.setText(text)
            elif control == "with_index":
                person.click(dialog.with_index)
            else:
                person.pick(getattr(dialog, control), text)
        assert person.sees(" shows ")
        choose(path := tmp_path / name)
        person.click("Export…")
        assert person.sees(f"{path}. " if choice != "answers" else str(path))
        return path

    person.window.choose_theme("dark")
    person.window.commands.compare_with(REFERENCE_RATINGS)
    person.wait()
    (tmp_path / "r.html").write_text("the save dialog has asked about this one")
    assert export("r.html", "report").read_text("utf-8").count("<img") == 3
    assert len(read_ratings(export("s.csv", "scores")).pairs) == 30
    assert len(export("a.csv", "answers").read_text("utf-8").splitlines()) == 16
    matrix = export("m.csv", "matrix", words="cat, ice cream,")
    assert matrix.read_text("utf-8-sig").startswith("relatedness,cat,ice cream\n")
    assert 3000 <= int(export("v.vec", "vectors", term_count="3,").read_bytes()[:4]) < 3060
    assert person.sees("Spearman of")
    with zipfile.ZipFile(export("m.semmodel", "model", with_index=True)) as archive:
        assert "index/postings.npy" in archive.namelist()
    picture = QImage(str(export("p.png", "plot", plot="Category")))
    assert (picture.width(), picture.pixelColor(5, 5).name()) == (1600, "#ffffff")
    drawing = export("p.svg", "plot", plot="Spearman", format="SVG").read_text("utf-8")
    assert "wordsim353.tsv" in drawing


def test_what_cannot_be_exported_says_why(person):
    dialog = open_dialog(person)
    person.pick(dialog.plot, "Spearman")
    assert person.sees("no ratings")
    assert not dialog.confirm.isEnabled()
    person.click(dialog.choices["scores"])
    assert dialog.confirm.isEnabled()


def test_answering_goes_on_during_an_export(person, choose, tmp_path, monkeypatch):
    started, may_end, write = threading.Event(), threading.Event(), writing.write

    def held_up(*arguments):
        started.set()
        may_end.wait(60)
        return write(*arguments)

    monkeypatch.setattr(writing, "write", held_up)
    choose(tmp_path / "r.html")
    open_dialog(person).confirm.click()
    person.until(started.is_set)
    person.window.answer("first")
    person.until(lambda: person.window.snapshot.answer_count == 16)
    may_end.set()
    assert person.sees("Saved")
    assert "15 answers about" in (tmp_path / "r.html").read_text("utf-8")


def test_a_failure_shows_in_the_window(person, choose, tmp_path):
    choose(tmp_path / "nowhere" / "r.html")
    open_dialog(person)
    person.click("Export…")
    assert person.sees("Cannot write")
