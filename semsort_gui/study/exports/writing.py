"""Any export: what it would hold and reveal, and writing it. Pictures come ready drawn."""

from collections.abc import Mapping
from pathlib import Path

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import replacing
from semsort_gui.model.index_bundle import index_files
from semsort_gui.model.lesson import of_words
from semsort_gui.model.personal_vectors import check_has_vectors, personal_vectors
from semsort_gui.study.exports.kinds import MOST_MATRIX_TERMS, ONLY_FOR_WORDS, REVEALS, Request
from semsort_gui.study.exports.report import report_page
from semsort_gui.study.exports.subject import Subject
from semsort_gui.study.exports.tables import matrix_terms, write_matrix, write_scores
from semsort_gui.study.exports.word2vec import describe_fidelity, write_vectors
from semsort_gui.study.wording import counted


def reveals(subject: Subject, request: Request) -> str:
    """What someone who is given the file can read from it."""
    return REVEALS.get(request.what) or subject.model.disclosure(request.with_index)


def contents(subject: Subject, request: Request) -> str:
    """What the file would hold. If it cannot be made, the refusal says why."""
    index = subject.model.index
    match request.what:
        case what if what in ONLY_FOR_WORDS and subject.is_of_sentences:
            raise SemsortError(
                f"“{request.kind.title}” is an export of words, and these are sentences. "
                "Export the scores or the model."
            )
        case "report" if subject.is_of_sentences:
            return "The curves and the ranking, and how to cite the study."
        case "report":
            return "The curves, ranking, shifts and neighbours, and how to cite the study."
        case "model" if request.with_index:
            size = _size_on_disk(index)
            return f"The model with its index of {size / 1e6:,.1f} MB, to open on any computer."
        case "model":
            return f"The model, to open wherever the index “{index.name}” is."
        case "answers":
            return f"{counted(len(subject.state.entries), 'answer')}, one to a row."
        case "scores":
            return f"The scores of {counted(len(subject.deck), 'pair')}, most related first."
        case "matrix":
            return _matrix_contents(subject, request)
        case "vectors":
            check_has_vectors(index)
            count = min(request.term_count, len(index.vectors))
            return f"Vectors of the {count:,} commonest terms and the deck's, with _ for a space."
        case "spearman" if not subject.snapshot.ratings_curve:
            raise SemsortError(
                "There are no ratings to compare with. "
                "Choose View ▸ Compare with Ratings, or give --ratings on the command line."
            )
    return f"The plot “{request.kind.title}”, as the window draws it in the light theme."


def write(path: Path, subject: Subject, request: Request, pictures: Mapping[str, bytes]) -> str:
    """Any export but the answers. Returns what to tell the person."""
    model, told = subject.model, contents(subject, request)
    match request.what:
        case "model":
            model.save(path, with_index=request.with_index)
        case "scores":
            write_scores(path, subject)
        case "matrix":
            write_matrix(path, of_words(model), matrix_terms(subject, request.words))
        case "vectors":
            personal = personal_vectors(of_words(model), subject.deck, request.term_count)
            write_vectors(path, personal)
            told = f"{counted(len(personal.rows), 'vector')}. {describe_fidelity(personal)}"
        case "report":
            _write_bytes(path, report_page(subject.snapshot, pictures).encode(errors="replace"))
        case plot:
            _write_bytes(path, pictures[plot])
    return f"Saved {path}. {told} {reveals(subject, request)}"


def _size_on_disk(index: Index) -> int:
    try:
        return sum(path.stat().st_size for path in index_files(index))
    except OSError as error:
        raise MissingIndexError(
            f"The index “{index.name}” is no longer at {index.folder}. "
            "Open the study again and give the folder where it is now, or export without the index."
        ) from error


def _matrix_contents(subject: Subject, request: Request) -> str:
    index, terms = subject.model.index, matrix_terms(subject, request.words)
    parts = [f"The score of every pair of {counted(len(terms), 'term')}."]
    if (total := len(subject.terms(request.words))) > MOST_MATRIX_TERMS:
        parts.append(f"That is the limit; of the deck's {total:,}, those asked about come first.")
    if unknown := [term for term in terms if term not in index]:
        parts.append(
            f"{describe_unknown(index, unknown)} Their cells are empty, unless asked about."
        )
    return " ".join(parts)


def _write_bytes(path: Path, data: bytes) -> None:
    with replacing(path, path.suffix.lower()) as scratch:
        scratch.write_bytes(data)
