"""The model-written pairs, joined with the source sentences that they point at."""

import json
import zlib
from functools import cache
from pathlib import Path

from plainly_training.data.pointers import sentence_at
from plainly_training.files import Row, read_rows

FOLDER = Path(__file__).parents[2] / "pairs"


@cache
def _splits() -> dict[str, str]:
    listed = json.loads((FOLDER / "splits.json").read_text(encoding="utf-8"))
    return {doc: split for split, docs in listed.items() for doc in docs}


def split_of(doc: str) -> str:
    return _splits().get(doc, "train")


def split_by_hash(key: str, dev_share: float) -> str:
    """Split data that has no documents, the same way on every run."""
    return "dev" if zlib.crc32(key.encode()) % 1000 < 1000 * dev_share else "train"


def read_written(data: Path, kind: str = "pairs") -> list[Row]:
    """Return rows of lang, doc, split and text.

    Pairs also have plain (None where the text is plain already), grade and strategies; edits have a list of them.
    """
    rows = []
    for path in sorted((FOLDER.parent / kind).glob("*.jsonl")):
        for row in read_rows(path):
            if "source" in row:
                row |= {"text": sentence_at(data, row), "split": split_of(row["doc"])}
            else:
                row["split"] = split_by_hash(row["text"], 0.12)
            rows.append(row | {"lang": path.name[:2]})
    return rows
