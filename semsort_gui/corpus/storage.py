"""An index on disk: .npy and JSON files, checksummed and never changed."""

import hashlib
import json
import math
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus.model_zip import INDEX_FILE_NAME, Buffer, carried_files, mapped
from semsort_gui.errors import check_version

FORMAT_VERSION = 2
MANIFEST = "index.json"
BLOCK_BYTES = 1 << 16
_PART_BYTES = 100_000
DAMAGE = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, OverflowError,
    ValueError, LookupError, TypeError, AttributeError,
)  # fmt: skip
"""What reading an index or a model raises if it is not whole."""
_ARRAY_HEADER = re.compile(
    rb"\x93NUMPY\x01\x00..\{'descr': '([<|](?:[iu][148]|f[48]|b1))', "
    rb"'fortran_order': (False|True), 'shape': \((\d++,|\d++, \d++)\), \} *\n",
    re.DOTALL,
)


class Files:
    """Those of an index in a folder, or in a model file. Each listed one is as it was written."""

    def __init__(self, place: Path) -> None:
        self._place = place
        self._carried = carried_files(place) if place.is_file() else None
        self.manifest: dict[str, Any] = parse_json(self._unchecked(MANIFEST))
        check_version(f"The index {place}", self.manifest["format_version"], FORMAT_VERSION)
        if self.manifest["fingerprint"] != fingerprint(self.manifest):
            raise ValueError(f"{MANIFEST} has been changed")
        self.checksums: dict[str, int] = self.manifest["checksums"]
        if not all(map(INDEX_FILE_NAME.fullmatch, self.checksums.keys())):
            raise ValueError("it lists files that no index has")
        for name in self.checksums:
            self.read(name)

    def names(self) -> list[str]:
        """Only the index's own, whatever else lies in its folder."""
        large = (name.replace("_checksums", "") for name in self.checksums)
        return sorted({MANIFEST, *self.checksums, *large})

    def read(self, name: str) -> Buffer:
        data = self._unchecked(name)
        if name in self.checksums and zlib.crc32(data) != self.checksums[name]:
            raise ValueError(f"{name} has been changed")
        return data

    def json(self, name: str) -> Any:
        return parse_json(self.read(f"{name}.json"))

    def json_in_parts(self, name: str) -> Iterator[Any]:
        """A long list of words, as short ones. Parsing it whole would stall the window."""
        text, start = str(self.read(f"{name}.json"), "ascii"), 1
        while (end := text.find('","', start + _PART_BYTES) + 1) > 0:
            yield json.loads(f"[{text[start:end]}]")
            start = end + 1
        yield json.loads(text[:1] + text[start:])

    def array(self, name: str, dtype: type, dimensions: int = 1) -> np.ndarray:
        array = parse_array(self._unchecked(f"{name}.npy"), f"{name}.npy")
        if array.dtype != dtype or array.ndim != dimensions:
            raise ValueError(f"{name}.npy has the wrong type")
        return array

    def _unchecked(self, name: str) -> Buffer:
        if self._carried and name in self._carried:
            return self._carried[name]
        if not (self._place / name).is_file():
            raise ValueError(f"{name} is missing")
        return mapped(self._place / name)


def parse_array(data: Buffer, name: str) -> np.ndarray:
    """A .npy file of plain numbers, in place. np.load would believe the size in its header."""
    header = _ARRAY_HEADER.match(start := bytes(data[:256]))
    if not header or header.end() != 10 + int.from_bytes(start[8:10], "little"):
        raise ValueError(f"{name} is no array of numbers")
    dtype, shape = np.dtype(header[1].decode()), [int(n) for n in header[3].split(b",") if n]
    if math.prod(shape) * dtype.itemsize != len(data) - header.end():
        raise ValueError(f"{name} has the wrong length")
    array = np.frombuffer(data, dtype, offset=header.end())
    return array.reshape(shape, order="F" if header[2] == b"True" else "C")


def parse_json(data: Buffer) -> Any:
    return json.loads(str(data, "ascii"))


def read_json(folder: Path, name: str) -> Any:
    return parse_json(mapped(folder / f"{name}.json"))


def compact_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode("ascii")


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return total


def fingerprint(manifest: Mapping[str, Any]) -> str:
    content = {key: value for key, value in manifest.items() if key != "fingerprint"}
    return hashlib.sha256(compact_json(content)).hexdigest()[:24]
