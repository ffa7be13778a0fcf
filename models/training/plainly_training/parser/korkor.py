"""Converts KorKor's trees to UD's heads and relations.

KorKor makes conjunctions, postpositions and the copula heads, chains conjuncts, and ends a name with its head. What
it does not record, such as the noun of a relative clause, stays unlabelled.
"""

from collections.abc import Iterator
from pathlib import Path

from plainly_training.files import read_text
from plainly_training.parser.treebank import UNKNOWN_HEAD, Tree, Word, attach_punctuation, blocks

_DIRECT = {
    "ROOT": "root",
    "DET": "det",
    "SUBJ": "nsubj",
    "OBJ": "obj",
    "DAT": "iobj",
    "POSS": "nmod:poss",
    "PREVERB": "compound:preverb",
    "INF": "xcomp",
    "NEG": "advmod",
    "QUE": "advmod",
    "AUX": "aux",
    "NUM": "compound",
    "COORD": "conj",
}
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


def read_korkor(path: Path) -> Iterator[Tree]:
    for rows in blocks(read_text(path)):
        if rows and all(row[7].isdigit() and row[0] == str(i) for i, row in enumerate(rows, 1)):
            words = [Word(row[1], row[2], row[4], row[5], int(row[7]), row[6]) for row in rows]
            if _is_tree(words):
                yield Tree("hu", convert(words))


def _is_tree(words: list[Word]) -> bool:
    real = {i: word.head for i, word in enumerate(words, 1) if word.tag != "PUNCT"}
    reached = {0}
    for _ in real:
        reached |= {i for i, head in real.items() if head in reached}
    return list(real.values()).count(0) == 1 and len(reached) == len(real) + 1


def convert(words: list[Word]) -> list[Word]:
    """Return heads and relations alone, because KorKor's tags follow other conventions than NerKor's."""
    marks = {i for i, word in enumerate(words, 1) if word.tag == "PUNCT"}
    for mark in marks:
        words[mark - 1].head = UNKNOWN_HEAD
    for i in range(len(words), 0, -1):
        _demote_function_word(words, i)
    for i in range(1, len(words) + 1):
        _head_name_by_first_word(words, i)
    for word in words:
        while word.relation == "COORD" and words[word.head - 1].relation == "COORD":
            word.head = words[word.head - 1].head
    relations = [_relation(words, i) for i in range(1, len(words) + 1)]
    attach_punctuation(words, marks)
    return [
        Word(word.form, head=word.head, relation="punct" if i in marks else relation)
        if i in marks or relation not in ("", "acl:relcl")
        else Word(word.form)
        for i, (word, relation) in enumerate(zip(words, relations, strict=True), 1)
    ]


def _children(words: list[Word], head: int, *relations: str) -> list[int]:
    return [i for i, word in enumerate(words, 1) if word.head == head and (not relations or word.relation in relations)]


def _promote(words: list[Word], child: int, relation: str, demoted: str) -> None:
    parent = words[child - 1].head
    for other in _children(words, parent):
        words[other - 1].head = child
    words[child - 1].head, words[child - 1].relation = words[parent - 1].head, relation
    words[parent - 1].head, words[parent - 1].relation = child, demoted


def _demote_function_word(words: list[Word], i: int) -> None:
    word = words[i - 1]
    if word.relation == "CONJ" or word.tag in ("CCONJ", "SCONJ"):
        role = "mark" if word.tag == "SCONJ" else "cc" if word.tag == "CCONJ" else "advmod"
        if joined := _children(words, i, "COORD", "ATT"):
            _promote(words, joined[0], words[joined[0] - 1].relation if word.head else "ROOT", role)
        elif word.head:
            word.relation = role if word.head > i or role == "cc" else ""
    elif word.tag == "ADP" and (nouns := _children(words, i, "ATT", "OBL", "POSS")):
        _promote(words, nouns[-1], word.relation if word.relation in ("COORD", "ROOT") else "OBL", "case")
    elif word.lemma in ("van", "lesz") and (predicates := _children(words, i, "PRED")):
        _promote(words, predicates[0], word.relation, "cop")
    elif word.lemma == "fog" and (verbs := _children(words, i, "INF")):
        _promote(words, verbs[0], word.relation, "aux")


def _head_name_by_first_word(words: list[Word], first: int) -> None:
    last = first
    while words[last - 1].relation == "NE" and words[last - 1].head > last:
        last = words[last - 1].head
    if last > first:
        parts = [i for i in range(first + 1, last) if words[i - 1].relation == "NE"]
        words[first - 1].head = last
        _promote(words, first, words[last - 1].relation, "flat")
        for part in parts:
            words[part - 1].head, words[part - 1].relation = first, "flat"


def _relation(words: list[Word], i: int) -> str:
    word = words[i - 1]
    if not word.relation.isupper():
        return word.relation
    if word.relation in _DIRECT:
        return "" if word.relation == "COORD" and word.head > i else _DIRECT[word.relation]
    children = [words[child - 1] for child in _children(words, i)]
    under_noun = words[word.head - 1].tag in _NOMINAL
    if word.relation == "APPEND":
        return "appos" if under_noun and word.tag in _NOMINAL and word.head < i else "parataxis"
    if marker := next((child.lemma for child in children if child.relation == "mark"), ""):
        return "ccomp" if marker == "hogy" else "advcl"
    if word.relation in ("PRED", "NE", "PUNCT"):
        return ""
    if word.relation != "ATT":
        if "VerbForm=Conv" in word.features and children:
            return "advcl"
        return ("nmod" if under_noun else "obl") if word.tag in _NOMINAL else "advmod"
    if word.tag == "VERB" or word.head < i:
        return "acl:relcl" if any("PronType=Rel" in child.features for child in children) else ""
    if word.tag in ("NOUN", "PROPN"):
        return "nmod" if under_noun else "obl"
    return {"ADJ": "amod", "NUM": "nummod", "DET": "det", "ADV": "advmod"}.get(word.tag, "")
