"""The options of `semsort export`."""

from argparse import ArgumentParser
from pathlib import Path


def add_export_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("study", type=Path, metavar="STUDY")
    add("-o", "--output", type=Path, required=True, metavar="FILE")
