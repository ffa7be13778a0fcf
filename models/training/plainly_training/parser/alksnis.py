"""Converts the Prague-style trees of Alksnis to UD.

Rules move the heads. Tags, features and relations are looked up in tables counted from the training documents that
exist in both styles. A label on which those documents disagree stays unknown.
"""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from plainly_training.files import read_text
from plainly_training.parser.treebank import Tree, Word, blocks, parse_conllu

Rows = list[list[str]]
Key = tuple[object, ...]
_SURE = 0.7


@dataclass(slots=True)
class _Node:
    form: str
    lemma: str
    tag: str
    morphology: str
    head: int
    # The Prague function, such as Pred_Obj, and whether it had the suffix of a conjunct.
    function: str
    joined: bool
    # What the rules made of the word, such as case or conj.
    role: str = ""


class _Table:
    """Answers from the most specific key that it has seen, smoothed by the more general ones."""

    def __init__(self) -> None:
        self.counts: defaultdict[Key, Counter[str]] = defaultdict(Counter)

    def count(self, keys: list[Key], value: str) -> None:
        for key in enumerate(keys):
            self.counts[key][value] += 1

    def look_up(self, keys: list[Key]) -> str:
        shares: dict[str, float] = {}
        for key in enumerate(keys):
            if seen := self.counts.get(key):
                prior = 0.5 * len(seen) if shares else 0
                shares = {v: (seen[v] + prior * shares.get(v, 0)) / (seen.total() + prior) for v in {*seen, *shares}}
        return next((value for value, share in shares.items() if share >= _SURE), "")


class Converter:
    def __init__(self, aligned: Iterable[tuple[Rows, list[Word]]]) -> None:
        self.tags, self.relations, self.heads = _Table(), _Table(), _Table()
        for rows, words in aligned:
            nodes = _restructure(rows)
            for i, word in enumerate(words, 1):
                self.tags.count(_tag_keys(nodes[i]), f"{word.tag} {word.features}")
                self.heads.count(_head_keys(nodes, i), "right" if word.head == nodes[i].head else "wrong")
                if word.head == nodes[i].head:
                    self.relations.count(_relation_keys(nodes, i), word.relation)

    def convert(self, rows: Rows) -> Tree:
        nodes, words = _restructure(rows), []
        for i, node in nodes.items():
            tag, _, features = self.tags.look_up(_tag_keys(node)).partition(" ")
            words.append(word := Word(node.form, node.lemma, tag, features))
            on_mark = node.head in nodes and nodes[node.head].tag == "PUNCT"
            if not on_mark and self.heads.look_up(_head_keys(nodes, i)) == "right":
                word.head, word.relation = node.head, self.relations.look_up(_relation_keys(nodes, i))
        return Tree("lt", words)


def converted_alksnis(data: Path) -> list[Tree]:
    """Return the documents that UD's training and development files lack."""
    train, dev = (read_text(data / f"lt/ud/{split}.conllu.gz") for split in ("train", "dev"))
    in_train, in_dev = (set(re.findall(r"# newdoc id = (.+)", text)) for text in (train, dev))
    paths = sorted((data / "lt/alksnis/conllu").glob("*/*.conllu"))
    converter = Converter(align(_sentences(p for p in paths if p.stem in in_train), parse_conllu(train, "lt")))
    return [converter.convert(rows) for rows in _sentences(p for p in paths if p.stem not in in_train | in_dev)]


def align(sentences: list[Rows], trees: list[Tree]) -> list[tuple[Rows, list[Word]]]:
    by_forms = {tuple(word.form for word in tree.words): tree.words for tree in trees}
    return [(rows, words) for rows in sentences if (words := by_forms.get(tuple(row[1] for row in rows)))]


def _sentences(paths: Iterable[Path]) -> list[Rows]:
    return [rows for path in paths for rows in blocks(read_text(path)) if rows]


def _text(cell: str) -> str:
    return html.unescape(cell).strip()


def _children(nodes: dict[int, _Node], head: int) -> list[int]:
    return [i for i, node in nodes.items() if node.head == head]


def _restructure(rows: Rows) -> dict[int, _Node]:
    nodes = {
        i: _Node(_text(row[1]), _text(row[2]), row[3], row[4], int(row[6]), row[7].replace("_Co", ""), "_Co" in row[7])
        for i, row in enumerate(rows, 1)
    }
    top_down = _children(nodes, 0)
    for i in top_down:
        top_down += _children(nodes, i)
    for i in reversed(top_down):
        _demote(nodes, i)
    return nodes


def _promote(nodes: dict[int, _Node], child: int, role: str) -> None:
    parent = nodes[child].head
    for other in _children(nodes, parent):
        nodes[other].head = child
    nodes[child].head, nodes[parent].head, nodes[parent].role = nodes[parent].head, child, role


def _demote(nodes: dict[int, _Node], i: int) -> None:
    node = nodes[i]
    content = [c for c in _children(nodes, i) if not nodes[c].function.startswith(("Aux", "Coord"))]
    if not content:
        return
    if node.function == "Coord":
        _coordinate(nodes, i, content)
    elif node.function.startswith(("AuxP", "AuxC")):
        _promote(nodes, next((c for c in content if c > i), content[-1]), "case" if "P" in node.function else "mark")
    elif node.tag == "PUNCT":
        # A dash stands for a missing verb. UD's Alksnis makes the subject the head and the predicate its apposition.
        first = next((c for c in content if nodes[c].function == "Sub"), content[0])
        _promote(nodes, first, "dash")
        nodes[first].function, nodes[first].joined = node.function, node.joined
        for c in content:
            if c != first and nodes[c].function in ("PredN", "PredV"):
                nodes[c].role = "equated"
                node.head = c
    elif predicates := [c for c in content if nodes[c].function == "PredN" and node.tag == "VERB"]:
        _promote(nodes, predicates[0], "cop" if node.lemma.endswith("būti") else "linking verb")
        nodes[predicates[0]].function, nodes[predicates[0]].joined = node.function, node.joined
    elif titles := [c for c in content if nodes[c].function == "App" and c < i]:
        title = nodes[titles[0]]
        title.head, title.function, title.joined = node.head, node.function, node.joined
        node.head, node.role = titles[0], "name"
        for c in content:
            if titles[0] < c < i:
                nodes[c].head = titles[0]


def _coordinate(nodes: dict[int, _Node], i: int, content: list[int]) -> None:
    members = [c for c in content if nodes[c].joined] or [next((c for c in content if c > i), content[-1])]
    # A coordination that all the conjuncts share carries the suffix too, but has another function.
    kind = nodes[next((c for c in members if c > i), members[-1])].function[:3]
    members = [c for c in members if nodes[c].function[:3] == kind]
    links = [c for c in _children(nodes, i) if c not in content and nodes[c].function != "AuxK"]
    _promote(nodes, members[0], "cc")
    for member in members[1:]:
        nodes[member].role = "conj"
    for link in [i, *links]:
        nodes[link].head = next((c for c in members if c > link), members[0])


def _tag_keys(node: _Node) -> list[Key]:
    general = (node.morphology, node.lemma.startswith("ne") and node.tag == "VERB")
    use = (node.role == "cop", node.function == "Atr")
    return [general, (general, node.role == "cop"), (general, node.lemma), (general, node.lemma, use)]


def _head_keys(nodes: dict[int, _Node], i: int) -> list[Key]:
    node, head = nodes[i], nodes.get(nodes[i].head)
    general = (node.role, node.function, node.form if node.tag == "PUNCT" else "")
    return [general, (general, head and (head.role, head.function, head.tag), node.head < i)]


def _relation_keys(nodes: dict[int, _Node], i: int) -> list[Key]:
    node, head = nodes[i], nodes.get(nodes[i].head)
    if not head or node.tag == "PUNCT" or node.role == "conj":
        return [(not head, node.tag == "PUNCT")]
    children = [nodes[c] for c in _children(nodes, i)]
    siblings = [nodes[c] for c in _children(nodes, node.head)]
    roles, functions = [other.role for other in siblings], [other.function for other in siblings]
    marker = next((child.lemma for child in children if child.role in ("case", "mark")), "")
    case = re.findall(r"\b(?:V|K|N|G|Įn|Vt|bndr|dlv)\.", node.morphology)
    clues = [
        (node.role, node.function),
        node.tag,
        (*case, bool(marker)),
        (head.tag, "neveik" in head.morphology, node.function == "Obj" and "neig" in head.morphology),
        {"Sub": "cop" in roles, "Obj": functions.count("Obj") > 1}.get(node.function),
        (marker, node.head < i, any(child.role == "cop" for child in children)),
        node.lemma if node.tag not in ("NOUN", "VERB") else head.lemma,
    ]
    return [tuple(clues[:n]) for n in range(1, len(clues) + 1)]
