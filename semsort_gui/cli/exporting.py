"""Exporting without a window, for scripts and for `semsort export`."""

from collections.abc import Iterable
from pathlib import Path

from semsort_gui.files import PathLike
from semsort_gui.files.endings import MODEL, true_ending
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.loading import load_model
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.exports.answers import describe_saved
from semsort_gui.study.exports.kinds import Request, check_target, plots_needed, request_for
from semsort_gui.study.exports.subject import Subject
from semsort_gui.study.exports.writing import contents, write
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.state import State
from semsort_gui.study.study import Study
from semsort_gui.tables.ratings import Ratings


def export(
    source: Study | AnyModel,
    path: PathLike,
    what: str | None = None,
    *,
    with_index: bool = False,
    words: Iterable[str] | None = None,
    vocabulary: int | None = None,
    ratings: Ratings | None = None,
) -> str:
    """Write what the file's ending, or `what`, names. Returns what the file holds and reveals.

    `with_index` is for a model, `words` for a matrix, `vocabulary` for vectors, and `ratings` for
    the Spearman curve, alone or in a report. Only an earlier export of the same kind is replaced.
    """
    path = Path(path)
    request = request_for(path, what, with_index, words, vocabulary, ratings is not None)
    return _export(source, path, request, ratings)


def export_file(
    source: Path, index: Path | None, path: Path, request: Request, ratings: Ratings | None
) -> str:
    if true_ending(source) == MODEL:
        return _export(load_model(source, index), path, request, ratings)
    with Study.open(source, index) as study:
        return _export(study, path, request, ratings)


def _export(source: Study | AnyModel, path: Path, request: Request, ratings: Ratings | None) -> str:
    if isinstance(source, Study) and request.what == "answers":
        source.export_answers(path)
        return describe_saved(path, len(source.answers))
    check_target(path, request.what)
    plots = plots_needed(request.what, has_ratings=True)
    subject = Subject(_look_at(source, plots, ratings) if isinstance(source, Study) else source)
    pictures = _pictures(subject, request, path.suffix) if plots else {}
    return write(path, subject, request, pictures)


def _look_at(study: Study, plots: list[str], ratings: Ratings | None) -> Snapshot | State:
    if not plots:
        return State.of(study)
    ratings = ratings or study.description.ratings
    curve = RatingsCurve(study.loop, ratings) if ratings and "spearman" in plots else None
    return Snapshot.of(study, curve)


def _pictures(subject: Subject, request: Request, ending: str) -> dict[str, bytes]:
    contents(subject, request)  # refuses before anything is drawn
    snapshot = subject.snapshot
    from semsort_gui.ui.plots.pictures import plot_sheet, prepare_drawing

    prepare_drawing()
    names = plots_needed(request.what, bool(snapshot.ratings_curve), bool(snapshot.shifts))
    return {name: plot_sheet(snapshot, name).draw(ending)() for name in names}
