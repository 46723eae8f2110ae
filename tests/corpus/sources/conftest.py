import io
import tarfile
import zipfile
from types import SimpleNamespace

import pytest

from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
        return path

    return write


@pytest.fixture
def read(tmp_path):
    """Reads sources to the end; messages come without the test's folder."""

    def read(*sources, **options):
        reading = Reading(Recipe(sources, **options))
        documents, shares = [], []
        for document in reading:
            documents.append(document)
            shares.append(reading.share_read)
        assert shares == sorted(shares) and reading.share_read == 1
        titles = [document.title for document in documents]
        paths = reading.settle_categories(titles, [d.category_path for d in documents])
        texts = [document.plain_bytes().decode() for document in documents]
        problems = [str(p).replace("\\", "/") for p in reading.problems]
        return SimpleNamespace(
            documents=documents,
            rows=list(zip(titles, paths, texts, strict=True)),
            titles=titles,
            paths=paths,
            texts=texts,
            shares=shares,
            problems=[p.replace(f"{tmp_path.as_posix()}/", "") for p in problems],
            problem_count=reading.problem_count,
        )

    return read


@pytest.fixture
def pack():
    """The bytes of a "zip", "tar", "tar.gz" or the like."""

    def pack(kind, members):
        buffer = io.BytesIO()
        if kind == "zip":
            with zipfile.ZipFile(buffer, "w") as archive:
                for name, content in members.items():
                    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        else:
            with tarfile.open(fileobj=buffer, mode=f"w:{kind[4:]}") as archive:
                for name, content in members.items():
                    member = tarfile.TarInfo(name)
                    member.size = len(as_bytes(content))
                    archive.addfile(member, io.BytesIO(as_bytes(content)))
        return buffer.getvalue()

    return pack
