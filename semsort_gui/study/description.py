"""What a study's file says besides its deck and its answers."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import SENTENCE_LEARNER
from semsort_gui.questions.script import Script
from semsort_gui.questions.situation import Ask
from semsort_gui.study.entry import Credits
from semsort_gui.study.loop import Settings
from semsort_gui.study.plan import WORDINGS
from semsort_gui.study.wording import one_line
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
    removed_checks: tuple[tuple[int, Credits], ...] = ()
    """With the number of answers before each. Without them, removing a miss lifts the curve."""
    script: Script = field(default_factory=Script)
    wording: str = WORDINGS["related"]
    participant: str = ""
    is_handout: bool = False

    @classmethod
    def new(cls, settings: Settings, index: Index, ratings: Ratings | None) -> Self:
        new = cls(settings, index.name, index.fingerprint, ratings=ratings)
        return replace(new, wording=new.usual_wording)

    @property
    def usual_wording(self) -> str:
        return WORDINGS["meaning" if self.is_of_sentences else "related"]

    @property
    def is_of_sentences(self) -> bool:
        return self.settings.learner == SENTENCE_LEARNER

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        return cls(
            Settings(**stored["settings"]),
            str(stored["index"]["name"]),
            str(stored["index"]["fingerprint"]),
            tuple(map(int, stored.get("moved_after", ()))),
            _ratings(stored["ratings"]) if "ratings" in stored else None,
            tuple((int(n), Credits(*credits)) for n, credits in stored.get("removed_checks", ())),
            _script(stored["script"]) if "script" in stored else Script(),
            str(stored.get("wording", cls.wording)),
            str(stored.get("participant", "")),
            bool(stored.get("is_handout")),
        )

    def to_json(self) -> str:
        stored = {
            "settings": asdict(self.settings),
            "index": {"name": self.index_name, "fingerprint": self.fingerprint},
            "moved_after": self.moved_after,
            "removed_checks": self.removed_checks,
            "script": asdict(self.script),
            "wording": self.wording,
            "participant": self.participant,
            "is_handout": self.is_handout,
        }
        if ratings := self.ratings:
            rows = list(zip(ratings.pairs, ratings.scores.tolist(), strict=True))
            stored["ratings"] = {"name": ratings.name, "source": ratings.source, "rows": rows}
        return json.dumps(stored)

    def configured(
        self, wording: str | None, repeats: float | None, participant: str | None = None
    ) -> Self:
        """Whatever is None stays as it is."""
        wording = self.wording if wording is None else one_line(WORDINGS.get(wording, wording))
        if not wording:
            raise SemsortError("The question is empty. Type one, or choose a ready one.")
        script = self.script if repeats is None else replace(self.script, repeat_share=repeats)
        name = self.participant if participant is None else one_line(participant)
        return replace(self, wording=wording, script=script, participant=name)

    def with_pair_joined(self) -> Self:
        joined = self.settings.joined_pairs + 1
        return replace(self, settings=replace(self.settings, joined_pairs=joined))

    def moved(self, index_name: str, fingerprint: str, answer_count: int) -> Self:
        moves = tuple(sorted({*self.moved_after, answer_count}))
        return replace(self, index_name=index_name, fingerprint=fingerprint, moved_after=moves)

    def undone_to(self, answer_count: int) -> Self:
        """Whatever is answered from here on is predicted on the present index."""
        return self._with_marks_shifted(lambda count: min(count, answer_count))

    def without(self, position: int, credits: Credits | None) -> Self:
        """Once the answer at `position`, which earned these credits, is removed."""
        shifted = self._with_marks_shifted(lambda count: count - (count > position))
        kept = [(position, credits)] if credits else []
        return replace(shifted, removed_checks=(*shifted.removed_checks, *kept))

    def marked_as(self, other: "Description") -> Self:
        return replace(self, moved_after=other.moved_after, removed_checks=other.removed_checks)

    def _with_marks_shifted(self, shift: Callable[[int], int]) -> Self:
        moves = tuple(sorted(set(map(shift, self.moved_after))))
        checks = tuple((shift(count), credits) for count, credits in self.removed_checks)
        return replace(self, moved_after=moves, removed_checks=checks)


def _script(stored: dict[str, Any]) -> Script:
    fixed = tuple(Ask(int(one), int(other), bool(check)) for one, other, check in stored["fixed"])
    length = None if stored["length"] is None else int(stored["length"])
    return Script(float(stored["repeat_share"]), length, fixed)


def _ratings(stored: dict[str, Any]) -> Ratings:
    pairs = [as_pair(pair) for pair, _ in stored["rows"]]
    scores = np.array([float(score) for _, score in stored["rows"]])
    return Ratings(str(stored["name"]), pairs, scores, str(stored["source"]), {})
