import shutil


def test_every_command_that_writes_or_reads_a_file(semsort, study, desk, example_corpus):
    original = study.path
    texts = shutil.copy(example_corpus, desk / "тексты #%20?.jsonl")
    index, answers, model = (desk / f"é #%41? [1]{end}" for end in ("", ".csv", ".semmodel"))
    semsort("index", texts, "-o", index)
    semsort("export", study.path, "-o", answers)
    semsort("train", answers, "--index", index, "-o", model)
    assert "guitar" in semsort("score", answers, "--terms", "1", "2", "--model", model).out
    study.save_as(copy := desk / "ß?#.semsort")
    study.edit(0, "second")
    semsort("merge", copy, answers, "-o", group := desk / "all ß?#.semsort")
    assert {*desk.iterdir()} == {texts, index, answers, model, group, copy, original}
