"""The strategy head, fitted last, on the frozen encoder."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from plainly_training.classifier.network import Classifier
from plainly_training.classifier.predict import framed, predict
from plainly_training.data.edits import STRATEGIES
from plainly_training.data.examples import Example
from plainly_training.vocabulary import Vocabulary

_PUBLISHED_NAMES = {"grammatical adjustments": "grammatical adjustment", "syntactic changes": "syntactic change"}
# The published rows are few, and the only ones that people labelled.
PUBLISHED_WEIGHT = 20.0


@dataclass
class Labelled:
    sentences: list[str]
    labels: np.ndarray

    @classmethod
    def of(cls, named: dict[str, set[str]]) -> "Labelled":
        return cls(list(named), np.array([[name in names for name in STRATEGIES] for names in named.values()]))


def published(data: Path) -> Labelled:
    """Return the writers' own sentences. The column "Complex" already holds the edit, and is never read."""
    named: dict[str, set[str]] = {}
    for split in ("train", "test"):
        with (data / f"en/why-tough/strategies/{split}.csv").open(encoding="utf-8-sig") as lines:
            for row in csv.DictReader(lines):
                name = row["Typology"].lower()
                named.setdefault(" ".join(row["Standard English"].split()), set()).add(_PUBLISHED_NAMES.get(name, name))
    return Labelled.of(named)


def from_examples(examples: Sequence[Example], leave_out: Sequence[str] = ()) -> Labelled:
    """Return the model-labelled strategies, and those derived from edits."""
    named: dict[str, set[str]] = {}
    for example in examples:
        text = example.texts[0]
        if text.strategies and example.source not in ("news", "court") and text.joined not in leave_out:
            named.setdefault(text.joined, set()).update(text.strategies)
    return Labelled.of(named)


def summaries(model: Classifier, vocabulary: Vocabulary, sentences: Sequence[str]) -> np.ndarray:
    return predict(model, [framed(vocabulary, sentence) for sentence in sentences], summaries=True).summary


def fit_heads(features: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> list[LogisticRegression]:
    """Classes are balanced, so that 0.5 means "more than usual" for a rare strategy too."""
    return [
        LogisticRegression(C=0.05, class_weight="balanced", max_iter=300).fit(features, column, weights)
        for column in labels.T
    ]


@torch.no_grad()
def refit(model: Classifier, vocabulary: Vocabulary, examples: Sequence[Example], data: Path) -> None:
    people = published(data)
    others = from_examples(examples, people.sentences)
    heads = fit_heads(
        summaries(model, vocabulary, others.sentences + people.sentences),
        np.vstack([others.labels, people.labels]),
        np.repeat([1.0, PUBLISHED_WEIGHT], [len(others.sentences), len(people.sentences)]),
    )
    model.strategy.weight.copy_(torch.tensor(np.vstack([head.coef_ for head in heads])))
    model.strategy.bias.copy_(torch.tensor(np.concatenate([head.intercept_ for head in heads])))
