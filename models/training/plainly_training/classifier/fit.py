"""Fine-tuning on labelled texts and pairs."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as bce
from torch.nn.functional import cross_entropy, softplus

from plainly_training.classifier.network import Classifier
from plainly_training.classifier.predict import framed
from plainly_training.data.edits import STRATEGIES
from plainly_training.data.examples import Example, Text
from plainly_training.encoder import WINDOW
from plainly_training.optimise import DEVICE, autocast, batches, padded, stepper
from plainly_training.vocabulary import PAD, UNKNOWN, Vocabulary

_NO_LABEL = -1.0


@dataclass
class Recipe:
    epochs: int = 3
    rate: float = 1.5e-4
    batch: int = 16
    ranking: float = 1.0
    words: float = 3.0
    # The weight of a pair whose edits are only spelling, hyphens or numbers.
    cosmetic: float = 0.3


def fit(
    model: Classifier, vocabulary: Vocabulary, examples: Sequence[Example], recipe: Recipe, rng: random.Random
) -> Iterator[int]:
    """Train, and yield each epoch's number as it ends."""
    lengths = [max(len(vocabulary.encode(s)) for text in e.texts for s in text.sentences) for e in examples]
    step = stepper(model, recipe.rate, recipe.epochs * len(batches(lengths, recipe.batch)))
    for epoch in range(1, recipe.epochs + 1):
        model.train()
        for batch in batches(lengths, recipe.batch, rng):
            step(_loss(model, vocabulary, [examples[i] for i in batch], recipe))
        yield epoch


def _loss(model: Classifier, vocabulary: Vocabulary, examples: Sequence[Example], recipe: Recipe) -> Tensor:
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
    with autocast():
        output = model(padded(ids, PAD))
    texts = output.sentence[index].masked_fill(index < 0, -1e4).amax(-1)
    margins = texts[ranked[:, 0].long()] - texts[ranked[:, 1].long()]
    return (
        bce(texts, label[:, 0], label[:, 1])
        + recipe.ranking * (softplus(-margins) * ranked[:, 2]).sum() / len(examples)
        + recipe.words * _where_labelled(output.tokens, padded(marks, _NO_LABEL, np.float32))
        + 0.5 * _where_labelled(output.strategies[index[:, 0]], label[:, 2:])
    )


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


def adapt(model: Classifier, ids: Sequence[Sequence[int]], epochs: int, rate: float, rng: random.Random) -> None:
    """Continue masked-language training on official text, predicting through the input embeddings."""
    lengths = [len(row) for row in ids]
    embeddings = model.encoder.get_input_embeddings().weight
    width = embeddings.shape[1]
    head = torch.nn.Sequential(torch.nn.Linear(width, width), torch.nn.GELU(), torch.nn.LayerNorm(width)).to(DEVICE)
    step = stepper(torch.nn.ModuleList([model, head]).train(), rate, epochs * len(batches(lengths, 128)))
    for _ in range(epochs):
        for batch in batches(lengths, 128, rng):
            tokens = padded([ids[i] for i in batch], PAD)
            hidden = (torch.rand(tokens.shape, device=DEVICE) < 0.15) & (tokens > UNKNOWN)
            with autocast():
                states = model.encoder(tokens.masked_fill(hidden, UNKNOWN), tokens != PAD).last_hidden_state
                loss = cross_entropy(head(states[hidden]) @ embeddings.T, tokens[hidden])
            step(loss)
