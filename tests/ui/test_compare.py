import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from semsort_gui import Study, compare, load_model
from semsort_gui.simulation.raters import Rater
from semsort_gui.ui.pages.compare.results import TABS
from tests.ui.conftest import cells


@pytest.fixture
def study_of(tmp_path, wordsim, answer_with):
    def make(name, sign=1, index=None):
        path, pairs = tmp_path / f"{name}.semsort", wordsim.pairs[5:45]
        with Study.create(path, index, pairs, strategy="random") as study:
            answer_with(study, Rater(pairs, sign * wordsim.scores[5:45]), 12)
        return path

    return make


def click_tab(page, name):
    tabs = page.results.tabs
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(TABS.index(name)).center())


def names(page):
    return [row.name.text() for row in page.people.rows if row.isVisible()]


def test_two_people_get_a_sentence_that_follows_the_open_study(launch, study_of, choose):
    ann, ben = study_of("Ann"), study_of("<b>Ben", -1)
    before, person = ben.read_bytes(), launch(study=ann)
    page = person.turn_to("Compare")
    assert person.sees("to compare with “Ann”")
    choose(ben)
    person.click("Add People…")
    expected = compare([ann, ben])
    assert person.sees(f"Ann and <b>Ben agree at {expected.agreements[0].spearman:.2f}")
    assert person.sees("Untrained, they would agree at 1.00") and person.sees("of the 12 questions")
    table = page.results.disagreements.table
    assert table.isVisible() and cells(table, 0)[0] == " – ".join(expected.disagreements()[0].pair)
    assert "&lt;b&gt;Ben" in page.people.rows[1].toolTip()

    person.view.pages.open("Answer")
    person.press(Qt.Key.Key_Backspace)
    person.turn_to("Compare")
    assert person.sees("11 answers · open study") and person.sees("of the 11 questions")

    person.click(page.people.rows[0].remove)
    assert names(page) == ["<b>Ben"] and page.invitation.isVisible()
    person.click("Add Open Study")
    person.click(page.people.rows[1].remove)
    assert names(page) == ["Ann"] and ben.read_bytes() == before


def test_many_compare_side_by_side_without_a_study(launch, study_of, table, tmp_path):
    ann, ben = study_of("Ann"), study_of("Ben", -1)
    with Study.open(ben) as study:
        study.model.save(tmp_path / "Ben.semmodel")
        nearest = [word for word, _ in study.model.related("play")]
    person = launch(study=tmp_path / "none.semsort")
    page = person.turn_to("Compare")
    assert person.sees("two or more people")
    person.drop(ann, ben, ann, tmp_path / "Ben.semmodel", table("sun\nmoon\nstar"), on=page)
    assert names(page) == ["Ann", "Ben", "Ben (2)"] and person.sees("holds words, not answers")
    results = page.results
    assert [cells(results.agreement.table, c)[2] for c in (0, 1, 2)] == ["Ben", "Ben (2)", "1.00"]

    click_tab(page, "Disagreements")
    results.disagreements.table.selectRow(3)
    QTest.keyClick(results.disagreements.table, Qt.Key.Key_Return)
    neighbours = results.neighbours
    assert neighbours.isVisible()
    assert cells(results.disagreements.table, 0)[3].startswith(neighbours.term.text())
    neighbours.term.clear()
    QTest.keyClicks(neighbours.term, "play")
    person.until(lambda: neighbours.lists and neighbours.lists[1] == nearest)
    dotted = [[text.endswith("•") for text in cells(neighbours.table, c)] for c in (0, 1)]
    assert any(dotted[0]) and not any(dotted[1])
    word = neighbours.table.visualRect(neighbours.table.model().index(0, 1)).center()
    QTest.mouseClick(neighbours.table.viewport(), Qt.MouseButton.LeftButton, pos=word)
    QTest.keyClicks(neighbours.term, "qx")
    assert person.sees(f"Not in the corpus: “{nearest[0]}qx”")

    click_tab(page, "Shifts")
    assert results.shifts.isVisible() and list(results.shifts.grid.columns) == names(page)
    assert not results.shifts.grab().isNull()


def test_a_lost_index_can_be_located_and_its_shifts_stay_apart(launch, study_of, example, choose):
    ben = study_of("Ben", index=example)
    moved = example.folder.rename(example.folder.with_name("moved"))
    person = launch(study=study_of("Ann"))
    page = person.turn_to("Compare")
    person.drop(ben, on=page)
    assert person.sees("needs the index “mine”") and names(page) == ["Ann"]
    assert "--index" not in person.view.notes.text.text()
    choose(moved)
    person.click("Locate Index…")
    click_tab(page, "Shifts")
    assert names(page) == ["Ann", "Ben"] and person.sees("Not shown: Ben. Another corpus")


def test_merging_saves_a_model_or_opens_a_study(launch, study_of, starter, choose, tmp_path):
    ben, model = study_of("Ben", -1), tmp_path / "Cy.semmodel"
    with Study.open(ben) as study:
        study.model.save(model)
    person = launch(study=study_of("Ann"))
    page = person.turn_to("Compare")
    person.drop(model, on=page)
    person.click("Merge into a Group…")
    assert person.sees("needs the answers of two") and person.sees("A model holds no answers")

    person.drop(ben, on=page)
    person.click("Merge into a Group…")
    assert person.sees("24 answers of 2 people") and person.sees("Every answer counts the same")
    assert person.sees("Left out: Cy")
    assert cells(person.front.table, 1)[1] == "12 answers (50%)"
    choose(tmp_path / "Group.semmodel")
    person.click("Save as Model…")
    assert person.sees("Saved") and load_model(tmp_path / "Group.semmodel").asked_pairs

    person.click("Merge into a Group…")
    choose(ben)
    person.click("Open as Study…")
    assert person.sees("already exists")
    choose(tmp_path / "Group.semsort")
    person.click("Open as Study…")
    assert person.sees("24 imported")
    person.turn_to("Compare")
    person.until(lambda: names(page) == ["Group", "Cy", "Ben", "Ann"])
