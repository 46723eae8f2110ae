"""The options of `semsort export`."""

from argparse import ArgumentParser
from pathlib import Path

from semsort_gui.study.exports.kinds import KINDS, MOST_VECTOR_TERMS, USUAL_VECTOR_TERMS


def add_export_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("study", type=Path, metavar="STUDY", help="or a .semmodel, for scores, matrix and vectors")
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help=".html: report; .semmodel: model; .csv: answers; .vec: vectors; .png, .svg: curve",
    )
    add("--what", choices=list(KINDS), metavar="KIND", help=f"one of {', '.join(KINDS)}")
    add("--with-index", action="store_true", help="put the index, with its texts, into the model")
    add("--words", type=Path, metavar="TABLE", help="a matrix of these, not of the deck's terms")
    add(
        "--vocabulary",
        type=int,
        metavar="N",
        help=f"vectors of the N commonest terms (default {USUAL_VECTOR_TERMS:,}; "
        f"at most {MOST_VECTOR_TERMS:,})",
    )
    add("--ratings", type=Path, metavar="TABLE", help="plot Spearman against these ratings")
