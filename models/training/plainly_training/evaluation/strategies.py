"""The strategy head against TF-IDF and the majority class."""

from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import KFold

from plainly_training.classifier import strategies
from plainly_training.classifier.export import load_bundle
from plainly_training.files import Row
from plainly_training.work import Work


def _advised(heads: list[LogisticRegression], features: Any) -> np.ndarray:
    """As the product advises: the likeliest strategy, and up to two more that are above 0.5."""
    logits = np.column_stack([head.decision_function(features) for head in heads])
    places = (-logits).argsort(axis=1).argsort(axis=1)
    return np.asarray((places == 0) | (places < 3) & (logits > 0))


def _f1(labels: np.ndarray, predictions: dict[str, np.ndarray]) -> Row:
    return {
        name: {kind: round(f1_score(labels, guess, average=kind, zero_division=0), 3) for kind in ("weighted", "macro")}
        for name, guess in predictions.items()
    }


def measure_strategies(data: Path, work: Work, bundle: Path) -> Row:
    """Each published sentence is one row with all its strategies, so folds never share a source sentence."""
    model, vocabulary = load_bundle(bundle)
    people = strategies.published(data)
    train = strategies.from_examples(work.examples("train"), people.sentences)
    test = strategies.from_examples([e for e in work.examples("test") if e.source in ("revisions", "simpa")])
    sentences = train.sentences + people.sentences + test.sentences
    labels = np.vstack([train.labels, people.labels, test.labels])
    own, published, held_out = np.split(np.arange(len(labels)), np.cumsum([len(train.labels), len(people.labels)]))
    weights = np.where(np.isin(np.arange(len(labels)), published), strategies.PUBLISHED_WEIGHT, 1.0)
    encoded = strategies.summaries(model, vocabulary, sentences)
    counted = TfidfVectorizer(sublinear_tf=True).fit(train.sentences + people.sentences).transform(sentences)

    def predictions(known: np.ndarray, asked: np.ndarray, majority_of: np.ndarray) -> dict[str, np.ndarray]:
        linear = [
            LogisticRegression(class_weight="balanced", solver="liblinear").fit(counted[known], column, weights[known])
            for column in labels[known].T
        ]
        commonest = np.arange(labels.shape[1]) == labels[majority_of].sum(0).argmax()
        return {
            "head": _advised(strategies.fit_heads(encoded[known], labels[known], weights[known]), encoded[asked]),
            "TF-IDF": _advised(linear, counted[asked]),
            "majority class": np.tile(commonest, (len(asked), 1)),
        }

    folds = [(published[a], published[b]) for a, b in KFold(5, shuffle=True, random_state=1).split(published)]
    results = [predictions(np.concatenate([own, known]), asked, known) for known, asked in folds]
    return {
        "published rows, 5 folds": _f1(
            labels[np.concatenate([asked for _, asked in folds])],
            {name: np.vstack([result[name] for result in results]) for name in results[0]},
        ),
        "derived labels of the test pairs": _f1(
            test.labels, predictions(np.concatenate([own, published]), held_out, own)
        ),
    }
