"""Training on labelled texts, pairs and structure."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as bce
from torch.nn.functional import mse_loss, smooth_l1_loss, softplus

from plainly_training.checkpoint import train
from plainly_training.classifier.network import Classifier, Output
from plainly_training.classifier.predict import framed
from plainly_training.data.edits import STRATEGIES
from plainly_training.data.examples import Example, Text
from plainly_training.encoder import WINDOW
from plainly_training.optimise import DEVICE, autocast, batches, padded
from plainly_training.vocabulary import PAD, UNKNOWN, Vocabulary

_NO_LABEL = -1.0


@dataclass
class Recipe:
    # With more, the network learns the editors' labels by heart.
    epochs: int = 2
    rate: float = 8e-4
    batch: int = 32
    ranking: float = 1.0
    words: float = 3.0
    effort: float = 4.0
    # The weight of guessing the tree's measures, which only teaches: that head is not exported.
    structure: float = 1.0
    # The weight of a pair whose edits are only spelling, hyphens or numbers.
    cosmetic: float = 0.3
    # The share of pieces that are hidden, so that the network cannot learn its examples by heart.
    hidden: float = 0.08


def fit(
    model: Classifier,
    vocabulary: Vocabulary,
    examples: Sequence[Example],
    recipe: Recipe,
    rng: random.Random,
    checkpoint: Path,
) -> Iterator[int]:
    """Train, and yield the step as each epoch ends."""
    lengths = [max(len(vocabulary.encode(s)) for text in e.texts for s in text.sentences) for e in examples]
    groups = [
        [examples[i] for i in batch] for _ in range(recipe.epochs) for batch in batches(lengths, recipe.batch, rng)
    ]
    columns = max(len(row) for example in examples for text in example.texts for row in text.structure or [[0]])
    measures = nn.Linear(model.sentence.in_features, max(1, columns - 1)).to(DEVICE)
    whole = nn.ModuleList([model, measures])

    def loss(group: list[Example]) -> Tensor:
        return _loss(model, measures, vocabulary, group, recipe)

    return train(whole, [(list(whole.parameters()), recipe.rate)], groups, loss, checkpoint, recipe.epochs)


def _loss(
    model: Classifier, measures: nn.Linear, vocabulary: Vocabulary, examples: Sequence[Example], recipe: Recipe
) -> Tensor:
    ids: list[list[int]] = []
    marks: list[list[float]] = []
    members: list[list[int]] = []
    # The pair of no weight keeps the table from being empty.
    labels, pairs = [], [[0, 0, 0.0]]
    for example in examples:
        trust = recipe.cosmetic if example.cosmetic else 1.0
        for text in example.texts:
            members.append(list(range(len(ids), len(ids) + len(text.sentences))))
            ids += [framed(vocabulary, sentence) for sentence in text.sentences]
            marks += _token_marks(vocabulary, text)
            named = [float(name in text.strategies) if text.strategies else _NO_LABEL for name in STRATEGIES]
            labels.append([text.target or 0.0, 0.0 if text.target is None else trust * text.weight, *named])
        if len(example.texts) == 2:
            pairs.append([len(members) - 2, len(members) - 1, trust * example.texts[0].weight])

    index, label, ranked = padded(members, -1), padded(labels, 0, np.float32), padded(pairs, 0, np.float32)
    pieces = padded(ids, PAD)
    pieces[(torch.rand(pieces.shape, device=DEVICE) < recipe.hidden) & (pieces > UNKNOWN)] = UNKNOWN
    with autocast():
        output = model(pieces)
    texts = output.sentence[index].masked_fill(index < 0, -1e4).amax(-1)
    margins = texts[ranked[:, 0].long()] - texts[ranked[:, 1].long()]
    return (
        bce(texts, label[:, 0], label[:, 1])
        + recipe.ranking * (softplus(-margins) * ranked[:, 2]).sum() / len(examples)
        + recipe.words * _where_labelled(output.tokens, padded(marks, _NO_LABEL, np.float32))
        + 0.5 * _where_labelled(output.strategies[index[:, 0]], label[:, 2:])
        + _structure_loss(output, measures, examples, recipe)
    )


def _structure_loss(output: Output, measures: nn.Linear, examples: Sequence[Example], recipe: Recipe) -> Tensor | float:
    rows = [row for example in examples for text in example.texts for row in text.structure or []]
    if output.effort is None or not rows:
        return 0.0
    targets = padded(rows, 0, np.float32)
    loss: Tensor = recipe.effort * mse_loss(output.effort, targets[:, 0])
    if targets.shape[1] > 1:
        loss += recipe.structure * smooth_l1_loss(measures(output.summary), targets[:, 1:])
    return loss


def _where_labelled(logits: Tensor, targets: Tensor) -> Tensor:
    known = (targets >= 0).float()
    return bce(logits, targets.clamp(min=0), known, reduction="sum") / known.sum().clamp(min=1)


def _token_marks(vocabulary: Vocabulary, text: Text) -> list[list[float]]:
    marks = iter(text.removed) if text.removed else repeat(_NO_LABEL)
    rows = []
    for sentence in text.sentences:
        row: list[float] = [mark for field in sentence.split() for mark in [next(marks)] * len(vocabulary.field(field))]
        rows.append([0.0, *row[: WINDOW - 2], 0.0])
    return rows
