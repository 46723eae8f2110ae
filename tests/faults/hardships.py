"""A full disk and read-only folders, as real for root as for anyone."""

import ctypes
import os
import sys
from contextlib import contextmanager

import pytest

resource = pytest.importorskip("resource", reason="these faults are made with POSIX calls")

_CAPABILITY_VERSION = 0x20080522
_OVERRIDING_PERMISSIONS = 0b110


@contextmanager
def full_disk(room=0):
    """No thread of this process can write past byte `room` of any file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def bound_by_permissions():
    """Root's exemption is set aside, in this thread and in those that it starts."""
    if os.geteuid() != 0:
        yield
        return
    if sys.platform != "linux":
        pytest.skip("root can write anywhere")
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective, sets[0] = sets[0], sets[0] & ~_OVERRIDING_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0


@contextmanager
def read_only(*folders):
    """With all that is in them."""
    paths = [path for folder in folders for path in [folder, *folder.rglob("*")]]
    modes = {path: path.stat().st_mode for path in paths if not path.is_symlink()}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        with bound_by_permissions():
            with pytest.raises(PermissionError):
                (folders[0] / "proof").touch()
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def flipped(data, bit):
    changed = bytearray(data)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
