"""What goes into the bundle, and what stays out."""

from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

SYSTEM_LIBRARIES = [
    # Python's, whose names differ between distributions
    *(f"lib{name}.so*" for name in ("python3*", "bz2", "crypto", "ffi", "lzma", "sqlite3", "ssl")),
    # Qt's, which a desktop often lacks
    *(f"libxcb-{n}.so*" for n in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]
"""Linux supplies the others, which must match its drivers, fonts and keyboard layouts."""

UNWANTED_FILES = [
    "PySide6/*translations/*",
    *(f"PySide6/*plugins/{kind}/*" for kind in ("egldevice*", "generic", "network*", "tls")),
    *(f"PySide6/*platforms/*q{name}*" for name in ("eglfs", "linuxfb", "minimal", "vkkhr", "vnc")),
    "*qpdf*",
    "*qtvirtualkeyboard*",
    "*Qt6EglF*",
    "*Qt6Network*",
    "*Qt6Qml*",
    "*Qt6Quick*",
    "pyqtgraph/examples/*",
]


def distributions(name: str = "semsort-gui") -> dict[str, metadata.Distribution]:
    """A package and all that it needs, without extras."""
    distribution = metadata.distribution(name)
    found = {str(canonicalize_name(name)): distribution}
    for need in map(Requirement, distribution.requires or []):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            found |= distributions(need.name)
    return found


def unwanted_modules() -> list[str]:
    """Whatever else is installed, such as Dask and libzim. Like readline, libzim is GPL."""
    needed = distributions()
    others = [
        module
        for module, owners in metadata.packages_distributions().items()
        if not any(canonicalize_name(owner) in needed for owner in owners)
    ]
    return [*others, "readline", "curses", "tkinter", "PySide6.QtNetwork", "pyqtgraph.examples"]


def own_modules(root: Path) -> list[str]:
    files = (path.relative_to(root) for path in sorted(root.glob("semsort_gui/**/*.py")))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files]


def version_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle. A report names the versions that made it."""
    return [
        (str(file.locate()), str(file.parent))
        for distribution in distributions().values()
        for file in distribution.files or []
        if file.match("*.dist-info/METADATA")
    ]
