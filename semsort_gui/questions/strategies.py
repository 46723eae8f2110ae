"""The strategies by name, and the two simple ones."""

from collections.abc import Callable
from itertools import combinations

from semsort_gui.model.lesson import Lesson
from semsort_gui.questions.situation import Ask, Purpose, Situation, unordered
from semsort_gui.questions.sorting import best_neighbours, best_senses

CHECK_EVERY = 7
_SHARE_OF_SENSES = 0.9

Strategy = Callable[[Situation, Callable[[], Lesson]], Ask | None]


def ask_at_random(situation: Situation, learn: Callable[[], Lesson]) -> Ask | None:
    """Any question not yet asked, each as likely as the next: the paper's way."""
    size, generator = len(situation.deck), situation.generator(Purpose.DRAW)
    if len(situation.asked) < size * (size - 1) / 4:
        while True:
            first, second = generator.choice(size, 2, replace=False).tolist()
            if unordered(first, second) not in situation.asked:
                return Ask(first, second, is_check=True)
    left = [q for q in combinations(range(size), 2) if q not in situation.asked]
    return Ask(*left[generator.integers(len(left))], is_check=True) if left else None


def ask_by_sorting(situation: Situation, learn: Callable[[], Lesson]) -> Ask | None:
    """The question most worth asking, but for one random check in every seven."""
    block, place = divmod(len(situation.history), CHECK_EVERY)
    # The very first question is a person's first impression, and is never left to chance.
    if place == situation.generator(Purpose.CHECK, block).integers(block == 0, CHECK_EVERY):
        return ask_at_random(situation, learn)
    ask = None
    draw = situation.generator(Purpose.KIND).random() if situation.history else 0
    if situation.seeks_outlook and draw < _SHARE_OF_SENSES:
        ask = best_senses(situation, learn())
    return ask or best_neighbours(situation, learn()) or ask_at_random(situation, learn)


def ask_by_insertion(situation: Situation, learn: Callable[[], Lesson]) -> Ask | None:
    return insertion_sort(situation)[1]


def insertion_sort(situation: Situation) -> tuple[list[int], Ask | None]:
    """Replay binary insertion: the pairs placed so far, best first, and the question it needs."""
    winners = {
        unordered(first, second): {"first": first, "second": second}.get(choice)
        for first, second, choice in situation.history
    }
    placed: list[int] = []
    size = len(situation.deck) - situation.joined_pairs
    shuffled = situation.generator(Purpose.SHUFFLE, 0).permutation(size).tolist()
    for pair in [*shuffled, *range(size, len(situation.deck))]:
        low, high = 0, len(placed)
        while low < high:
            middle = (low + high) // 2
            question = unordered(pair, placed[middle])
            if question not in winners:
                return placed, Ask(*question)
            if winners[question] is None:
                low = high = middle + 1
            elif winners[question] == pair:
                high = middle
            else:
                low = middle + 1
        placed.insert(low, pair)
    return placed, None


STRATEGIES: dict[str, Strategy] = {
    "sort": ask_by_sorting,
    "insertion": ask_by_insertion,
    "random": ask_at_random,
}


def with_random_sides(situation: Situation, ask: Ask) -> Ask:
    if situation.generator(Purpose.SIDES).random() < 0.5:
        return ask._replace(first=ask.second, second=ask.first)
    return ask
