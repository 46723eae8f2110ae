"""The .semmodel file: a zip of one JSON document and some .npy arrays, and perhaps an index."""

import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus import model_zip
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.storage import parse_array, parse_json
from semsort_gui.errors import SemsortError, check_version
from semsort_gui.files import endings, explaining, replacing
from semsort_gui.model import index_bundle

WORD_FORMAT, SENTENCE_FORMAT = 1, 2
"""Word models keep the first version, so that releases without sentences still open them."""
_FREE_BYTES, _MAX_EXPANSION = 20_000_000, 200
_LIMITS = f"the limit of {model_zip.MAX_BYTES // 10**6} MB, or of {_MAX_EXPANSION} times its size"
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
    cost = sum(model_zip.json_cost(d) if n == _DESCRIPTION else len(d) for n, d in members.items())
    with replacing(path, endings.MODEL) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, data in members.items():
            # A bare ZipInfo has a fixed date, so equal models give equal files.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        if cost > _allowance(archive.start_dir):
            raise SemsortError(f"{path} would unpack to over {_LIMITS}. Learn from fewer pairs.")
        if index:
            index_bundle.pack(index, archive)


def read(path: Path) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Raises one of storage.DAMAGE if the file is no whole model."""
    with explaining("read", path), model_zip.opened(path) as archive:
        own = [member for member in archive.infolist() if "/" not in member.filename]
        size = sum(member.file_size for member in own)
        _check_cost(path, size)
        text = _read(archive, archive.getinfo(_DESCRIPTION))
        _check_cost(path, size - len(text) + model_zip.json_cost(text))
        description = parse_json(text)
        check_version(f"The model {path}", description["format_version"], SENTENCE_FORMAT)
        arrays = {
            name.removesuffix(".npy"): parse_array(_read(archive, member), name)
            for member in own
            if (name := member.filename).endswith(".npy")
        }
    return description, arrays


def _check_cost(path: Path, cost: int) -> None:
    if cost > _allowance(path.stat().st_size):
        raise SemsortError(f"{path} unpacks to over {_LIMITS}. Export it again from its study.")


def _allowance(file_size: int) -> int:
    return min(_FREE_BYTES + _MAX_EXPANSION * file_size, model_zip.MAX_BYTES)


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never unpacks more than the size that the member claims."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{member.filename} is packed in an unknown way")
    with archive.open(member) as file:
        return b"".join(iter(lambda: file.read(model_zip.CHUNK_BYTES), b""))
