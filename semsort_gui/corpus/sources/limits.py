"""What keeps a malformed or hostile file from exhausting the machine. See docs/sources.md."""

MAX_RECORD_BYTES = 100_000_000
MAX_NESTING = 8
"""Layers of packing; a .tar.gz has two."""
MAX_EXPANSION = 500
"""Text packs to a fifth or so, and a wiki's whole history to a hundredth."""
FREE_EXPANSION_BYTES = 50_000_000
"""So much may be unpacked from a file at any ratio."""


class Refusal(Exception):
    """Why the rest of a file or of an archive's member is not read, and the remedy."""


class ExpansionRefusal(Exception):
    """Like a `Refusal`, but of the outermost file, with all its members."""


def too_long() -> str:
    return f"longer than the limit of {MAX_RECORD_BYTES // 10**6} MB. Split it."


def check_expansion(packed: int, unpacked: int) -> None:
    if unpacked > max(FREE_EXPANSION_BYTES, MAX_EXPANSION * packed):
        raise ExpansionRefusal(
            f"unpacks to over {MAX_EXPANSION} times its size, which is the limit. "
            "If you trust it, unpack it first."
        )
