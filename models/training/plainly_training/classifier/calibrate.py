"""Turns logits into probabilities, and chooses where `hard` begins. Both are fitted on dev."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from plainly_training.classifier.effort import log_letters
from plainly_training.classifier.export import Quantized
from plainly_training.data.examples import Example, edited_texts
from plainly_training.data.grades import HARD, Graded

# With editors' labels, `hard` takes in this share of what they revised: the clearest cases.
_HARD_RECALL = 0.45
# With grades, it begins where this share of the sentences above it were graded hard.
_HARD_PRECISION = 2 / 3
_HARD_TARGET = 0.9
_LEAST_HARD = 0.6
# The Plain Lithuanian guidelines are strict, so there, as with editors' labels, whatever was revised is not plain.
# English goes by the milder grades, because well-written notices must pass.
_BY_REVISION = ("lt",)
# For the score, `hard` begins where this share of the sentences above it need two readings.
_STRUGGLE_PRECISION = 0.92
_HARD_BOUNDS = (0.7, 0.85)
_PAIR_WEIGHT, _PAIR_SHARPNESS = 0.3, 3.0


def calibrate(model: Quantized, dev: Sequence[Example], language: str) -> dict[str, float]:
    """Fit the wording. Use the editors' labels where the language has them, and otherwise the model-written grades."""
    own = [example for example in dev if example.language == language]
    edited = edited_texts(own)
    texts = edited or [text for e in own if e.source == "written" for text in e.texts]
    targets = np.array([text.target for text in texts])
    originals = {id(example.texts[0]) for example in own}
    revised = np.array([id(text) in originals for text in texts]) * (targets > 0.5) * 1.0
    # The phrase model learns only from editors, so a language without them does not use it.
    each = [np.array([model.logits(sentence) for sentence in text.sentences]) * [1, bool(edited)] for text in texts]
    weights, shift = fit_stack(each, revised if language in _BY_REVISION else targets)
    scores = expit(hardest_rows(each, weights) @ weights + shift)
    if edited:
        hard = np.quantile(scores[targets == 1], 1 - _HARD_RECALL)
    else:
        precision, _, thresholds = precision_recall_curve(targets > _HARD_TARGET, scores)
        hard = thresholds[np.argmax(precision[:-1] >= _HARD_PRECISION)]
    fitted = {"scale": weights[0], "phrases": weights[1], "shift": shift, "hard": max(hard, _LEAST_HARD)}
    return {name: round(float(value), 4) for name, value in fitted.items()}


def calibrate_effort(
    model: Quantized, wording: dict[str, float], sentences: Sequence[Graded], dev: Sequence[Example]
) -> tuple[dict[str, float], np.ndarray]:
    """Weigh the network's effort, the wording and the length, and return the weights and the sentences' scores.

    Pairs count too, so that a revision scores below its original even where both have the same grade.
    """

    def rows(texts: Sequence[str]) -> np.ndarray:
        stiffness = [model.logits(text) @ [wording["scale"], wording["phrases"]] + wording["shift"] for text in texts]
        return np.column_stack([[model.effort(text) for text in texts], stiffness, log_letters(texts)])

    own, struggles = rows([s.text for s in sentences]), np.array([s.grade >= HARD for s in sentences])
    pairs = [
        [text.joined for text in e.texts]
        for e in dev
        if e.language == sentences[0].language and not e.cosmetic and [len(t.sentences) for t in e.texts] == [1, 1]
    ]
    gains = np.subtract(*(rows(side) for side in zip(*pairs, strict=True)))

    def loss(fitted: np.ndarray) -> float:
        graded_loss = np.logaddexp(0, (own @ fitted[:3] + fitted[3]) * (1 - 2 * struggles)).mean()
        return float(graded_loss + _PAIR_WEIGHT * np.logaddexp(0, -_PAIR_SHARPNESS * gains @ fitted[:3]).mean())

    weights = minimize(loss, np.zeros(4)).x[:3]
    (scale,), shift = _platt((own @ weights)[:, None], struggles * 1.0)
    scores = expit(scale * own @ weights + shift)
    precision, _, thresholds = precision_recall_curve(struggles, scores)
    hard = np.clip(thresholds[np.argmax(precision[:-1] >= _STRUGGLE_PRECISION)], *_HARD_BOUNDS)
    values = dict(zip(("scale", "wording", "length"), scale * weights, strict=True)) | {"shift": shift, "hard": hard}
    return {name: round(float(value), 4) for name, value in values.items()}, scores


def fit_stack(each: Sequence[np.ndarray], targets: np.ndarray) -> tuple[np.ndarray, float]:
    """Weigh several models. Each text has a row for every sentence, and a column for every model."""
    weights, shift = np.ones(each[0].shape[1]), 0.0
    # Which of a text's sentences is the hardest depends on the weights, so they are fitted twice.
    for _ in range(2):
        weights, shift = _platt(hardest_rows(each, weights), targets)
    return weights, shift


def hardest_rows(each: Sequence[np.ndarray], weights: np.ndarray) -> np.ndarray:
    return np.array([rows[np.argmax(rows @ weights)] for rows in each])


def _platt(logits: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, float]:
    """Fit a weight for each column, and a shift. A soft target counts as a positive and a negative, weighted."""
    fitted = LogisticRegression(C=100).fit(
        np.tile(logits, (2, 1)), np.repeat([1, 0], len(logits)), np.concatenate([targets, 1 - targets])
    )
    return fitted.coef_[0], float(fitted.intercept_[0])
