"""An index on disk: a folder of .npy and JSON files, checksummed and never changed."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.errors import SemsortError, check_version
from semsort_gui.files import explaining, scratch_beside

FORMAT_VERSION = 1
MANIFEST = "index.json"


def refuse_existing(folder: Path) -> None:
    # Another process may have the files mapped, and overwriting those would crash it.
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SemsortError(f"{folder} already exists. Choose a new folder for the index.")


def publish(folder: Path, facts: Mapping[str, Any], parts: Mapping[str, Any]) -> None:
    """Write arrays as .npy and all else as JSON. The folder appears whole or not at all."""
    folder = folder.resolve()
    scratch = scratch_beside(folder)
    with explaining("write", folder):
        scratch.mkdir(parents=True)
        try:
            for name, part in parts.items():
                if isinstance(part, np.ndarray):
                    np.save(scratch / f"{name}.npy", part)
                else:
                    (scratch / f"{name}.json").write_bytes(_compact_json(part))
            checksums = {path.name: _checksum(path) for path in sorted(scratch.iterdir())}
            manifest = {"format_version": FORMAT_VERSION, **facts, "checksums": checksums}
            manifest["fingerprint"] = _fingerprint(manifest)
            (scratch / MANIFEST).write_text(json.dumps(manifest, indent=1), "ascii")
            refuse_existing(folder)
            if folder.exists():
                folder.rmdir()
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def read_manifest(folder: Path) -> dict[str, Any]:
    """The manifest of a folder whose every file is as it was written, or a ValueError."""
    manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    check_version(f"The index {folder}", manifest["format_version"], FORMAT_VERSION)
    if manifest["fingerprint"] != _fingerprint(manifest):
        raise ValueError(f"{MANIFEST} has been changed")
    for name, checksum in manifest["checksums"].items():
        path = folder / Path(name).name
        if not path.is_file():
            raise ValueError(f"{name} is missing")
        if _checksum(path) != checksum:
            raise ValueError(f"{name} has been changed")
    return manifest


def map_array(folder: Path, name: str, dtype: type, dimensions: int = 1) -> np.ndarray:
    array = np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
    if array.dtype != dtype or array.ndim != dimensions:
        raise ValueError(f"{name}.npy has the wrong type")
    return array


def read_json(folder: Path, name: str) -> Any:
    return json.loads((folder / f"{name}.json").read_bytes())


def _compact_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode("ascii")


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _fingerprint(manifest: Mapping[str, Any]) -> str:
    content = {key: value for key, value in manifest.items() if key != "fingerprint"}
    return hashlib.sha256(_compact_json(content)).hexdigest()[:24]
