"""Redraw docs/window.png: a simulated musician answers, and the real window shows the study."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QTimer

from semsort_gui import Study
from semsort_gui.model.categories import CategoryCounts
from semsort_gui.model.evidence import Evidence
from semsort_gui.simulation.raters import Manner, Rater
from semsort_gui.ui.application import prepare_application
from semsort_gui.ui.window import Launch, Window

PICTURE = Path(__file__).parent.parent / "docs" / "window.png"


def simulate_musician(path: Path) -> None:
    with Study.create(path) as study:
        index = study.model.index
        shared = CategoryCounts.of(Evidence(index, study.deck)).shared
        in_music = shared[:, index.categories.index("Music")] / shared.sum(axis=1)
        rater = Rater(study.deck, study.model.score(study.deck) + 0.3 * in_music, Manner(0.08))
        for _ in range(180):
            question = study.next_question()
            study.answer(question, rater(question))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder  # keeps this study out of the recent ones
        path = Path(folder, "A simulated musician.semsort")
        simulate_musician(path)
        application, window = prepare_application(), Window(Launch(path))

        def take() -> None:
            window.grab().save(str(PICTURE))
            window.close()

        window.worker.idle.connect(lambda: QTimer.singleShot(300, take))
        window.show()
        application.exec()
