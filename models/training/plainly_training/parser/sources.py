"""The parser's labelled data: public treebanks, and the model-labelled trees that point into the data folder."""

from functools import cache
from pathlib import Path

from plainly_training.data.pointers import sentence_at
from plainly_training.data.written import FOLDER
from plainly_training.files import Row, read_rows, read_text
from plainly_training.parser.korkor import read_korkor
from plainly_training.parser.treebank import (
    Tree,
    Word,
    attach_punctuation,
    blocks,
    faults,
    is_mark,
    parse_conllu,
)

TREES = FOLDER.parent / "trees"


def public_trees(data: Path) -> dict[str, list[Tree]]:
    """Return the training data that people labelled, by source."""
    return {
        "ewt": treebank(data, "en", "train"),
        "alksnis": treebank(data, "lt", "train"),
        "alksnis-lemmas": _alksnis_lemmas(data),
        "korkor": list(read_korkor(data / "hu/ud/korkor.conllup.gz")),
        "nerkor": nerkor(data, "train"),
    }


def treebank(data: Path, language: str, split: str) -> list[Tree]:
    return parse_conllu(read_text(data / language / f"ud/{split}.conllu.gz"), language)


@cache
def nerkor(data: Path, split: str) -> list[Tree]:
    sentences = blocks(read_text(data / f"hu/nerkor/{split}.tsv.gz"))
    return [Tree("hu", [_nerkor_word(*row) for row in rows]) for rows in sentences]


def _nerkor_word(form: str, lemma: str, tag: str, features: str) -> Word:
    # NerKor is of two minds about an ordinal's full stop.
    return Word(form, form if form == lemma + "." else lemma, tag, features)


def _alksnis_lemmas(data: Path) -> list[Tree]:
    """Return the documents that UD's Alksnis lacks, with the one label that needs no converting."""
    converted = "".join(read_text(path) for path in sorted((data / "lt/ud").glob("*.conllu.gz")))
    paths = sorted((data / "lt/alksnis/conllu").glob("*/*.conllu"))
    return [
        Tree("lt", [Word(row[1], row[2]) for row in rows])
        for path in paths
        if f"# newdoc id = {path.stem}\n" not in converted
        for rows in blocks(read_text(path))
        if rows
    ]


def labelled_trees(data: Path, language: str, split: str) -> list[Tree]:
    """Return the model-labelled trees of a split: train, dev, test, or second for those labelled again."""
    return [tree_of(data, language, row) for row in read_rows(TREES / f"{language}-{split}.jsonl")]


def tree_of(data: Path, language: str, row: Row) -> Tree:
    if "sentence" in row:
        words = [Word(w.form, w.lemma, w.tag, w.features) for w in nerkor(data, "train")[row["sentence"]].words]
    else:
        letters, words = (row.get("text") or sentence_at(data, row)).replace(" ", ""), []
        for length in map(int, row["lengths"].split()):
            words.append(Word(letters[:length]))
            letters = letters[length:]
    for word, arc in zip(words, row["arcs"].split(), strict=True):
        if arc != "_":
            head, word.relation = arc.split(":", 1)
            word.head = int(head)
    attach_punctuation(words, {i for i, word in enumerate(words, 1) if not word.relation and is_mark(word.form)})
    if found := faults(words):
        raise ValueError(f"{row}: {'; '.join(found)}")
    return Tree(language, words)
