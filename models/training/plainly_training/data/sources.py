"""Turns each source in the data folder into examples."""

import csv
import random
from collections.abc import Iterator, Set
from difflib import SequenceMatcher
from pathlib import Path

from plainly_training.command import document_sentences, segment
from plainly_training.data.examples import Example, Text, pair, untouched
from plainly_training.data.pointers import untokenized
from plainly_training.data.revisions import revision_examples
from plainly_training.data.written import read_written, split_by_hash, split_of
from plainly_training.files import read_rows

LANGUAGES = ("en", "hu", "lt")
SPLITS = ("train", "dev", "test")
GRADE_TARGETS = (0.06, 0.62, 0.94)
_CEFR_TARGETS = {2: 0.02, 3: 0.02, 4: 0.03, 5: 0.06, 6: 0.12, 7: 0.22, 8: 0.35, 9: 0.5, 10: 0.65, 11: 0.75, 12: 0.8}
_PLAIN = 0.03


def all_examples(data: Path, held_out: Set[str], rng: random.Random) -> list[Example]:
    examples = [
        *_written(data),
        *_everyday(data, held_out, rng),
        *_english_pairs(data, rng),
        *_english_levels(data, held_out, rng),
    ]
    for split in SPLITS:
        rows = (read_rows(data / f"hu/nav/{split}.{kind}.jsonl") for kind in ("sentences", "pairs"))
        examples += revision_examples(next(rows), next(rows), "hu", split)
    # Other sources number their documents, so a name means the same only among the written pairs.
    leaked = [e for e in examples if e.source == "written" and e.split == "train" and e.doc in held_out]
    for example in leaked:
        example.split = "test"
    return [example for example in examples if all(text.sentences for text in example.texts)]


def _written(data: Path) -> Iterator[Example]:
    everything = read_written(data)
    for language in LANGUAGES:
        rows = [row for row in everything if row["lang"] == language]
        sources = segment([row["text"] for row in rows], language)
        rewrites = segment([row["plain"] or "" for row in rows], language)
        for row, source, rewrite in zip(rows, sources, rewrites, strict=True):
            # NAV's editors set the Hungarian standard; the statutes' grades only add to it.
            weight = 0.3 if language == "hu" and "source" in row else 1.0
            harder = Text(source, GRADE_TARGETS[row["grade"]], weight, strategies=row["strategies"] or None)
            if rewrite:
                target = GRADE_TARGETS[row["grade"]] * _difficulty_left(harder.fields, rewrite)
                texts = pair(harder, untouched(Text(rewrite, target, weight)))
            else:
                texts = [harder if row["grade"] else untouched(harder)]
            yield Example(language, "written", row["split"], texts, row["doc"])


def _difficulty_left(source: list[str], rewrite: list[str]) -> float:
    """A rewrite that changes one word of a hard sentence is still fairly hard."""
    kept = max(SequenceMatcher(None, source, sentence.split(), autojunk=False).ratio() for sentence in rewrite)
    return max(0.12, min(0.75, 2.2 * kept - 1.35))


def _everyday(data: Path, held_out: Set[str], rng: random.Random) -> Iterator[Example]:
    tatoeba = [row["text"] for row in read_rows(data / "lt/tatoeba/train.sentences.jsonl")]
    fiction = [
        row["text"]
        for row in read_rows(data / "lt/alksnis/train.sentences.jsonl")
        if row["genre"] == "grozine_literatura" and row["doc"] not in held_out and len(row["text"].split()) <= 18
    ]
    # Mostly the longer ones, or the model learns only that short is plain.
    longer = [text for text in tatoeba if len(text.split()) >= 7]
    for language, texts in (
        ("hu", [row["text"] for row in read_rows(data / "hu/hucopa/train.sentences.jsonl")]),
        ("lt", rng.sample(longer, 700) + rng.sample(tatoeba, 400) + fiction),
    ):
        for text in texts:
            yield Example(language, "everyday", split_by_hash(text, 0.25), [untouched(Text([text], _PLAIN, 0.6))])


def _english_pairs(data: Path, rng: random.Random) -> Iterator[Example]:
    news = [row for row in read_rows(data / "en/onestopenglish/train.pairs.jsonl") if row["doc"] == "ADV-ELE"]
    federal = read_rows(data / "en/plainlanguage-gov/train.pairs.jsonl")
    ranked = [("simpa", split, read_rows(data / f"en/simpa/{split}.pairs.jsonl")) for split in SPLITS] + [
        ("news", "train", rng.sample(news, 900)),
        ("court", "train", rng.sample(read_rows(data / "en/lex-simple/train.pairs.jsonl"), 400)),
        ("federal", "train", [row for row in federal if row["unit"] == "phrase"]),
        ("federal", "test", [row for row in federal if row["unit"] == "sentence"]),
    ]
    for source, split, rows in ranked:
        flat = [(row, plain) for row in rows for plain in row["plain"][:2] if plain != row["complex"]]
        sides = segment([row["complex"] for row, _ in flat], "en"), segment([plain for _, plain in flat], "en")
        for (row, _), harder, plainer in zip(flat, *sides, strict=True):
            yield Example("en", source, split, pair(Text(harder), Text(plainer)), row["doc"])
    passages = [row for row in federal if row["unit"] == "passage"]
    for target, texts in ((0.8, [r["complex"] for r in passages]), (0.12, [r["plain"][0] for r in passages])):
        for sentences in segment(texts, "en"):
            for sentence in sentences:
                if len(sentence.split()) >= 10:
                    yield Example("en", "federal", "train", [Text([sentence], target, 0.7)])


def easy_read_files(data: Path, split: str) -> list[Path]:
    """Every third Easy Read document is never trained on."""
    files = sorted((data / "en/why-tough/documents/simple").glob("*.txt"))
    return [path for i, path in enumerate(files) if ("test" if i % 3 == 0 else "train") == split]


def _english_levels(data: Path, held_out: Set[str], rng: random.Random) -> Iterator[Example]:
    with (data / "en/cefr-sp/train.tsv").open(encoding="utf-8") as lines:
        rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    for text, first, second in rng.sample(rows, 1500):
        yield Example("en", "cefr", "train", [Text([untokenized(text)], _CEFR_TARGETS[int(first) + int(second)], 0.4)])
    paths = [path for path in easy_read_files(data, "train") if path.name not in held_out]
    easy = {s for doc in document_sentences(paths, "en") for s in doc}
    usable = sorted(s for s in easy if 5 <= len(s.split()) <= 28 and "http" not in s)
    for sentence in rng.sample(usable, min(900, len(usable))):
        yield Example("en", "easy-read", "train", [untouched(Text([sentence], _PLAIN, 0.7))])


def unlabelled(data: Path, held_out: Set[str]) -> dict[str, list[str]]:
    """Return official and general sentences by language, from no document that a figure is measured on."""
    english = [
        *(data / "en/why-tough/documents/complex").glob("*.txt"),
        *easy_read_files(data, "train"),
        *(path for path in (data / "en/documents").glob("[lm]*/*.md") if not path.name.startswith("github-")),
    ]
    hungarian = [*(data / "hu/laws").iterdir(), *(data / "hu/documents").iterdir()]

    def free(doc: str) -> bool:
        return split_of(doc) == "train" and doc not in held_out

    texts = {
        language: [
            sentence
            for doc in document_sentences(sorted(p for p in paths if free(p.name)), language)
            for sentence in doc
        ]
        for language, paths in (("en", english), ("hu", hungarian))
    }
    for name in ("onestopenglish", "lex-simple", "simpa"):
        rows = read_rows(data / f"en/{name}/train.pairs.jsonl")
        sides = [text for row in rows for text in (row["complex"], *row["plain"])]
        texts["en"] += [sentence for parts in segment(sides, "en") for sentence in parts]
    laws = [r["text"] for r in read_rows(data / "lt/laws/train.paragraphs.jsonl") if free(r["doc"])]
    general = read_rows(data / "lt/alksnis/train.sentences.jsonl")
    texts["lt"] = [sentence for parts in segment(laws, "lt") for sentence in parts]
    texts["lt"] += [row["text"] for row in general if free(row["doc"]) and not row["genre"].startswith("administr")]
    return {code: sorted({s for s in found if 3 <= len(s.split()) <= 90}) for code, found in texts.items()}
