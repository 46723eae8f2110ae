"""The study that a window has open, and everything the window can ask of it."""

import secrets
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from semsort_gui.corpus.opening import open_index
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import endings, explaining, unused_path
from semsort_gui.locations import STARTER_INDEX, USER_DIRS
from semsort_gui.study.advice import advise
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.study.material import Material, read_plan
from semsort_gui.study.people.person import read_word_model
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.rescue import rescue_answers
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.study import Study
from semsort_gui.study.wording import corpus_name, counted, file_name
from semsort_gui.tables.ratings import Ratings, read_ratings


@dataclass(frozen=True)
class Reply:
    snapshot: Snapshot | None = None
    message: str = ""
    written: Path | None = None


class Workspace:
    """If a request fails, the study that was open stays open."""

    def __init__(self) -> None:
        self._study: Study | None = None
        self._curve: RatingsCurve | None = None
        self._chosen_ratings: Ratings | None = None
        self._hides_results = False

    @property
    def study(self) -> Study:
        if self._study is None:
            raise SemsortError("No study is open. Open one, or start a new one.")
        return self._study

    def start(self, plan: StudyPlan, path: Path | None = None, is_reviewed: bool = False) -> Reply:
        """After a review, the person knows how the list was read and which terms are unknown."""
        material, remark = read_plan(plan)
        source = None if material.sentences is None else plan.word_model
        study = Study.create(
            path or _new_path(plan, material),
            None if source else plan.index_folder,
            material.pairs,
            secrets.randbelow(10**9),
            words=material.words,
            ratings=material.ratings,
            around=material.around,
            answers=material.answers,
            sentences=material.sentences,
            word_model=read_word_model(source) if source else None,
        )
        reply = self._adopt(study, names_unknown=not is_reviewed)
        return reply if is_reviewed else replace(reply, message=f"{remark} {reply.message}".strip())

    def warm_up(self) -> Reply:
        """Compile the kernels and find the starter's ties while the person reads the first page."""
        index = open_index()
        loop = Loop(index, Material().deck(index, 0), Settings(seeks_outlook=True))
        loop.warm_up()
        advise(loop.lesson())
        return Reply()

    def open(self, path: Path, index_folder: Path | None = None, in_full: bool = False) -> Reply:
        """`in_full` shows a participant's study as any other."""
        return self._adopt(Study.open(path, index_folder), in_full=in_full)

    def resume(self, path: Path, index_folder: Path | None) -> Reply:
        """Open the last study, or start another if that one is for a different index."""
        index = index_folder and open_index(index_folder)
        try:
            return self._adopt(Study.open(path, index))
        except MissingIndexError:
            if index is None:
                raise
            return self.start(StudyPlan(index_folder))

    def move(self, path: Path, index_folder: Path) -> Reply:
        """The study need not be the open one, nor have its index."""
        index, study = open_index(index_folder), Study.open(path)
        try:
            study.move_to(index)
        except BaseException:
            study.close()
            raise
        message = f"The study now learns on “{corpus_name(index.name, index.folder)}”."
        return replace(self._adopt(study, names_unknown=False), message=message)

    def alter(self, action: Callable[[Study], object]) -> Reply:
        action(self.study)
        return self.refresh()

    def undo(self) -> Reply:
        change = self.study.revisions.next_undo
        self.study.undo()
        # The cards show an answer that was taken back, but not an edit.
        if change and change.new and not change.revisits:
            return self.refresh(f"Answer {change.position + 1:,} is back as it was.")
        return self.refresh()

    def refresh(self, message: str = "") -> Reply:
        if self._curve and self._curve.loop is not self.study.loop:
            self._curve = RatingsCurve(self.study.loop, self._curve.ratings)
        return Reply(Snapshot.of(self.study, self._curve, self._hides_results), message)

    def save_as(self, path: Path) -> Reply:
        """The person has agreed to replace whatever study is there."""
        self.study.save_as(path, replace=True)
        return Reply(self.refresh().snapshot, f"Answers now go to {path}.", path)

    def compare_with(self, ratings_table: Path | None) -> Reply:
        if ratings_table is None:
            self._curve = self._chosen_ratings = None
            return self.refresh()
        ratings = read_ratings(ratings_table)
        self._curve, self._chosen_ratings = RatingsCurve(self.study.loop, ratings), ratings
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
            path = unused_path(folder, self.study.path.stem, endings.MODEL)
        self.study.model.save(path)
        return Reply(None, f"Saved {path}. {self.study.model.disclosure()}", path)

    def export_answers(self, path: Path, of_study: Path | None = None) -> Reply:
        """`of_study` need not be the open one, nor have its index."""
        with Study.open(of_study) if of_study else nullcontext(self.study) as study:
            study.export_answers(path, replace=True)  # the save dialog has asked
            return Reply(None, f"Saved {counted(len(study.answers), 'answer')} to {path}.", path)

    def rescue_answers(self, study: Path, path: Path) -> Reply:
        return Reply(None, rescue_answers(study, path), path)

    def hand_out(self, write: Callable[[Study], list[Path]]) -> Reply:
        paths, index = write(self.study), self.study.loop.index
        message = f"Wrote {counted(len(paths), 'study', 'studies')} to {paths[0].parent}. "
        if index.folder != STARTER_INDEX:
            message += f"Participants need a copy of the corpus too: {index.folder}. "
        if self.study.builds_on_word_model:
            message += "Each holds the word model that the sentences build on. "
        return Reply(None, f"{message}To see a returned one: File ▸ Open as Researcher.", paths[0])

    def close(self) -> None:
        if self._study:
            self._study.close()

    def _adopt(self, study: Study, names_unknown: bool = True, in_full: bool = False) -> Reply:
        message, hides_results = "", study.description.is_handout and not in_full
        try:
            study.loop.warm_up()
            if (
                self._study
                and self._study.description.is_of_sentences != study.description.is_of_sentences
            ):
                self._chosen_ratings = None
            ratings = study.description.ratings or self._chosen_ratings
            curve = RatingsCurve(study.loop, ratings) if ratings else None
            snapshot = Snapshot.of(study, curve, hides_results)
            if names_unknown and not hides_results and (unknown := study.unknown_terms):
                described = describe_unknown(study.loop.index, unknown)
                message = f"{described} Those pairs stay, and are sorted by your answers alone."
        except BaseException:
            study.close()
            raise
        self.close()
        self._study, self._curve, self._hides_results = study, curve, hides_results
        return Reply(snapshot, message)


def _new_path(plan: StudyPlan, material: Material) -> Path:
    folder = _own_folder()
    with explaining("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    subject = "My outlook" if material.seeks_outlook else plan.around or "My list"
    name = file_name(plan.table.stem if plan.table else subject)
    return unused_path(folder, f"{name} {date.today()}".strip(), endings.STUDY)


def _own_folder() -> Path:
    return USER_DIRS.user_data_path / "studies"
