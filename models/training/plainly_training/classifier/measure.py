"""Figures for one split, from one number a text."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from plainly_training.classifier.effort import log_letters
from plainly_training.data.examples import Example, Text
from plainly_training.data.grades import HARD, Graded


def texts_of(examples: Sequence[Example]) -> list[Text]:
    return [text for example in examples for text in example.texts]


def measure(examples: Sequence[Example], logits: np.ndarray) -> dict[str, float]:
    """Return F1 and AUC on the editors' labels, and the share of each source's pairs put in the right order."""
    shares: dict[str, list[bool]] = defaultdict(list)
    labels, scores = [], []
    values = iter(logits.tolist())
    for example in examples:
        own = [next(values) for _ in example.texts]
        if len(own) == 2:
            shares[f"{example.language} {example.source} order"].append(own[0] > own[1])
        elif example.source == "everyday":
            shares[f"{example.language} everyday flagged"].append(own[0] > 0)
        for text, value in zip(example.texts, own, strict=True):
            if example.source == "revisions" and text.target in (0, 1):
                labels.append(text.target)
                scores.append(value)
    figures = {"f1": f1_score(labels, np.array(scores) > 0, average="macro"), "auc": roc_auc_score(labels, scores)}
    figures |= {name: np.mean(hits) for name, hits in sorted(shares.items())}
    return {name: round(float(value), 4) for name, value in figures.items()}


def measure_effort(sentences: Sequence[Graded], scores: np.ndarray, hard: float) -> dict[str, float]:
    grades = np.array([sentence.grade for sentence in sentences])
    figures = {
        **separation(sentences, scores),
        "hard ones that need two readings": np.mean(grades[scores > hard] >= HARD),
        "grade 3 flagged": np.mean(scores[grades == 3] > 0.5),
        "grade 0 flagged": np.mean(scores[grades == 0] > 0.5),
    }
    return {name: round(float(value), 3) for name, value in figures.items()}


def separation(sentences: Sequence[Graded], scores: np.ndarray) -> dict[str, float]:
    """Return the AUC for a struggle, over all pairs and over those whose letter counts are within a tenth."""
    struggles, length = np.array([s.grade >= HARD for s in sentences]), log_letters([s.text for s in sentences])
    wins = (np.sign(scores[struggles, None] - scores[None, ~struggles]) + 1) / 2
    alike = np.abs(length[struggles, None] - length[None, ~struggles]) < 0.1
    return {"auc": round(float(wins.mean()), 3), "auc at like length": round(float(wins[alike].mean()), 3)}
