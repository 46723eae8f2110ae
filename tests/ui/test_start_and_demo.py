import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from semsort_gui import Study
from semsort_gui.locations import READY_DECKS

Key = Qt.Key


@pytest.fixture
def newcomer(launch):
    return launch(stays_on_start_page=True)


def test_the_first_launch_offers_ways_in_and_enter_takes_the_first(newcomer, launch):
    assert newcomer.sees("Find my outlook")
    assert newcomer.window.snapshot is None
    QTest.keyClick(newcomer.view.pages.currentWidget(), Key.Key_Return)
    newcomer.wait()
    newcomer.press(Key.Key_Left)
    assert newcomer.stored_choices() == ["first"]
    assert launch(stays_on_start_page=True).cards == newcomer.cards


def test_every_ready_deck_is_known_to_the_starter_and_comes_back_as_recent(newcomer):
    paths = []
    for deck in sorted(READY_DECKS.glob("*.csv")):
        newcomer.view.pages.open("Start")
        newcomer.click(deck.stem)
        paths.append(newcomer.window.snapshot.path)
        with Study.open(paths[-1]) as study:
            assert len(study.deck) >= 45
            assert study.unknown_terms == []
    assert len(paths) == 5
    newcomer.view.pages.open("Start")
    newcomer.press(Key.Key_Left)
    assert newcomer.stored_choices() == []
    newcomer.click(paths[-2].stem)
    assert newcomer.window.snapshot.path == paths[-2]


@pytest.mark.parametrize("way", ["own_list", "neighbours"])
def test_the_other_ways_open_the_dialog_at_their_place(newcomer, way):
    newcomer.click(getattr(newcomer.view.pages.currentWidget(), way))
    assert getattr(newcomer.front, way).isChecked()


def test_the_demo_finds_both_fields_and_can_be_taken_over(newcomer, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 1)
    start = newcomer.view.pages.currentWidget()
    QTest.mouseClick(start.demo, Qt.MouseButton.LeftButton)
    demo = newcomer.view.pages.currentWidget()
    newcomer.pick(demo.speed, "Fast")
    newcomer.until(lambda: demo.portraits)
    newcomer.click("Pause")
    assert demo.portraits[0].simulated < 100
    newcomer.click("Play")
    newcomer.until(lambda: not demo.is_playing)
    newcomer.wait()
    assert newcomer.sees("100 simulated answers")
    assert [person.shifts[0].category for person in demo.people] == ["Music", "Sports"]
    musician, fan = (set(shown.words) for shown in demo.words[0].lists)
    assert "instrument" in musician - fan
    assert "team" in fan - musician

    newcomer.click(demo.people[1].take_over)
    assert newcomer.sees("You answer for the sports fan")
    asked = demo.questions.first.pair
    newcomer.click(demo.questions.first)
    assert newcomer.sees(
        f"100 simulated answers and 1 of yours. Faint bars may be chance.\nChose {asked[0]}"
    )
    assert [portrait.given for portrait in demo.portraits] == [0, 1]


def test_pages_built_ahead_stay_idle_until_opened(launch):
    person = launch()
    pages = person.view.pages
    pages.prepare()
    person.until(lambda: pages.count() == pages.tabs.count())
    assert not pages.widget(pages.count() - 1).is_playing
    person.press(Key.Key_Left)
    assert person.stored_choices() == ["first"]

    person.view.answer.shifts.chosen.emit("Music")
    person.wait()
    assert pages.name == "Shifts"
    assert person.sees("Music")


def test_a_demo_that_fails_stops_and_says_so(newcomer, monkeypatch):
    monkeypatch.setattr("semsort_gui.simulation.demo.Demo", lambda seed: 1 / 0)
    demo = newcomer.turn_to("Demo")
    assert newcomer.sees("ZeroDivisionError") and newcomer.sees("The demo has stopped")
    assert not demo.is_playing
