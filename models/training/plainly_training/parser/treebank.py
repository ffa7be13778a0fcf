"""Trees, and the CoNLL-U files that hold them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

UNKNOWN_HEAD = -1
_OPENING, _CLOSING = "([{„«‘", ")]}”»’"


@dataclass(slots=True)
class Word:
    """A token. A label that its source does not give is empty."""

    form: str
    lemma: str = ""
    tag: str = ""
    features: str = ""
    # The head counts from 1, and is 0 for the root.
    head: int = UNKNOWN_HEAD
    relation: str = ""


@dataclass(slots=True)
class Tree:
    language: str
    words: list[Word]


def blocks(text: str) -> Iterator[list[list[str]]]:
    """Yield each sentence's rows of cells, without comments, multiword tokens and empty nodes."""
    for block in text.strip("\n").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if "\t" in line]
        yield [row for row in rows if len(row) < 10 or row[0].isdigit()]


def parse_conllu(text: str, language: str) -> list[Tree]:
    return [
        Tree(language, [Word(row[1], row[2], row[3], row[5], int(row[6]), row[7]) for row in rows])
        for rows in blocks(text)
        if rows
    ]


def format_conllu(trees: Iterable[Tree]) -> str:
    return "".join(
        "".join(
            f"{i}\t{w.form}\t{w.lemma or '_'}\t{w.tag or '_'}\t_\t{w.features or '_'}\t{w.head}\t{w.relation}\t_\t_\n"
            for i, w in enumerate(tree.words, 1)
        )
        + "\n"
        for tree in trees
    )


def attachment(pairs: Iterable[tuple[Word, Word]]) -> list[bool]:
    """Say for each labelled word but punctuation whether its twin has its head and relation, whatever the subtype."""
    return [
        (gold.head, gold.relation.split(":")[0]) == (own.head, own.relation.split(":")[0])
        for gold, own in pairs
        if gold.relation not in ("", "punct")
    ]


def is_mark(form: str) -> bool:
    return not re.search(r"[\w§%$£€&]", form)


def attach_punctuation(words: list[Word], marks: set[int]) -> None:
    """Hang each mark, counted from 1, on the phrase that it sets off, as UD asks."""
    others = [i for i in range(1, len(words) + 1) if i not in marks]
    root = next(i for i in others if words[i - 1].head == 0)

    def highest(start: int, mark: int) -> int:
        while (head := words[start - 1].head) > 0 and (head < mark) == (start < mark):
            start = head
        return start

    for mark in marks:
        left = next((highest(i, mark) for i in reversed(others) if i < mark), 0)
        right = next((highest(i, mark) for i in others if i > mark), 0)
        form = words[mark - 1].form
        if form in _CLOSING and left:
            opener = next((i for i in range(mark - 1, 0, -1) if words[i - 2].form in _OPENING + "“" and i in others), 0)
            head = next((i for i in others if opener <= i < mark and not opener <= words[i - 1].head < mark), left)
        elif not left or not right:
            head = right if form in _OPENING and right else root
        elif form in _OPENING:
            closer = next((i for i in sorted(marks) if i > mark and words[i - 1].form in _CLOSING + "“"), len(words))
            head = next((i for i in others if mark < i < closer and not mark < words[i - 1].head < closer), right)
        else:
            head = right if 0 < words[right - 1].head < mark else left
        words[mark - 1].head, words[mark - 1].relation = head, "punct"


def faults(words: list[Word]) -> list[str]:
    """Return what keeps a labelling from being a well-formed UD tree."""
    found = [] if sum(word.head == 0 for word in words) == 1 else ["not exactly one root"]
    for i, word in enumerate(words, 1):
        if not 0 <= word.head <= len(words):
            return [*found, f"{word.form} has no head"]
        if (word.head == 0) != (word.relation == "root"):
            found.append(f"{word.form} is the root by its head or by its relation, but not by both")
        if word.relation in ("conj", "flat", "fixed", "appos") and word.head > i:
            found.append(f"{word.form} is {word.relation} of a later word")
        if word.head and words[word.head - 1].relation == "punct":
            found.append(f"{word.form} hangs on punctuation")
    for start in range(1, len(words) + 1):
        above = start
        for _ in words:
            above = above and words[above - 1].head
        if above:
            return [*found, f"{words[start - 1].form} leads into a cycle"]
    return found
