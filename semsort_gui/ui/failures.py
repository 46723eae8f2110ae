"""Turning any exception into words for the person."""

import logging

from semsort_gui.errors import SemsortError
from semsort_gui.locations import LOG_FILE
from semsort_gui.study.wording import without_options


def explain(error: BaseException) -> str:
    if isinstance(error, SemsortError):
        return without_options(str(error))
    logging.getLogger(__name__).error("Unexpected failure", exc_info=error)
    return (
        f"Something went wrong ({type(error).__name__}: {error}). "
        f"Your answers are safe, and the details are in {LOG_FILE}."
    )
