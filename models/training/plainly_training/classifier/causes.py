"""Writes each language's shape-weights.toml, with which the product ranks causes."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from plainly_training.classifier.shapes import Shapes
from plainly_training.data.grades import CAUSES, HARD, Graded


def write_weights(path: Path, shapes: Shapes, sentences: Sequence[Graded]) -> None:
    """Fit, for each cause, the chance that the grader of a hard sentence names it."""
    hard = [sentence for sentence in sentences if sentence.grade >= HARD]
    rows = shapes.of(hard[0].language, [sentence.text for sentence in hard])
    lines = ["# Written by `python -m plainly_training classifier`.", "", "[causes]"]
    for cause in CAUSES:
        model = LogisticRegression(C=0.5, max_iter=500).fit(rows, [cause in sentence.causes for sentence in hard])
        weights = {"bias": model.intercept_[0], **dict(zip(shapes.names, model.coef_[0], strict=True))}
        lines.append(f'"{cause}" = {{ {", ".join(f"{key} = {value:.3f}" for key, value in weights.items())} }}')
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
