"""An index being written. Its folder appears whole or not at all."""

import json
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus import storage
from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining
from semsort_gui.files.scratch import workshop_beside
from semsort_gui.vocabulary import Ints

_HEADER_BYTES = 128


class ArrayFile:
    """A .npy file that grows, and is never in memory as a whole."""

    def __init__(self, path: Path, dtype: type) -> None:
        self.path, self.length = path, 0
        self._dtype: np.dtype[Any] = np.dtype(dtype)
        path.write_bytes(bytes(_HEADER_BYTES))

    def append(self, values: Ints) -> None:
        self.overwrite(self.length, values)
        self.length += len(values)

    def overwrite(self, start: int, values: Ints) -> None:
        with self.path.open("rb+") as file:
            file.seek(_HEADER_BYTES + start * self._dtype.itemsize)
            file.write(np.ascontiguousarray(values, self._dtype).data)

    def read(self, start: int, end: int) -> Ints:
        offset = _HEADER_BYTES + start * self._dtype.itemsize
        return np.fromfile(self.path, self._dtype, end - start, offset=offset)

    def finish(self) -> None:
        header = {"descr": self._dtype.str, "fortran_order": False, "shape": (self.length,)}
        with self.path.open("rb+") as file:
            np.lib.format.write_array_header_1_0(file, header)


class Draft:
    def __init__(self, scratch: Path, folder: Path) -> None:
        self.scratch, self.folder = scratch, folder
        self._array_files: list[ArrayFile] = []
        self._checked_by_block: set[Path] = set()

    def array_file(self, name: str, dtype: type) -> ArrayFile:
        self._array_files.append(ArrayFile(self.scratch / f"{name}.npy", dtype))
        return self._array_files[-1]

    def save(self, name: str, part: Any) -> None:
        """An array as .npy, and all else as JSON."""
        if isinstance(part, np.ndarray):
            # np.save says nothing if the disk fills up during the last bytes.
            part, npy = np.ascontiguousarray(part), np.lib.format
            with (self.scratch / f"{name}.npy").open("wb") as file:
                npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(part))
                file.write(part.data)
        else:
            (self.scratch / f"{name}.json").write_bytes(storage.compact_json(part))

    def seal_large(self, array: ArrayFile) -> None:
        """Let it be checked a block at a time, as a `LargeArray`."""
        with array.path.open("rb") as file:
            file.seek(_HEADER_BYTES)
            blocks = iter(lambda: file.read(storage.BLOCK_BYTES), b"")
            self.save(f"{array.path.stem}_checksums", np.fromiter(map(zlib.crc32, blocks), "u4"))
        self._checked_by_block.add(array.path)

    def publish(self, facts: Mapping[str, Any]) -> str:
        """Returns the fingerprint."""
        for array in self._array_files:
            array.finish()
        paths = sorted(set(self.scratch.iterdir()) - self._checked_by_block)
        manifest = {"format_version": storage.FORMAT_VERSION, "name": self.folder.name, **facts}
        manifest["checksums"] = {path.name: storage.checksum(path) for path in paths}
        manifest["fingerprint"] = fingerprint = storage.fingerprint(manifest)
        (self.scratch / storage.MANIFEST).write_text(json.dumps(manifest, indent=1), "ascii")
        _refuse_existing(self.folder)
        if self.folder.exists():
            self.folder.rmdir()
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        self.scratch.rename(self.folder)
        return fingerprint


@contextmanager
def drafting(folder: Path) -> Iterator[Draft]:
    """Whatever is not published by the end is removed."""
    with explaining("write", folder):
        _refuse_existing(folder)
        folder = folder.resolve()
        outermost_new = next(p for p in [folder, *folder.parents] if p.parent.exists())
        with workshop_beside(outermost_new) as workshop:
            (scratch := workshop / "unfinished").mkdir()
            yield Draft(scratch, folder)


def _refuse_existing(folder: Path) -> None:
    # Another process may have the files mapped, and overwriting those would crash it.
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SemsortError(f"{folder} already exists. Choose a new folder for the index.")
