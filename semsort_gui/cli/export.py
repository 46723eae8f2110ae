"""Exporting without a window: `semsort export`, and `export` for scripts."""

from argparse import Namespace
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

from semsort_gui.cli.output import note
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike
from semsort_gui.model import model_file
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.loading import load_model
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.exports import kinds
from semsort_gui.study.exports.subject import Subject
from semsort_gui.study.exports.writing import contents, write, write_answers
from semsort_gui.study.refusals import DamagedStudyError
from semsort_gui.study.rescue import rescue_answers
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.study import Study
from semsort_gui.tables.ratings import Ratings, read_ratings
from semsort_gui.tables.word_lists import read_list


def run(options: Namespace) -> None:
    what = kinds.kind_of(options.output, options.what)  # before anything slow
    listed = options.words and read_list(options.words)
    if listed and listed.remark:
        note(listed.remark)
    with ExitStack() as stack:
        source: Study | AnyModel
        if options.study.suffix.lower() == model_file.SUFFIX:
            source = load_model(options.study, options.index)
        else:
            source = stack.enter_context(_open_study(options, what))
        told = export(
            source,
            options.output,
            options.what,
            with_index=options.with_index,
            words=chain(listed.words, *listed.pairs) if listed else None,
            vocabulary=options.vocabulary,
            ratings=options.ratings and read_ratings(options.ratings),
        )
    note(told)


def _open_study(options: Namespace, what: str) -> Study:
    try:
        return Study.open(options.study, options.index)
    except DamagedStudyError as error:
        if what != "answers":
            raise
        # Still a failure, so that no script takes a part of the answers for all.
        raise SemsortError(rescue_answers(options.study, options.output)) from error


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
    what = kinds.kind_of(path, what)
    for option, is_given, uses in [
        ("--with-index", with_index, ["model"]),
        ("--words", words is not None, ["matrix"]),
        ("--vocabulary", vocabulary is not None, ["vectors"]),
        ("--ratings", ratings is not None, ["spearman", "report"]),
    ]:
        if is_given and what not in uses:
            raise SemsortError(f"{option} goes with --what {uses[0]}, and not with the {what}.")
    if isinstance(words, str):
        raise TypeError(f"words are a list, such as ['tiger', 'cat'], not {words!r}")
    count = kinds.USUAL_VECTOR_TERMS if vocabulary is None else vocabulary
    request = kinds.Request(what, with_index, None if words is None else list(words), count)
    if isinstance(source, Study) and what == "answers":
        return write_answers(path, source)
    kinds.refuse_other_file(path, what)
    subject = Subject(_snapshot(source, what, ratings) if isinstance(source, Study) else source)
    contents(subject, request)  # refuses before anything is drawn
    return write(path, subject, request, _pictures(subject, what, path.suffix))


def _snapshot(study: Study, what: str, ratings: Ratings | None) -> Snapshot:
    ratings = ratings or study.description.ratings
    is_plotted = "spearman" in kinds.plots_needed(what, has_ratings=True)
    return Snapshot.of(study, RatingsCurve(study.loop, ratings) if ratings and is_plotted else None)


def _pictures(subject: Subject, what: str, ending: str) -> dict[str, bytes]:
    if not kinds.plots_needed(what, has_ratings=True):
        return {}
    snapshot = subject.snapshot
    from semsort_gui.ui.pictures import plot_sheet, prepare_drawing

    prepare_drawing()
    names = kinds.plots_needed(what, bool(snapshot.ratings_curve), bool(snapshot.shifts))
    return {name: plot_sheet(snapshot, name).draw(ending)() for name in names}
