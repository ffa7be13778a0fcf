"""Learns the meaning guard's word lists: each language's real word forms, and the swaps that good rewrites make.

Run as `python -m plainly_training.lexicon DATA`. It needs hunspell and its four dictionaries.
"""

import argparse
import gzip
import os
import re
import subprocess
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from plainly_training.data.written import read_written, split_by_hash, split_of
from plainly_training.files import read_rows

FOLDERS = Path(__file__).parents[3] / "analyzer/language"
DICTIONARIES = {"en": "en_GB,en_US", "hu": "hu_HU", "lt": "lt_LT"}
_EDITED = {"en": ("en/simpa", "en/plainlanguage-gov"), "hu": ("hu/nav",), "lt": ()}
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_TOKEN = re.compile(rf"{_WORD.pattern}|\S")
_MARKS = ("negation", "modal", "conjunction", "condition", "bound")
_PARTICLES = ("out", "up")
# Other words of two letters are endings and abbreviations.
_SHORT = ("go", "ad", "új", "jó", "ír", "ér", "ár", "ok", "év", "él")
_LONGEST_WORDING = 4
_STEM = 5
# These two keep the three lexicons under 1 MB together.
_LEMMAS = 4500
_ENDINGS = 36
# A local edit is written to be safe alone. A phrase in a whole rewrite may lean on the rest of it, and editors also
# change the content, so those count only when they recur.
_EDIT_WEIGHT, _REWRITE_WEIGHT, _EDITOR_WEIGHT = 6, 4, 1
_NEEDED_FOR_WORDS, _NEEDED_FOR_PHRASES = 4, 6
_DEV_EDITS = 0.04

Swap = tuple[str, str]
Revisions = dict[str, list[str]]


class Grammar(NamedTuple):
    """The words that the guard's own rules account for, and that a swap therefore cannot be about."""

    words: set[str]
    negations: set[str]


def training_texts(data: Path, language: str) -> Iterator[str]:
    yield (data / language / "word-frequencies.txt").read_text(encoding="utf-8")
    for path in sorted((data / language).glob("*/train.*.jsonl")):
        for row in read_rows(path):
            if split_of(row.get("doc", "")) == "train":
                yield from ((row["complex"], *row["plain"]) if "complex" in row else (row["text"],))
    for path in sorted((data / language / "laws").glob("*")):
        if path.suffix != ".jsonl" and split_of(path.name) == "train":
            yield path.read_text(encoding="utf-8")


def hunspell(mode: str, words: Iterable[str], dictionaries: str) -> list[str]:
    done = subprocess.run(
        ["hunspell", mode, "-i", "utf-8", "-d", dictionaries],
        input="\n".join(words),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return done.stdout.splitlines()


def real_forms(texts: Iterable[str], dictionaries: str) -> list[str]:
    """Return the texts' words, and more forms of the common ones, that Hunspell accepts in lower case."""
    counts = Counter(word for text in texts for word in _WORD.findall(text.lower().replace("’", "'")))
    seen = counts.keys() & hunspell("-G", counts, dictionaries)
    analyses = (line.split() for line in hunspell("-s", sorted(seen), dictionaries))
    guessed = likely_forms([(pair[0], pair[1]) for pair in analyses if len(pair) == 2], counts) - counts.keys()
    return sorted(seen | guessed.intersection(hunspell("-G", guessed, dictionaries)))


def likely_forms(analyses: Iterable[tuple[str, str]], counts: Counter[str]) -> set[str]:
    """Give each common lemma the commonest endings of the lemmas that end as it does."""
    lemmas: Counter[str] = Counter()
    endings: defaultdict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for form, lemma in analyses:
        shared = len(os.path.commonprefix([form, lemma]))
        if shared >= max(2, len(lemma) - 4):
            lemmas[lemma] += counts[form]
            endings[lemma[-2:]][len(lemma) - shared, form[shared:]] += 1
    commonest = {tail: [ending for ending, _ in found.most_common(_ENDINGS)] for tail, found in endings.items()}
    return {
        lemma[: len(lemma) - cut] + ending
        for lemma, _ in lemmas.most_common(_LEMMAS)
        for cut, ending in commonest[lemma[-2:]]
    }


def patterns(listed: str) -> Iterator[str]:
    """Expand a list of guard.toml, as the guard does."""
    for pattern in map(str.strip, listed.split(",")):
        parts = re.split(r"[{}]", pattern)
        yield from map("".join, product(*(part.split("|") for part in parts)))


def grammar_of(language: str) -> Grammar:
    rules = tomllib.loads((FOLDERS / language / "data/guard.toml").read_text(encoding="utf-8"))
    marks = (mark.get("words", "") for kind in _MARKS for mark in rules[kind] if not mark.get("content"))
    lists = (rules["function"], *marks, *rules["persons"].values(), *rules["numbers"].values())
    negations = {word for mark in rules["negation"] for word in patterns(mark.get("words", ""))}
    return Grammar({word for listed in lists for word in patterns(listed)}, negations)


def swaps_in(source: str, rewrite: str, grammar: Grammar) -> set[Swap]:
    """Return the short wordings that were replaced in place, rather than moved or inflected.

    A wording takes in every neighbour that changed with it, since half of a recast phrase is no synonym.
    A word that is the only change counts even where it keeps its stem.
    """
    before, after = (_TOKEN.findall(text[:1].lower() + text[1:].replace("’", "'")) for text in (source, rewrite))
    steps = [
        step[1:] for step in SequenceMatcher(None, before, after, autojunk=False).get_opcodes() if step[0] != "equal"
    ]
    found = set()
    for start, end, new_start, new_end in steps:
        if grammar.negations.isdisjoint(before[start:end]) != grammar.negations.isdisjoint(after[new_start:new_end]):
            continue
        old, new = _wording(before[start:end], grammar), _wording(after[new_start:new_end], grammar)
        alone = len(steps) == end - start == new_end - new_start == 1 and old != new
        if (
            _is_plain(old, grammar)
            and _is_plain(new, grammar)
            and (alone or _left(old, after, grammar) and _left(new, before, grammar))
        ):
            found.add((" ".join(old), " ".join(new)))
    return found


def _wording(tokens: list[str], grammar: Grammar) -> list[str]:
    """Return the tokens from the first content word to the last, and a particle after it."""
    content = [i for i, token in enumerate(tokens) if _WORD.fullmatch(token) and token.lower() not in grammar.words]
    if not content:
        return []
    end = content[-1] + 1
    return tokens[content[0] : end + (end < len(tokens) and tokens[end] in _PARTICLES)]


def _is_plain(wording: list[str], grammar: Grammar) -> bool:
    """Tell whether a wording is short, and free of names, figures and punctuation."""
    return 0 < len(wording) <= _LONGEST_WORDING and all(
        word.islower() and (len(word) > 2 or word in grammar.words or word in _SHORT) for word in wording
    )


def _left(wording: list[str], other_text: list[str], grammar: Grammar) -> bool:
    """Tell whether the other text lacks one of a wording's content words, in any form."""

    def kept(word: str) -> bool:
        stem = word[: max(3, min(_STEM, len(word) - 1))]
        return any(
            token.lower().startswith(stem) or len(token) > _STEM and word.endswith(token) for token in other_text
        )

    return any(word not in grammar.words and not kept(word) for word in wording)


def learn_swaps(sources: Iterable[tuple[Revisions, int]], grammar: Grammar) -> dict[str, list[str]]:
    """Return the swaps whose weight, summed over the sentences that have them, is enough."""
    weights: Counter[Swap] = Counter()
    for revisions, weight in sources:
        for text, versions in revisions.items():
            swaps = set().union(*(swaps_in(text, version, grammar) for version in versions))
            weights.update(dict.fromkeys(swaps, weight))
    table = defaultdict(list)
    for (old, new), weight in sorted(weights.items()):
        if weight >= (_NEEDED_FOR_PHRASES if " " in old + new else _NEEDED_FOR_WORDS):
            table[old].append(new)
    return table


def written_rewrites(data: Path, language: str) -> Revisions:
    rows = (row for row in read_written(data) if row["lang"] == language and row["split"] == "train")
    return {row["text"]: [row["plain"]] for row in rows if row["plain"]}


def written_edits(data: Path, language: str) -> Revisions:
    """Return each sentence with each of its local edits made alone."""
    return {
        row["text"]: [row["text"][:start] + new + row["text"][end:] for start, end, new in row["edits"]]
        for row in read_written(data, "edits")
        if row["lang"] == language and row["split"] == split_by_hash(row["text"], _DEV_EDITS) == "train"
    }


def editors_rewrites(data: Path, language: str) -> Revisions:
    rows = (row for name in _EDITED[language] for row in read_rows(data / name / "train.pairs.jsonl"))
    return {row["complex"]: row["plain"] for row in rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    data = parser.parse_args().data
    for language, dictionaries in DICTIONARIES.items():
        edits, rewrites = written_edits(data, language), written_rewrites(data, language)
        sources = (
            (edits, _EDIT_WEIGHT),
            (rewrites, _REWRITE_WEIGHT),
            (editors_rewrites(data, language), _EDITOR_WEIGHT),
        )
        lines = ("\t".join((old, *new)) + "\n" for old, new in learn_swaps(sources, grammar_of(language)).items())
        (FOLDERS / language / "data/guard-swaps.tsv").write_text("".join(lines), encoding="utf-8")
        written = (text for source, versions in (*edits.items(), *rewrites.items()) for text in (source, *versions))
        forms = "".join(
            f"{form}\n" for form in real_forms(chain(training_texts(data, language), written), dictionaries)
        )
        (FOLDERS / language / "data/guard-lexicon.txt.gz").write_bytes(gzip.compress(forms.encode(), mtime=0))


if __name__ == "__main__":
    main()
