"""Text for the teacher to label, from no document that the parser is measured on."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from plainly_training.command import parse
from plainly_training.data.pointers import REVISED, paragraphs
from plainly_training.parser.batching import Batcher
from plainly_training.parser.fit import predict
from plainly_training.parser.network import Parser
from plainly_training.parser.treebank import Tree, faults, parse_conllu

_SOURCES = {
    "hu": ["hu/laws/*", "hu/nav/train.sentences.jsonl"],
    "lt": ["lt/laws/*", "lt/alksnis/train.sentences.jsonl", "lt/tatoeba/train.sentences.jsonl"],
    "en": ["en/why-tough/documents/complex/*", "en/simpa/train*", "en/lex-simple/train*", "en/onestopenglish/train*"],
}
_HELD_OUT = """hu-law-1997-155-00-00.md hu-law-1998-84-00-00.md
lt-law-i-549 lt-law-viii-1591 lt-law-x-493 lt-law-ix-1007 lt-law-viii-1234
2004_AM_Isak Estija Vengrija kd1-17 kd1-18 kd1-19 kd1-20 parazitine sventems
5nhsreports.txt 7nationalcareservices.txt labourmanifesto.txt""".split()  # noqa: SIM905
# The teacher labels about so many words of each.
_SHARES = {"lt/laws/*": 70_000, "lt/tatoeba/train*": 45_000}
_MOST_WORDS = 80


def official_text(data: Path, language: str) -> list[str]:
    """Return paragraphs."""
    return [text for pattern in _SOURCES[language] for text in _paragraphs(data, pattern)]


def _paragraphs(data: Path, pattern: str) -> list[str]:
    return [
        text
        for path in sorted(data.glob(pattern))
        for doc, texts in paragraphs(path).items()
        if doc not in _HELD_OUT and not doc.endswith(REVISED)
        for text in texts
    ]


def teacher_trees(data: Path, teacher: Parser, batcher: Batcher, student: Path, rng: random.Random) -> list[Tree]:
    """Return the teacher's Lithuanian trees. The product gives the tokens, and lemmas that its dictionary checks."""
    texts = [text for pattern, words in _SHARES.items() for text in _drawn(_paragraphs(data, pattern), words, rng)]
    trees = []
    for draft, tree in predict(teacher, batcher, parse_conllu(parse(texts, "lt", student), "lt")):
        if not faults(tree.words):
            words = [replace(word, lemma=own.lemma) for word, own in zip(tree.words, draft.words, strict=True)]
            trees.append(Tree("lt", words))
    return trees


def _drawn(texts: Sequence[str], words: int, rng: random.Random) -> list[str]:
    drawn = []
    for text in rng.sample(texts, len(texts)):
        if words > 0 and 5 <= (count := len(text.split())) <= _MOST_WORDS:
            drawn.append(text)
            words -= count
    return drawn
