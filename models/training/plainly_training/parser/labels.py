"""What the parser chooses among, and how a token becomes its input. inference/parser_input.go repeats the latter."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from os.path import commonprefix
from pathlib import Path

from plainly_training.parser.treebank import Tree, Word
from plainly_training.vocabulary import UNKNOWN, Vocabulary

SPELLING_BUCKETS = 1 << 15
_LONGEST_ENDING = 6
_MOST_PIECES = 12

RELATIONS = """root nsubj nsubj:pass csubj obj iobj ccomp xcomp obl obl:arg obl:agent vocative expl advcl advmod
advmod:emph discourse aux aux:pass cop mark nmod nmod:poss appos nummod acl acl:relcl amod det case conj cc fixed flat
compound compound:prt compound:preverb list parataxis orphan goeswith dep punct""".split()  # noqa: SIM905
# These describe a typist's slip or a treebank's bookkeeping, not grammar.
_LEFT_OUT = ("Typo", "Style", "ExtPos", "Hyph", "Foreign", "PunctType")
_SUPERLATIVE = "leg"

# A script makes a lemma of a form: its letter case, a prefix to cut, an ending to cut, and an ending to add.
type Script = tuple[str, str, str, str]


def relation_index(relation: str) -> int:
    for name in (relation, relation.split(":")[0]):
        if name in RELATIONS:
            return RELATIONS.index(name)
    return -1


def tag_of(word: Word) -> str:
    features = sorted((f for f in word.features.split("|") if "=" in f and not f.startswith(_LEFT_OUT)), key=str.lower)
    return " ".join([word.tag, *features])


def script_of(word: Word) -> Script:
    form, lemma = word.form.lower(), word.lemma.lower()
    case = "lower" if word.lemma == lemma else "keep" if word.lemma[:2] == word.form[:2] else "title"
    prefix = _SUPERLATIVE if form.startswith(_SUPERLATIVE) and not lemma.startswith(_SUPERLATIVE[:2]) else ""
    stem = len(commonprefix([form[len(prefix) :], lemma]))
    return case, prefix, form[len(prefix) + stem :], lemma[stem:]


def apply_script(form: str, script: Script) -> str:
    case, prefix, cut, added = script
    lemma = (form if case == "keep" else form.lower())[len(prefix) : len(form) - len(cut)] + added
    return lemma[:1].upper() + lemma[1:] if case == "title" else lemma


def pieces_of(vocabulary: Vocabulary, form: str) -> list[int]:
    """Return a token's ids. A mark goes without the lone word-start piece, as it does in running text."""
    ids = vocabulary.encode(form) or [UNKNOWN]
    if len(ids) > 1 and ids[0] == vocabulary.ids["▁"] and not form[0].isalnum():
        ids = ids[1:]
    return ids if len(ids) <= _MOST_PIECES else ids[: _MOST_PIECES // 2] + ids[-_MOST_PIECES // 2 :]


def spelling_of(language: str, form: str) -> list[int]:
    """Return the buckets of a token's shape and of its endings, which the pieces cut at arbitrary places."""
    lower = "".join("0" if letter.isdigit() else letter for letter in form.lower())
    shape = "".join("A" if letter.isupper() else "a" for letter in form[:2])
    keys = [shape + " ", lower[:3] + " ", *(lower[-length:] for length in range(1, _LONGEST_ENDING + 1))]
    return [zlib.crc32(f"{language}{i}{key}".encode()) % SPELLING_BUCKETS for i, key in enumerate(keys)]


@dataclass
class Labels:
    """Each tag is a part of speech with its features. Tags and scripts are listed with their language."""

    tags: list[tuple[str, str]]
    scripts: list[tuple[str, Script]]
    _by_ending: dict[tuple[str, str], list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tag_index = {tag: i for i, tag in enumerate(self.tags)}
        self.languages = sorted({language for language, _ in self.tags})
        self.factors = sorted({factor for _, tag in self.tags for factor in tag.split()})
        for i, (language, (_, _, cut, _)) in enumerate(self.scripts):
            self._by_ending.setdefault((language, cut), []).append(i)

    @classmethod
    def seen_in(cls, trees: Iterable[Tree]) -> "Labels":
        tags: Counter[tuple[str, str]] = Counter()
        scripts: Counter[tuple[str, Script]] = Counter()
        for tree in trees:
            # Lithuanian has so little labelled text that what is seen once there is common enough.
            weight = 3 if tree.language == "lt" else 1
            for word in tree.words:
                if word.tag:
                    tags[tree.language, tag_of(word)] += weight
                if word.lemma and word.lemma != "_" and " " not in word.form:
                    scripts[tree.language, script_of(word)] += weight
        return cls(sorted(t for t, n in tags.items() if n >= 3), sorted(s for s, n in scripts.items() if n >= 3))

    @classmethod
    def load(cls, path: Path) -> "Labels":
        fields = json.loads(path.read_text(encoding="utf-8"))
        scripts = [(language, (case, prefix, cut, added)) for language, case, prefix, cut, added in fields["scripts"]]
        return cls([(language, tag) for language, tag in fields["tags"]], scripts)

    def save(self, path: Path) -> None:
        scripts = [[language, *script] for language, script in self.scripts]
        fields = {"relations": RELATIONS, "tags": self.tags, "scripts": scripts}
        path.write_text(json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")

    def scripts_for(self, language: str, form: str) -> list[int]:
        """Return the scripts that fit a form, and leave something of it or put something in its place."""
        lower = form.lower()
        return [
            i
            for start in range(len(lower), -1, -1)
            for i in self._by_ending.get((language, lower[start:]), ())
            for _, prefix, _, added in [self.scripts[i][1]]
            if lower[:start].startswith(prefix) and (start > len(prefix) or added)
        ]
