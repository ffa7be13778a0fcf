"""Finds the real sentence that a model-written label points at. docs/training.md describes the pointers."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from plainly_training.files import Row, read_rows, read_text

# NerKor does not say where its documents end, so a stretch of sentences stands for one.
_NERKOR_STRETCH = 200
# In a file of pairs, the plain sides are a document of their own, with this after its name.
REVISED = " revised"


def sentence_at(data: Path, pointer: Row) -> str:
    return paragraphs(data / pointer["source"])[pointer["doc"]][pointer["paragraph"]][pointer["start"] : pointer["end"]]


@cache
def paragraphs(source: Path) -> dict[str, list[str]]:
    """Return each document's paragraphs as the pointers count them."""
    by_doc = defaultdict(list)
    if ".jsonl" in source.suffixes:
        for row in read_rows(source):
            by_doc[row.get("doc", "")].append(row.get("text") or row["complex"])
            if "complex" in row:
                by_doc[row["doc"] + REVISED].append(row["plain"][0])
    elif ".conllu" in source.suffixes:
        for document in read_text(source).split("# newdoc id = ")[1:]:
            by_doc[document.split("\n")[0]] = re.findall(r"^# text = (.*)", document, re.MULTILINE)
    elif source.parent.name == "nerkor":
        for i, block in enumerate(read_text(source).strip("\n").split("\n\n")):
            tokens = " ".join(line.split("\t")[0] for line in block.split("\n") if "\t" in line)
            by_doc[f"nerkor-{i // _NERKOR_STRETCH}"].append(untokenized(tokens))
    elif source.parent.name == "cefr-sp":
        by_doc[source.name] = [untokenized(line.split("\t")[0]) for line in read_text(source).splitlines()]
    else:
        by_doc[source.name] = [" ".join(block.split()) for block in re.split(r"\n\s*\n", read_text(source))]
    return by_doc


def untokenized(tokens: str) -> str:
    return re.sub(r" (?=[.,;:!?)\]”]|-e\b|'s\b|n't\b)|(?<=[(\[„]) ", "", tokens)
