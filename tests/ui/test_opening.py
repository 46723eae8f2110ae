import pytest
from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QFileOpenEvent

from semsort_gui.ui.opening import FileOpenings

PAIRS = [("tiger", "cat"), ("book", "paper"), ("king", "cabbage")]


@pytest.fixture
def model(new_study, answer_with, tmp_path):
    study = new_study(PAIRS)
    answer_with(study, lambda _: "first", 2)
    study.model.save(tmp_path / "Ann.semmodel")
    return tmp_path / "Ann.semmodel"


def compared(person):
    assert person.view.pages.name == "Compare"
    return [other.name for other in person.view.pages.currentWidget().roster.people]


def test_a_model_opens_on_the_compare_page_beside_the_last_study(launch, new_study, model):
    assert compared(launch(study=model)) == ["Ann"]
    launch(study=new_study(PAIRS).path).window.close()
    assert compared(launch(study=model)) == ["1", "Ann"]


def test_macos_names_files_in_events(launch, new_study, model):
    person, application, study = launch(stays_on_start_page=True), QObject(), new_study(PAIRS)
    FileOpenings(application, person.window)
    for path in (study.path, model):
        QCoreApplication.sendEvent(application, QFileOpenEvent(str(path)))
    person.wait()
    assert person.window.snapshot.path == study.path
    assert compared(person) == ["1", "Ann"]


def test_a_dropped_model_opens_on_the_compare_page(launch, new_study, model):
    person = launch(study=new_study(PAIRS).path)
    person.drop(model)
    assert compared(person) == ["1", "Ann"]
