"""The commands and their options."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from semsort_gui.cli.export_options import add_export_options
from semsort_gui.cli.paper_options import add_paper_options
from semsort_gui.corpus.recipe import CONTEXT_KINDS

COMMANDS = {
    "index": "build an index from your own texts",
    "score": "score each pair in a table",
    "related": "list the terms most related to a term",
    "train": "learn a model from a table of answers or ratings",
    "evaluate": "compare a model with a table of ratings",
    "simulate": "draw learning curves from a simulated rater",
    "compare": "show where two or more people agree and differ",
    "merge": "join several people's answers into a group model or study",
    "export": "write a study's model, answers, scores, vectors, plots or report",
}
_TABLE_OPTIONS = ("--terms", "--sheet", "--encoding")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def parse(arguments: list[str]) -> Namespace:
    if arguments and arguments[0] in COMMANDS:
        return _command_parser(arguments[0]).parse_args(arguments[1:])
    parser = _window_parser()
    first = arguments[0] if arguments else "-"
    if not first.startswith("-") and not Path(first).suffix and not Path(first).exists():
        close = "".join(f" (did you mean {c}?)" for c in get_close_matches(first, COMMANDS, 1))
        parser.error(f"“{first}” is neither a command nor a .semsort file{close}")
    return parser.parse_args(arguments)


def _window_parser() -> ArgumentParser:
    listing = "".join(f"\n  {name:10}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="semsort",
        usage="semsort [STUDY] [options]\n       semsort COMMAND ...",
        description="Learn how one person relates words. Without a command, opens the window.",
        epilog=f"commands:{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.set_defaults(command="window")
    add = parser.add_argument
    add("study", nargs="?", type=Path, metavar="STUDY", help="default: the last one used")
    add("--pairs", type=Path, metavar="TABLE", help="start a new study of these pairs")
    add("--ratings", type=Path, metavar="TABLE", help="plot Spearman against these ratings")
    _add_shared(parser, "--index")
    return parser


def _command_parser(command: str) -> ArgumentParser:
    parser = _Parser(prog=f"semsort {command}", description=COMMANDS[command].capitalize() + ".")
    parser.set_defaults(command=command)
    add = parser.add_argument
    if command == "index":
        _add_index_options(parser)
    elif command == "score":
        add("pairs", type=Path, metavar="PAIRS")
        _add_shared(parser, "--sentences", "--context", *_TABLE_OPTIONS)
        _add_shared(parser, "--model", "--index", "--json")
    elif command == "related":
        add("term", metavar="TERM")
        add("-k", type=_ranged(int, 1), default=10, metavar="N", help="how many (default 10)")
        _add_shared(parser, "--context", "--model", "--index", "--json")
    elif command == "train":
        add("table", type=Path, metavar="ANSWERS", help="a table of answers or of ratings")
        add("-o", "--output", type=Path, required=True, metavar="MODEL")
        add(
            "--preferences",
            type=_ranged(int, 1, 10**7),
            metavar="N",
            help="from ratings, draw N random preferences (default 20 for each pair)",
        )
        add("--model", type=Path, metavar="WORDS", help="the word model that sentences build on")
        add_paper_options(parser)
        _add_shared(parser, "--sentences")
        _add_shared(parser, "--learner", "--column", *_TABLE_OPTIONS, "--seed", "--index", "--json")
    elif command == "evaluate":
        add("ratings", type=Path, metavar="RATINGS")
        _add_shared(parser, "--sentences")
        _add_shared(parser, "--column", *_TABLE_OPTIONS, "--model", "--index", "--json")
    elif command == "simulate":
        _add_simulation_options(parser)
    elif command == "compare":
        add("files", nargs="+", type=Path, metavar="FILE", help="studies, models or answers")
        add("--term", action="append", default=[], help="list its neighbours; may be repeated")
        add("-k", type=_ranged(int, 1), default=10, metavar="N", help="rows a list (default 10)")
        add("--index", type=Path, metavar="FOLDER", help="for tables, or where a file's index is")
        _add_shared(parser, "--json")
    elif command == "merge":
        add("files", nargs="+", type=Path, metavar="FILE", help="studies or tables of answers")
        add("-o", "--output", type=Path, required=True, help="a .semmodel, or a new .semsort")
        add("--index", type=Path, metavar="FOLDER", help="default: the first study's index")
        _add_shared(parser, "--json")
    else:
        add_export_options(parser)
        _add_shared(parser, "--index")
    return parser


def _add_index_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", type=Path, metavar="SOURCE", help="files, folders and archives")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER")
    add("--context", choices=CONTEXT_KINDS, default="paragraph")
    add("--language", metavar="NAME", help="such as german, or none (default: told from the text)")
    add("--text-column", metavar="NAME", help="the text's heading, number from 1, or JSON key")
    add("--categories", type=Path, metavar="TABLE", help="a table of titles and their categories")
    add(
        "--category-level",
        type=_ranged(int, 1, 100),
        default=1,
        metavar="N",
        help="of a path such as Science/Biology, use level N (default 1)",
    )
    add("--topics", action="store_true", help="find topics even if there are categories")
    add("--counts-only", action="store_true", help="leave out the vectors and topics")
    add("--scheduler", metavar="ADDRESS", help="count on this Dask cluster")
    _add_shared(parser, "--json")


def _add_simulation_options(parser: ArgumentParser) -> None:
    add, amount, share = parser.add_argument, _ranged(float, 0), _ranged(float, 0, 1)
    add("ratings", type=Path, metavar="RATINGS")
    add("--answers", type=_ranged(int, 1), default=200, metavar="N", help="default 200")
    add("--seeds", type=_ranged(int, 1, 10_000), default=5, metavar="N", help="runs (default 5)")
    add("--strategy", choices=["sort", "insertion", "random"], default="sort")
    add("--noise", type=amount, default=0, metavar="SD", help="on each difference of ratings")
    add("--tie-within", type=amount, default=0, metavar="GAP", help="call such differences a tie")
    add("--slips", type=share, default=0, metavar="SHARE", help="of answers on the wrong side")
    add("--hold-out", type=share, default=0, metavar="SHARE", help="of pairs never to be asked")
    add("--each-rater", action="store_true", help="simulate every rater's column, not their mean")
    add("--plot", type=Path, metavar="FILE", help="draw the curves into a .png file")
    _add_shared(parser, "--learner", "--column", *_TABLE_OPTIONS, "--seed", "--index", "--json")


def _add_shared(parser: ArgumentParser, *names: str) -> None:
    options: dict[str, dict[str, Any]] = {
        "--index": {"type": Path, "metavar": "FOLDER", "help": "default: the starter index"},
        "--model": {"type": Path, "metavar": "FILE", "help": "default: the untrained model"},
        "--sentences": {"action": "store_true", "help": "the table pairs sentences, however short"},
        "--context": {"metavar": "SENTENCE", "help": "take the terms in the sense that fits this"},
        "--learner": {"choices": ["default", "paper"], "default": "default"},
        "--column": {"metavar": "NAME", "help": "the ratings' heading, or number from 1"},
        "--terms": {
            "nargs": "+",
            "default": (),
            "metavar": "NAME",
            "help": "the terms' headings, or numbers from 1",
        },
        "--sheet": {"metavar": "NAME", "help": "of a workbook (default: the first in use)"},
        "--encoding": {"metavar": "NAME", "help": "such as cp1250 (default: told from the text)"},
        "--seed": {"type": _ranged(int, 0), "default": 0, "metavar": "N"},
        "--json": {"action": "store_true", "help": "report as JSON"},
    }
    for name in names:
        parser.add_argument(name, **options[name])


def _ranged(kind: Callable[[str], Any], least: float, most: float = 1e9) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            number = kind(text)
        except ValueError:
            number = math.nan
        if not least <= number <= most:
            what = "whole number" if kind is int else "number"
            raise ArgumentTypeError(f"“{text}” is no {what} from {least} to {most:,.0f}")
        return number

    return convert
