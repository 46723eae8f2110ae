"""How a study is going, in a line."""

from typing import TYPE_CHECKING

from semsort_gui.study.wording import counted, pair_name

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot

_ANSWERS_BEFORE_ADVICE = 10
_FIRST_HINT = "Go by your first impression; there are no wrong answers. Each is saved at once."
_LEADERS_SHOWN = 10


def status_line(snapshot: "Snapshot") -> str:
    if snapshot.hides_results:
        return _participants_progress(snapshot)
    if snapshot.revisits_left:
        return f"Revisiting: {counted(snapshot.revisits_left, 'question')} left"
    count, advice = snapshot.answer_count, snapshot.advice
    imported = snapshot.imported_count
    if not count and not imported:
        return _FIRST_HINT
    parts = [f"{counted(count, 'answer')} saved" + f", {imported:,} imported" * (imported > 0)]
    if count + imported >= _ANSWERS_BEFORE_ADVICE and snapshot.question:
        parts.append(f"estimated agreement {advice.agreement:.0%}")
        if advice.may_stop:
            parts.append("20 more would add little, so you may stop")
        else:
            parts.append(f"20 more would add about {100 * advice.gain:.1f} points")
    return "  ·  ".join(parts)


def leaders_line(snapshot: "Snapshot") -> str:
    pairs = snapshot.leaders[:_LEADERS_SHOWN]
    has_one_head = len({head for head, _ in pairs}) == 1
    names = (pair[1] if has_one_head else pair_name(pair) for pair in pairs)
    return "Closest so far: " + ", ".join(names)


def _participants_progress(snapshot: "Snapshot") -> str:
    count, length = snapshot.answer_count, snapshot.state.description.script.length
    if length and snapshot.question:
        progress = f"Question {count + 1:,} of {length:,}"
        return progress if count else f"{_FIRST_HINT}  ·  {progress}"
    return f"{counted(count, 'answer')} saved" if count else _FIRST_HINT
