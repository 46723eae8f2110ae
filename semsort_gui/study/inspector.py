"""Everything that a dialog can ask about files and indexes while a study is open."""

from functools import lru_cache
from pathlib import Path

from semsort_gui.corpus.known_indexes import KnownIndex, known_indexes, remove_index
from semsort_gui.corpus.opening import open_index
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.storage import MANIFEST
from semsort_gui.errors import SemsortError
from semsort_gui.study import review
from semsort_gui.study.people.person import read_word_model
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.review import Review
from semsort_gui.study.study import Study
from semsort_gui.tables.word_lists import read_list

_LARGEST_LIKELY_LIST = 5_000_000
_LONGEST_LIKELY_TERM = 20


class Inspector:
    def __init__(self) -> None:
        # A list is reviewed anew with each word typed.
        self._open = lru_cache(maxsize=1)(open_index)
        self._word_model = lru_cache(maxsize=1)(read_word_model)

    def list_indexes(self) -> list[KnownIndex]:
        self._open.cache_clear()  # its folder may hold another index by now
        self._word_model.cache_clear()
        return known_indexes()

    def add_index(self, folder: Path) -> Path:
        return self._open(folder).folder

    def remove_index(self, index: KnownIndex) -> None:
        self._open.cache_clear()  # Windows deletes no file that is mapped
        self._word_model.cache_clear()
        remove_index(index)

    def review_plan(self, plan: StudyPlan) -> Review:
        return review.of_plan(plan, self._open(plan.index_folder), self._word_model)

    def review_move(self, study_path: Path, index_folder: Path) -> Review:
        with Study.open(study_path) as study:
            return review.of_move(study, self._open(index_folder))

    def review_recipe(self, recipe: Recipe) -> Review:
        from semsort_gui.corpus.indexing import preview  # its readers are needed for nothing else

        return review.of_preview(preview(recipe))

    def plan_for(self, path: Path) -> StudyPlan | None:
        """A study on it, if it is an index, or of it, if it is a list; None for text to index."""
        if (path / MANIFEST).is_file() and (path / "postings.npy").is_file():
            return StudyPlan(self.add_index(path))
        return StudyPlan(table=path) if _is_term_list(path) else None


def _is_term_list(path: Path) -> bool:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_LIKELY_LIST:
            return False
        found = read_list(path)
    except SemsortError:
        return False
    # Lines of prose can be read as terms too, but as long ones.
    terms = found.words or [term for pair in found.pairs for term in pair]
    return found.kind == "sentences" or sum(map(len, terms)) <= _LONGEST_LIKELY_TERM * len(terms)
