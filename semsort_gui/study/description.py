"""What a study's file says besides its deck and its answers."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

import numpy as np

from semsort_gui.study.loop import Settings
from semsort_gui.tables.ratings import Ratings
from semsort_gui.vocabulary import as_pair


@dataclass(frozen=True)
class Description:
    settings: Settings
    index_name: str
    fingerprint: str
    moved_after: tuple[int, ...] = ()
    """The numbers of answers at which the study went over to another index."""
    ratings: Ratings | None = None
    """Those that gave the deck. They are for comparison, and teach the model nothing."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        return cls(
            Settings(**stored["settings"]),
            str(stored["index"]["name"]),
            str(stored["index"]["fingerprint"]),
            tuple(map(int, stored.get("moved_after", ()))),
            _ratings(stored["ratings"]) if "ratings" in stored else None,
        )

    def to_json(self) -> str:
        stored = {
            "settings": asdict(self.settings),
            "index": {"name": self.index_name, "fingerprint": self.fingerprint},
            "moved_after": self.moved_after,
        }
        if ratings := self.ratings:
            rows = list(zip(ratings.pairs, ratings.scores.tolist(), strict=True))
            stored["ratings"] = {"name": ratings.name, "source": ratings.source, "rows": rows}
        return json.dumps(stored)

    def moved(self, index_name: str, fingerprint: str, answer_count: int) -> Self:
        moves = tuple(sorted({*self.moved_after, answer_count}))
        return replace(self, index_name=index_name, fingerprint=fingerprint, moved_after=moves)

    def undone_to(self, answer_count: int) -> Self:
        """Whatever is answered from here on is predicted on the present index."""
        moves = tuple(sorted({min(move, answer_count) for move in self.moved_after}))
        return replace(self, moved_after=moves)


def _ratings(stored: dict[str, Any]) -> Ratings:
    pairs = [as_pair(pair) for pair, _ in stored["rows"]]
    scores = np.array([float(score) for _, score in stored["rows"]])
    return Ratings(str(stored["name"]), pairs, scores, str(stored["source"]), {})
