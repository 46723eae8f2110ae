"""Putting an index into a model file, for someone who lacks it. `corpus/model_zip.py` reads it."""

import struct
import zipfile
from pathlib import Path

from semsort_gui.corpus.checks import damaged
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.model_zip import INDEX_FOLDER, LOCAL_HEADER

_ALIGNMENT = 64
_PADDING = struct.Struct("<HH")
"""An extra field's kind and length."""
_PADDING_KIND = 0xD935
_ZIP64_FIELD_BYTES = 20


def index_files(index: Index) -> list[Path]:
    """What holds it on disk."""
    place = index.folder
    return [place] if place.is_file() else [place / name for name in index.files.names()]


def pack(index: Index, archive: zipfile.ZipFile) -> None:
    """Each file starts at a round offset, so that its numbers are aligned when it is mapped."""
    for name in index.files.names():
        try:
            data = index.files.read(name)
        except ValueError as error:
            raise damaged(index.folder, error) from error
        member = zipfile.ZipInfo(INDEX_FOLDER + name)
        header = LOCAL_HEADER.size + len(member.filename) + _PADDING.size + _ZIP64_FIELD_BYTES
        gap = -(archive.start_dir + header) % _ALIGNMENT
        member.extra = _PADDING.pack(_PADDING_KIND, gap) + bytes(gap)
        with archive.open(member, "w", force_zip64=True) as target:
            target.write(data)
