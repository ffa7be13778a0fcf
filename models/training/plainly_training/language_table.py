"""Learn the weights with which analyzer/language tells a word's language.

    python -m plainly_training.language_table DATA

The model is a softmax over hashed letter n-grams. It learns from the word lists of wordfreq
(Robyn Speer, CC BY-SA 4.0), the data folder's subtitle word lists and official training text,
and model-written lists in common_words/, commonest first, for languages that wordfreq lacks.
"""

import argparse
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

import numpy as np
import torch
import wordfreq

from plainly_training.files import read_rows

LANGUAGE_PACKAGE = Path(__file__).parents[3] / "analyzer" / "language"

# These, and `features`, match analyzer/language/detect_table.go.
BUCKET_BITS = 16
LONGEST_GRAM = 4
STEPS_PER_NAT = 16
HASH_SEED = 2166136261
WORD_HASH_SEED = 0x9747B28C
HASH_FACTOR = 0x9E3779B1

# Close relatives share a column, since only the supported languages need a name.
FOREIGN_GROUPS = (
    "lv", "et", "fi", "de", "nl", "sv da nb is", "fr", "es pt ca",
    "it", "ro", "pl", "cs sk", "sl sh", "tr", "id fil vi", "cy ga", "eu sq mt",
)  # fmt: skip
OFFICIAL_TEXT = {
    "en": ("en/lex-simple/train.pairs.jsonl", "complex"),
    "hu": ("hu/nav/train.sentences.jsonl", "text"),
    "lt": ("lt/laws/train.paragraphs.jsonl", "text"),
}
WORDS_PER_LIST = 30_000
UNACCENTED_SHARE = 0.03
EPOCHS = 5
BATCH = 2048
LETTERS = re.compile(r"[^\W\d_]+")

Shares = Mapping[str, float]


def mix(state: int, letter: str) -> int:
    """Add one letter to a hash."""
    return (state ^ state >> 15 ^ ord(letter)) * HASH_FACTOR & 0xFFFFFFFF


def features(word: str) -> list[int]:
    """Return the buckets of a word's n-grams, and two for the word itself."""
    hashes: list[int] = []
    grams = [mix(HASH_SEED, " ")]
    for letter in word + " ":
        grams = [mix(gram, letter) for gram in (HASH_SEED, *grams[: LONGEST_GRAM - 1])]
        hashes += grams
    whole = WORD_HASH_SEED
    for letter in word:
        whole = mix(whole, letter)
    return [value >> (32 - BUCKET_BITS) for value in (*hashes, whole, mix(whole, " "))]


def shares(counts: Iterable[tuple[str, float]]) -> Shares:
    """Split counted texts into runs of letters, and give each its share of the total."""
    words: dict[str, float] = {}
    for text, count in counts:
        for word in LETTERS.findall(text.lower()):
            words[word] = words.get(word, 0) + count
    total = sum(words.values())
    return {word: count / total for word, count in words.items()}


def blend(parts: Iterable[Shares]) -> Shares:
    """Average several distributions."""
    return shares(item for part in parts for item in part.items())


def general_words(code: str) -> Shares:
    """Return a language's commonest words."""
    if code not in wordfreq.available_languages("small"):
        ranked = (Path(__file__).with_name("common_words") / f"{code}.txt").read_text("utf-8").split()
        return shares((word, 1 / (rank + 20)) for rank, word in enumerate(ranked))
    return shares(islice(wordfreq.get_frequency_dict(code, "small").items(), WORDS_PER_LIST))


def supported_words(data: Path, code: str) -> Shares:
    """Blend general, spoken and official words, a few of them typed without accents."""
    spoken = map(str.split, (data / code / "word-frequencies.txt").read_text("utf-8").splitlines())
    path, field = OFFICIAL_TEXT[code]
    official = Counter(word for row in read_rows(data / path) for word in row[field].split())
    words = blend([general_words(code), shares((w, int(n)) for w, n in spoken), shares(official.items())])
    unaccented = (
        (unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode(), share * UNACCENTED_SHARE)
        for word, share in words.items()
    )
    return shares([*words.items(), *unaccented])


def fit(columns: list[Shares]) -> torch.Tensor:
    """Return weights, a row for each bucket, that predict each word's distribution over the columns."""
    torch.manual_seed(0)
    words = sorted(set[str]().union(*columns))
    targets = torch.from_numpy(np.array([[c.get(word, 0) for word in words] for c in columns], np.float32).T)
    # The root gives rare words a say without changing any word's odds between languages.
    targets /= targets.sum(1, keepdim=True).sqrt()
    bags = [np.array(features(word), np.int32) for word in words]
    weights = torch.zeros(1 << BUCKET_BITS, len(columns), requires_grad=True)
    optimiser = torch.optim.Adagrad([weights], lr=0.25, initial_accumulator_value=1e-5)
    for _ in range(EPOCHS):
        for batch in torch.split(torch.randperm(len(words)), BATCH):
            chosen = [bags[index] for index in batch.tolist()]
            offsets = torch.tensor([0, *map(len, chosen[:-1])]).cumsum(0)
            buckets = torch.from_numpy(np.concatenate(chosen)).long()
            logits = torch.nn.functional.embedding_bag(buckets, weights, offsets, mode="sum")
            optimiser.zero_grad()
            torch.autograd.backward(torch.nn.functional.cross_entropy(logits, targets[batch], reduction="sum"))
            optimiser.step()
    return weights.detach()


def write_tables(data: Path, package: Path) -> None:
    """Write detect.bin into each language's folder, and detect_foreign.bin beside the folders."""
    codes = sorted(folder.parent.name for folder in package.glob("*/data"))
    groups = [[code for code in group.split() if code not in codes] for group in FOREIGN_GROUPS]
    columns = [supported_words(data, code) for code in codes]
    columns += [blend(map(general_words, group)) for group in groups if group]
    table = (fit(columns) * STEPS_PER_NAT).round().clamp(-127, 127).to(torch.int8).numpy()
    for column, code in enumerate(codes):
        (package / code / "data/detect.bin").write_bytes(table[:, column].tobytes())
    # The reader takes eight columns at a time; repeating the last one changes no answer.
    foreign = np.pad(table[:, len(codes) :], ((0, 0), (0, (len(codes) - len(columns)) % 8)), mode="edge")
    (package / "detect_foreign.bin").write_bytes(foreign.tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn the language detector's weights.")
    parser.add_argument("data", type=Path, help="the data folder")
    write_tables(parser.parse_args().data, LANGUAGE_PACKAGE)
