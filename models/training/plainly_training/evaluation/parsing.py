"""The parser's figures, through the plainly command."""

from pathlib import Path
from tempfile import TemporaryDirectory

from plainly_training.command import run
from plainly_training.data.sources import LANGUAGES
from plainly_training.files import Row, read_text
from plainly_training.parser.sources import labelled_trees
from plainly_training.parser.treebank import attachment, format_conllu

_GOLD = {"en": "test", "hu": "szeged-dev", "lt": "dev"}


def measure_parsing(data: Path) -> Row:
    return {
        language: {
            "gold": _measured(read_text(data / language / f"ud/{_GOLD[language]}.conllu.gz"), language),
            "official": _measured(format_conllu(labelled_trees(data, language, "test")), language),
            "labelled twice": _agreement(data, language),
        }
        for language in LANGUAGES
    }


def _measured(treebank: str, language: str) -> Row:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "trees.conllu"
        path.write_text(treebank, encoding="utf-8")
        figures: Row = run("eval", "--lang", language, path)[0]["trees"]
    return figures


def _agreement(data: Path, language: str) -> Row:
    first = {
        tuple(word.form for word in tree.words): tree
        for split in ("train", "dev", "test")
        for tree in labelled_trees(data, language, split)
    }
    hits = [
        attachment(zip(first[forms].words, tree.words, strict=True))
        for tree in labelled_trees(data, language, "second")
        if (forms := tuple(word.form for word in tree.words)) in first
    ]
    return {"sentences": len(hits), "las": round(sum(map(sum, hits)) / sum(map(len, hits)), 3)}
