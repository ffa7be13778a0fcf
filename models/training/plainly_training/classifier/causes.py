"""Writes each language's shape-weights.toml, with which the product ranks causes and strategies."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from plainly_training.classifier.shapes import Shapes
from plainly_training.data.edits import STRATEGIES
from plainly_training.data.grades import CAUSES, HARD, Graded

type Regression = dict[str, float]

_LEAST_EXAMPLES = 5


def _regression(names: Sequence[str], rows: np.ndarray, labels: np.ndarray, balanced: bool) -> Regression:
    model = LogisticRegression(C=0.5, class_weight="balanced" if balanced else None, max_iter=500).fit(rows, labels)
    return {"bias": model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}


def cause_weights(shapes: Shapes, sentences: Sequence[Graded]) -> dict[str, Regression]:
    hard = [sentence for sentence in sentences if sentence.grade >= HARD]
    rows = shapes.of(hard[0].language, [sentence.text for sentence in hard])
    return {c: _regression(shapes.names, rows, np.array([c in s.causes for s in hard]), False) for c in CAUSES}


def strategy_weights(
    names: Sequence[str], rows: np.ndarray, logits: np.ndarray, labels: np.ndarray
) -> dict[str, Regression]:
    """Weigh the classifier's logit for each strategy with the measures. Without enough examples, the logit stands."""
    return {
        name: _regression([*names, "logit"], np.column_stack([rows, logits[:, i]]), labels[:, i], True)
        for i, name in enumerate(STRATEGIES)
        if labels[:, i].sum() >= _LEAST_EXAMPLES
    }


def write_weights(path: Path, tables: Mapping[str, Mapping[str, Regression]]) -> None:
    lines = ["# Written by `python -m plainly_training classifier`."]
    for table, regressions in tables.items():
        lines += ["", f"[{table}]"]
        for name, weights in regressions.items():
            lines.append(f'"{name}" = {{ {", ".join(f"{key} = {value:.3f}" for key, value in weights.items())} }}')
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
