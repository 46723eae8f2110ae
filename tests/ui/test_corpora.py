import shutil

from PySide6.QtCore import Qt

from semsort_gui import open_index
from semsort_gui.corpus.known_indexes import known_indexes, own_folder
from semsort_gui.locations import REFERENCE_RATINGS


def rows(person):
    table = person.front.table
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in (0, 1, 3, 4)] for item in items]


def select(person, row):
    person.front.table.setCurrentItem(person.front.table.topLevelItem(row))


def test_an_index_from_elsewhere_is_taken_off_added_and_studied(launch, example, choose, tmp_path):
    person = launch(pairs=REFERENCE_RATINGS)
    person.press(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    starter, mine = rows(person)
    assert (starter[0], mine[:3]) == ("Starter", ["mine", "8", "English"])
    assert "Music" in mine[3]
    assert not person.front.remove.isEnabled()
    select(person, 1)
    person.click("Remove…")
    person.click("Take Off")
    assert rows(person) == [starter]

    choose(tmp_path)
    person.click("Add Index Folder…")
    assert person.sees("There is no index at") and person.sees("Give an index's folder")
    choose(example.folder)
    person.click("Add Index Folder…")
    assert rows(person) == [starter, mine]
    person.click("Start a Study…")
    assert person.front.corpus.folder == example.folder


def test_an_own_corpus_is_deleted_only_after_a_warning(launch, example):
    folder = shutil.copytree(example.folder, own_folder() / "mine")
    shutil.rmtree(example.folder)
    open_index(folder)
    person = launch(pairs=REFERENCE_RATINGS)
    person.press(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    select(person, 1)
    person.click("Remove…")
    assert person.sees("Studies and models made on it need it")
    person.click("Keep")
    assert folder.exists()
    person.click("Remove…")
    person.click("Delete")
    assert list(own_folder().iterdir()) == []
    assert len(rows(person)) == 1


def test_the_open_studys_corpus_is_not_removed(launch, example):
    person = launch(index=example.folder, pairs=REFERENCE_RATINGS)
    person.press(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    select(person, 1)
    person.click("Remove…")
    assert person.sees("The open study uses “mine”")
    assert person.button("Take Off") is None


def test_missing_and_damaged_indexes_are_left_off_the_list(index_of):
    gone, damaged, sound = (index_of(f"word other{n}", "word") for n in range(3))
    shutil.rmtree(gone.folder)
    (damaged.folder / "index.json").write_text("[]")
    assert [index.folder for index in known_indexes()[1:]] == [sound.folder]
