"""What the commands that read a table have in common."""

from argparse import Namespace
from pathlib import Path

from semsort_gui.cli.output import note
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.sources import TableOptions
from semsort_gui.tables.table import Table


def table_options(options: Namespace) -> TableOptions:
    column = getattr(options, "column", None)  # a table of pairs has none to choose
    sentences = getattr(options, "sentences", False)
    return TableOptions(tuple(options.terms), column, options.sheet, options.encoding, sentences)


def chosen_table(path: Path, options: Namespace) -> Table:
    table = read_table(path, table_options(options))
    if table.remark:
        note(table.remark)
    return table
