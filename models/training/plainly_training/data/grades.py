"""The model-labelled grades of a reader's effort. grades/guidelines.md says how they are given."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from plainly_training.data.pointers import sentence_at
from plainly_training.data.written import FOLDER, split_by_hash
from plainly_training.files import Row, read_rows

GRADES = FOLDER.parent / "grades"
CAUSES = ("length", "nesting", "late-verb", "noun-pile", "hidden-actor", "negations", "references", "rare-words")
# A reader struggles from this grade on.
HARD = 2
_DEV_SHARE = 0.18
_DEV_STRETCH = 10


@dataclass(frozen=True)
class Graded:
    language: str
    text: str
    grade: int
    causes: tuple[str, ...]
    # Cross-validation keeps a group together: it is a document, or a sentence that has none.
    group: str
    # Dev sentences only calibrate. They come in stretches, so that every long law has some.
    dev: bool
    real: bool
    row: Row


@cache
def graded(data: Path, language: str, split: str) -> list[Graded]:
    """Return a split: train, test, second for those graded again, or check for those that people have judged too."""
    found = []
    for row in read_rows(GRADES / f"{language}-{split}.jsonl"):
        text = " ".join((sentence_at(data, row) if "source" in row else row["text"]).split())
        group = row["doc"] or text
        dev = split_by_hash(f"{group} {row.get('paragraph', 0) // _DEV_STRETCH}", _DEV_SHARE) == "dev"
        causes = tuple(name for name, _, _ in row["causes"])
        found.append(Graded(language, text, row["grade"], causes, group, dev and "source" in row, "source" in row, row))
    return found


def test_documents(language: str) -> set[str]:
    return {row["doc"] for row in read_rows(GRADES / f"{language}-test.jsonl")}
