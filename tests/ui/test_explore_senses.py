from PySide6.QtTest import QTest


def test_a_sentence_chooses_the_sense_in_explore(launch):
    person = launch()
    page = person.view.pages.open("Explore")
    page.look_up("bank")
    person.wait()
    assert "tributary" not in page.neighbours.now.words
    QTest.keyClicks(page.sentence, "the bank of the river")
    person.wait()
    assert "tributary" in page.neighbours.now.words
