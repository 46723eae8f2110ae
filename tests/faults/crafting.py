"""Making bad models and indexes, as a careless or hostile sender might."""

import io
import json
import zipfile
import zlib

import numpy as np

from semsort_gui.corpus import storage


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_of(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def write_zip(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def write_folder(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def changed(files, name, change):
    """`change` is the new content, None to remove it, or a function of the old array or JSON."""
    if callable(change):
        old = files[name]
        change = change(np.load(io.BytesIO(old)) if name.endswith(".npy") else json.loads(old))
    if isinstance(change, np.ndarray):
        np.save(buffer := io.BytesIO(), change, allow_pickle=True)
        change = buffer.getvalue()
    elif change is not None and not isinstance(change, bytes):
        change = json.dumps(change).encode()
    return {key: data for key, data in (files | {name: change}).items() if data is not None}


def resealed(files):
    """An index's files with checksums and a fingerprint that fit them."""
    for name in [name for name in files if name.endswith("_checksums.npy")]:
        data = files[name.replace("_checksums", "")][128:]
        starts = range(0, len(data), storage.BLOCK_BYTES)
        sums = [zlib.crc32(data[start : start + storage.BLOCK_BYTES]) for start in starts]
        files = changed(files, name, np.array(sums, np.uint32))
    manifest = json.loads(files[storage.MANIFEST])
    for name in manifest["checksums"].keys() & files.keys():
        manifest["checksums"][name] = zlib.crc32(files[name])
    manifest["fingerprint"] = storage.fingerprint(manifest)
    return changed(files, storage.MANIFEST, manifest)


def carrying(members, files):
    """A model's members with that index, and naming it."""
    needed = {"name": "sent", "fingerprint": json.loads(files[storage.MANIFEST])["fingerprint"]}
    members = changed(members, "model.json", lambda old: old | {"index": needed})
    return members | {f"index/{name}": data for name, data in files.items()}


def setting(place, value):
    """A change of one item of an array or of JSON."""

    def change(old):
        old[place] = value
        return old

    return change


def use_index(index):
    """Read every part of it."""
    contexts = np.arange(index.context_count)
    paths, places = index.category_paths(contexts)
    return (
        [index.contexts(term).tolist() for term in ("play", "guitar band", "football team")],
        [(index.title(context), index.text(context)) for context in contexts.tolist()],
        [paths[place] for place in places],
        [index.word(number) for number in range(index.term_count)],
        index.category_sizes.tolist(),
        index.vectors.tolist(),
    )
