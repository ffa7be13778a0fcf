"""Calls to the plainly command, so that training sees text exactly as the product does."""

import json
import os
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from plainly_training.files import Row


def _output(arguments: Sequence[str | Path], lines: Iterable[str]) -> str:
    return subprocess.run(
        [os.environ.get("PLAINLY", "plainly"), *arguments],
        input="".join(" ".join(line.split()) + "\n" for line in lines),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def run(*arguments: str | Path, lines: Iterable[str] = ()) -> list[Row]:
    """Run plainly, from $PLAINLY or the PATH, and return its JSON lines."""
    return [json.loads(line) for line in _output([*arguments, "--format", "json"], lines).split("\n") if line]


def parse(texts: Iterable[str], language: str, bundle: Path | None = None) -> str:
    """Return the texts' sentences as CoNLL-U."""
    return _output(["parse", "--lang", language, *([f"--parser={bundle}"] if bundle else [])], texts)


def segment(texts: Sequence[str], language: str) -> list[list[str]]:
    """Split each text into sentences. A line break inside a text ends a sentence, as in a vertical list."""
    parts = [[line.removeprefix("- ") for line in text.split("\n")] for text in texts]
    rows = iter(run("sentences", "--lang", language, lines=(line for lines in parts for line in lines)))
    return [[sentence["text"] for _ in lines for sentence in next(rows)["sentences"]] for lines in parts]


def document_sentences(paths: Iterable[Path], language: str) -> list[list[str]]:
    """Return the sentences of each document, in any format that plainly reads."""
    rows = run("sentences", "--lang", language, *paths)
    return [[sentence["text"] for sentence in row["sentences"]] for row in rows]


def guard(pairs: Iterable[tuple[str, str]], language: str) -> list[list[Row]]:
    """Return what the meaning guard objects to in each rewrite."""
    lines = (json.dumps({"source": source, "rewrite": rewrite}) for source, rewrite in pairs)
    return [row["changes"] for row in run("guard", "--lang", language, lines=lines)]
