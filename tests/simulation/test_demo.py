import numpy as np

from semsort_gui.corpus.building.excerpt import write_excerpt
from semsort_gui.corpus.index import Index
from semsort_gui.simulation.raters import specialist_scores


def test_an_excerpt_and_its_reader_share_no_context(index_of, tmp_path):
    words = np.random.default_rng(0).integers(30, size=(200, 6))
    filler = [("Other", " ".join(f"word{w}" for w in row)) for row in words]
    whole = index_of(("Music", "play red guitar"), ("Music", "play drum"), *filler)
    is_kept = np.arange(whole.context_count) != 1
    write_excerpt(whole, tmp_path / "part", is_kept, {"play"}, ["red guitar", "no such phrase"])
    part = Index(tmp_path / "part")
    assert "drum" not in part
    assert part.contexts("red guitars").tolist() == part.contexts("play").tolist() == [0]
    assert "play red" not in part
    assert (part.text(0), part.title(1)) == (None, "title 2")
    drum, guitar = specialist_scores(
        whole, "Music", [("play", "drum"), ("play", "guitar")], ~is_kept
    )
    assert drum > guitar
