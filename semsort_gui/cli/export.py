from argparse import Namespace
from itertools import chain
from pathlib import Path

from semsort_gui.cli.output import note
from semsort_gui.errors import SemsortError
from semsort_gui.files.endings import MODEL, true_ending
from semsort_gui.study.exports.answers import describe_saved, write_stored_answers
from semsort_gui.study.exports.kinds import request_for
from semsort_gui.study.refusals import DamagedStudyError
from semsort_gui.study.rescue import rescue_answers
from semsort_gui.tables.ratings import read_ratings
from semsort_gui.tables.word_lists import read_list


def run(options: Namespace) -> None:
    source, path = options.study, options.output
    listed = options.words and read_list(options.words)
    if listed and listed.remark:
        note(listed.remark)
    words = chain(listed.words, *listed.pairs) if listed else None
    ratings = options.ratings and read_ratings(options.ratings)
    request = request_for(
        path, options.what, options.with_index, words, options.vocabulary, ratings is not None
    )
    if request.what == "answers" and true_ending(source) != MODEL:
        note(_export_answers(source, path))
        return
    from semsort_gui.cli.exporting import export_file  # it loads numba, which answers do without

    note(export_file(source, options.index, path, request, ratings))


def _export_answers(study: Path, path: Path) -> str:
    try:
        return describe_saved(path, write_stored_answers(path, study))
    except DamagedStudyError as error:
        # Still a failure, so that no script takes a part of the answers for all.
        raise SemsortError(rescue_answers(study, path)) from error
