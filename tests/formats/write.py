"""Have a past commit write a fixture, and record what it read back from it.

    python tests/formats/write.py COMMIT NAME [INDEX]

NAME starts with its kind, and ends with its format version: index-2, sentence-study-3. INDEX is the
fixture that it builds on; by default, the starter. A fixture is written once, and never again.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
TEXTS = {
    "Music": [
        "The band plays a slow song on the guitar.",
        "She plays the piano, and he keeps the pitch of the song.",
        "A jazz band met at the club with a guitar and a piano.",
        "The café has a piano that nobody plays.",
    ],
    "Sports": [
        "The team plays football on a muddy pitch.",
        "Our football club scored a late goal.",
        "A goal for the team ended the game, and the band marched on the pitch.",
    ],
}
PAIRS = [
    ("play", "guitar"), ("play", "football"), ("pitch", "song"), ("pitch", "team"),
    ("club", "jazz band"), ("Café", "piano"), ("goal", "blorf"),
]  # fmt: skip
SENTENCES = [text for texts in TEXTS.values() for text in texts]
SENTENCE_PAIRS = [(a, b) for place, a in enumerate(SENTENCES) for b in SENTENCES[place + 1 :]]
CHOICES = ["first", "second", "tie", "first", "skip", "second"]


def observe_index(index):
    return {
        "fingerprint": index.fingerprint,
        "categories": index.categories,
        "contexts": {term: index.contexts(term).tolist() for pair in PAIRS for term in pair},
        "titles": [index.title(context) for context in range(index.context_count)],
        "texts": [index.text(0)] if hasattr(index, "text") else [None],
    }


def observe_model(model, neighbours=None):
    """`neighbours` are scored in the place of the model's own."""
    if hasattr(model, "words"):
        scores = model.score(SENTENCE_PAIRS).tolist()
        return {"scores": scores, "words": observe_model(model.words)}
    rescored = {word: model.score([("guitar", word)])[0] for word in neighbours or []}
    return {
        "scores": model.score([*PAIRS, ("band", "piano"), ("game", "song")]).tolist(),
        "neighbours": rescored or dict(model.related("guitar", 4)),
        "shifts": model.category_shifts(),
    }


def observe_study(study, neighbours=None):
    answers = [[a.question.first, a.question.second, a.choice] for a in study.answers]
    times = [[entry.answered_at, entry.response_seconds] for entry in study.entries]
    seen = {"deck": list(study.deck), "answers": answers, "times": times}
    return seen | {"model": observe_model(study.model, neighbours)}


def write_index(path):
    from semsort_gui import open_index

    records = [
        json.dumps({"title": f"{category} {number}", "categories": [category], "text": text})
        for category, texts in TEXTS.items()
        for number, text in enumerate(texts, 1)
    ]
    Path("texts.jsonl").write_text("\n".join(records))
    command = [sys.executable, "-m", "semsort_gui", "index", "texts.jsonl", "-o", path]
    subprocess.run(command, check=True)
    return observe_index(open_index(path))


def answered(path, index, **options):
    from semsort_gui import Study

    study = Study.create(path, index, **options)
    for choice in CHOICES:
        study.answer(study.next_question(), choice, 1.5)
    if hasattr(study, "edit"):
        study.edit(0, "second")
    return study


def write(name, index_name):
    """Runs under the past commit, in an empty folder."""
    from semsort_gui import Study, load_model, open_index

    if name.startswith("index"):
        return name, write_index(name)
    index = open_index(HERE / index_name if index_name else None)
    options = {"pairs": PAIRS, "learner": "paper" if "paper" in name else "default"}
    if "imported" in name:
        from semsort_gui.vocabulary import Answer, Question

        options["answers"] = [Answer(Question(*PAIRS[:2]), "first")]
    words = answered("words.semsort", index, **options)
    if "study" in name:
        path = f"{name}.semsort"
        if "sentence" in name:
            answered(path, index, sentences=SENTENCE_PAIRS[::3], word_model=words.model).close()
        else:
            shutil.copy(words.path, path)
        return path, observe_study(Study.open(path, index))
    model, path = words.model, f"{name}.semmodel"
    if "sentence" in name:
        from semsort_gui.model.sentences.training import train_on_ratings

        ratings = [min(len(set(a.split()) & set(b.split())), 5) for a, b in SENTENCE_PAIRS]
        model = train_on_ratings(model, SENTENCE_PAIRS * 2, ratings * 2)
    model.save(path, **({"with_index": True} if "carrying" in name else {}))
    return path, observe_model(load_model(path, index))


def main(commit, name, index_name=""):
    if os.environ.get("SEMSORT_PAST"):
        path, seen = write(name, index_name)
        record = {"written_by": commit, "file": path, "index": index_name, "seen": seen}
        with (HERE / f"{name}.json").open("x") as file:
            file.write(json.dumps(record) + "\n")
        shutil.move(path, HERE / path)
        return
    with tempfile.TemporaryDirectory() as past, tempfile.TemporaryDirectory() as work:
        tree = subprocess.check_output(["git", "archive", commit], cwd=HERE.parents[1])
        subprocess.run(["tar", "x", "-C", past], input=tree, check=True)
        settings = {"SEMSORT_PAST": "1", "PYTHONPATH": past, "HOME": work, "XDG_DATA_HOME": work}
        command = [sys.executable, HERE / "write.py", *sys.argv[1:]]
        subprocess.run(command, cwd=work, env=os.environ | settings, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
