"""An index on disk: a folder of .npy and JSON files, checksummed and never changed."""

import hashlib
import json
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.errors import check_version
from semsort_gui.vocabulary import Ints

FORMAT_VERSION = 2
MANIFEST = "index.json"
BLOCK_BYTES = 1 << 16
_CHECKED_AT_ONCE = 1 << 24


class LargeArray:
    """Too large to check on opening, so each block is checked when it is first asked for.

    Kernels check no bounds, and checksums do not vouch for whoever wrote the files, so the values
    must also lie in `allowed`.
    """

    def __init__(
        self,
        folder: Path,
        manifest: Mapping[str, Any],
        name: str,
        dtype: type,
        allowed: range | None,
        damaged: Callable[[str], Exception],
    ) -> None:
        self._name, self._allowed, self._damaged = f"{name}.npy", allowed, damaged
        self._array = map_array(folder, name, dtype)
        self._block_length = BLOCK_BYTES // self._array.itemsize
        self._unchecked = np.ones(-(-len(self) // self._block_length), np.bool_)
        self._checksums = None
        if self._name not in manifest["checksums"]:
            self._checksums = map_array(folder, f"{name}_checksums", np.uint32)
            if len(self._checksums) != len(self._unchecked):
                raise ValueError(f"{self._name} has the wrong length")
        if self._array.nbytes <= _CHECKED_AT_ONCE:
            self.span(0, len(self))

    def __len__(self) -> int:
        return len(self._array)

    def span(self, start: int, end: int) -> Ints:
        first = start // self._block_length
        blocks = self._unchecked[first : -(-end // self._block_length)]
        if blocks.any():
            self._check(first + np.flatnonzero(blocks))
        return self._array[start:end]

    def checked_within(self, starts: Ints, ends: Ints) -> Ints:
        """The whole array, of which only these spans may be read."""
        opened, closed = (
            np.bincount(blocks, minlength=len(self._unchecked) + 1)
            for blocks in (starts // self._block_length, -(-ends // self._block_length))
        )
        self._check(np.flatnonzero((np.cumsum(opened - closed)[:-1] > 0) & self._unchecked))
        return self._array

    def _check(self, blocks: Ints) -> None:
        allowed = self._allowed
        for block in blocks.tolist():
            values = self._array[block * self._block_length : (block + 1) * self._block_length]
            if self._checksums is not None and zlib.crc32(values.data) != self._checksums[block]:
                raise self._damaged(f"{self._name} has been changed")
            if allowed and not (allowed.start <= values.min() and values.max() < allowed.stop):
                raise self._damaged("its files do not fit together")
            self._unchecked[block] = False


def read_manifest(folder: Path) -> dict[str, Any]:
    """The manifest of a folder whose every listed file is as it was written, or a ValueError."""
    manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    check_version(f"The index {folder}", manifest["format_version"], FORMAT_VERSION)
    if manifest["fingerprint"] != fingerprint(manifest):
        raise ValueError(f"{MANIFEST} has been changed")
    for name, expected in manifest["checksums"].items():
        path = folder / Path(name).name
        if not path.is_file():
            raise ValueError(f"{name} is missing")
        if checksum(path) != expected:
            raise ValueError(f"{name} has been changed")
    return manifest


def map_array(folder: Path, name: str, dtype: type, dimensions: int = 1) -> np.ndarray:
    array = np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
    if array.dtype != dtype or array.ndim != dimensions:
        raise ValueError(f"{name}.npy has the wrong type")
    return array


def read_json(folder: Path, name: str) -> Any:
    return json.loads((folder / f"{name}.json").read_bytes())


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
