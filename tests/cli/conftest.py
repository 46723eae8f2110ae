import pytest

from semsort_gui.cli import main


@pytest.fixture
def semsort(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        try:
            returned = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            returned = exit.code
        captured = capsys.readouterr()
        assert returned == status, captured.err
        return captured

    return run
