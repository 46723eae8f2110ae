"""The .semmodel file: a zip of one JSON document and some .npy arrays, and perhaps an index."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError, check_version
from semsort_gui.files import explaining, replacing
from semsort_gui.model import index_bundle

WORD_FORMAT, SENTENCE_FORMAT = 1, 2
"""Word models keep the first version, so that releases without sentences still open them."""
SUFFIX = ".semmodel"
MAX_UNPACKED_BYTES = 500_000_000
DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RuntimeError,
)  # fmt: skip
_DESCRIPTION = "model.json"


def write(
    path: Path,
    description: Mapping[str, Any],
    arrays: Mapping[str, np.ndarray],
    index: Index | None = None,
    version: int = WORD_FORMAT,
) -> None:
    members = {_DESCRIPTION: json.dumps({"format_version": version, **description}).encode()}
    for name, array in arrays.items():
        buffer = io.BytesIO()
        np.save(buffer, array)
        members[f"{name}.npy"] = buffer.getvalue()
    with replacing(path, SUFFIX) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, data in members.items():
            # A bare ZipInfo has a fixed date, so equal models give equal files.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        if index:
            index_bundle.pack(index, archive)


def read(path: Path) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Raises one of DAMAGE if the file is no whole model."""
    with explaining("read", path), zipfile.ZipFile(path) as archive:
        own = [member for member in archive.infolist() if "/" not in member.filename]
        if sum(member.file_size for member in own) > MAX_UNPACKED_BYTES:
            raise SemsortError(f"{path} unpacks to over the limit of 500 MB, so it is no model.")
        description = json.loads(_read(archive, _DESCRIPTION))
        check_version(f"The model {path}", description["format_version"], SENTENCE_FORMAT)
        names = (member.filename for member in own if member.filename.endswith(".npy"))
        arrays = {name.removesuffix(".npy"): _parse_array(_read(archive, name)) for name in names}
    return description, arrays


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    """Never unpacks more than the size that the member claims."""
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{name} is packed in an unknown way")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _parse_array(data: bytes) -> np.ndarray:
    # np.load would allocate whatever size the header claims.
    stream = io.BytesIO(data)
    np.lib.format.read_magic(stream)
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    return np.frombuffer(data, dtype, offset=stream.tell()).reshape(shape)
