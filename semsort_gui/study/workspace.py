"""The study that a window has open, and everything the window can ask of it."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from semsort_gui.corpus.index import open_index
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import explaining, unused_path
from semsort_gui.locations import USER_DIRS
from semsort_gui.model import model_file
from semsort_gui.study import log
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.study import Study
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import read_ratings
from semsort_gui.vocabulary import Choice, Question


@dataclass(frozen=True)
class Reply:
    snapshot: Snapshot | None = None
    message: str = ""
    written: Path | None = None


class Workspace:
    """If a request fails, the study that was open stays open."""

    def __init__(self) -> None:
        self._study: Study | None = None
        self._ratings: RatingsCurve | None = None

    @property
    def study(self) -> Study:
        if self._study is None:
            raise SemsortError("No study is open. Open one, or start a new one.")
        return self._study

    def start(
        self,
        seed: int,
        path: Path | None = None,
        index_folder: Path | None = None,
        pairs_table: Path | None = None,
        around: str | None = None,
    ) -> Reply:
        table = read_table(pairs_table) if pairs_table else None
        pairs, remark = (table.pairs(), table.remark) if table else (None, "")
        index = open_index(index_folder)
        if path is None:
            folder = _own_folder()
            with explaining("create", folder):
                folder.mkdir(parents=True, exist_ok=True)
            subject = pairs_table.stem if pairs_table else around or "My outlook"
            name = "".join(c for c in subject if c.isalnum() or c in " -_")[:60]
            path = unused_path(folder, f"{name} {date.today()}".strip(), log.SUFFIX)
        return self._adopt(Study.create(path, index, pairs, seed, around=around), remark)

    def open(self, path: Path, index_folder: Path | None = None) -> Reply:
        return self._adopt(Study.open(path, index_folder))

    def resume(self, path: Path, seed: int, index_folder: Path | None) -> Reply:
        """Open the last study, or start another if that one is for a different index."""
        index = index_folder and open_index(index_folder)
        try:
            return self._adopt(Study.open(path, index))
        except MissingIndexError:
            if index is None:
                raise
            return self.start(seed, index_folder=index_folder)

    def answer(self, question: Question, choice: Choice, response_seconds: float) -> Reply:
        self.study.answer(question, choice, response_seconds)
        return self.refresh()

    def undo(self) -> Reply:
        self.study.undo()
        return self.refresh()

    def refresh(self, message: str = "") -> Reply:
        return Reply(Snapshot.of(self.study, self._ratings), message)

    def save_as(self, path: Path) -> Reply:
        """The person has agreed to replace whatever study is there."""
        self.study.save_as(path, replace=True)
        return Reply(self.refresh().snapshot, f"Answers now go to {path}.", path)

    def compare_with(self, ratings_table: Path | None) -> Reply:
        if ratings_table is None:
            self._ratings = None
            return self.refresh()
        ratings = read_ratings(ratings_table)
        self._ratings = RatingsCurve(self.study.loop, ratings)
        return self.refresh(
            f"Comparing with {len(ratings.pairs):,} ratings, from {ratings.source}."
        )

    def export_model(self, path: Path | None = None) -> Reply:
        """By default beside the study, unless that is hidden away; never over an earlier file."""
        if path is None:
            folder = self.study.path.resolve().parent
            if folder == _own_folder().resolve():
                documents = USER_DIRS.user_documents_path
                folder = documents if documents.is_dir() else Path.home()
            path = unused_path(folder, self.study.path.stem, model_file.SUFFIX)
        self.study.model.save(path)
        return Reply(None, f"Saved {path}. {self.study.model.disclosure()}", path)

    def export_answers(self, path: Path, of_study: Path | None = None) -> Reply:
        """`of_study` need not be the open one, nor have its index."""
        with Study.open(of_study or self.study.path) as study:
            study.export_answers(path)
            return Reply(None, f"Saved {len(study.answers):,} answers to {path}.", path)

    def close(self) -> None:
        if self._study:
            self._study.close()

    def _adopt(self, study: Study, message: str = "") -> Reply:
        try:
            study.loop.warm_up()
            ratings = self._ratings and RatingsCurve(study.loop, self._ratings.ratings)
            snapshot = Snapshot.of(study, ratings)
            if unknown := study.unknown_terms:
                described = describe_unknown(study.loop.index, unknown)
                message += f" {described} Those pairs stay, and are sorted by your answers alone."
        except BaseException:
            study.close()
            raise
        self.close()
        self._study, self._ratings = study, ratings
        return Reply(snapshot, message.strip())


def _own_folder() -> Path:
    return USER_DIRS.user_data_path / "studies"
