"""The optional libraries, which the desktop bundle leaves out."""

import sys


def how_to_install(extra: str) -> str:
    command = f'run pip install ".[{extra}]" in a clone of Semantic Sort.'
    if getattr(sys, "frozen", False):
        return f"The desktop bundle comes without it. Use the Python package: {command}"
    return f"To install it, {command}"
