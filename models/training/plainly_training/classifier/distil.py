"""Teaching the small student from the teachers' logits."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from torch.nn.functional import binary_cross_entropy_with_logits as bce
from torch.nn.functional import smooth_l1_loss

from plainly_training.classifier.linear import TEACHERS, fit_linear
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import fit_phrases, present
from plainly_training.classifier.predict import Logits
from plainly_training.data.examples import Example
from plainly_training.optimise import autocast, batches, padded, stepper
from plainly_training.vocabulary import PAD, Vocabulary

_BATCH = 64
# About the weights that a stack of the linear models and a transformer gets on dev, where the transformer's is 1.
_LINEAR_SHARES = {"letters": 0.9, "words": 2.1}


def save_logits(path: Path, logits: Logits) -> None:
    np.savez(path, sentence=logits.sentence, tokens=np.concatenate(logits.tokens), strategies=logits.strategies)


def mean_logits(paths: Sequence[Path], ids: Sequence[Sequence[int]]) -> Logits:
    saved = [np.load(path) for path in paths]
    sentence, tokens, strategies = (
        np.mean([one[name] for one in saved], axis=0, dtype=np.float32) for name in ("sentence", "tokens", "strategies")
    )
    return Logits(sentence, np.split(tokens, np.cumsum([len(row) for row in ids])[:-1]), strategies, np.zeros(0))


def missed_by_phrases(vocabulary: Vocabulary, examples: Sequence[Example], sentences: Sequence[str]) -> np.ndarray:
    """Return what the linear teachers see and the phrase model does not.

    The student is stacked with the phrase model, so it need not spend its weights on learning the rest again.
    """
    phrases = present(vocabulary, sentences) @ fit_phrases(vocabulary, examples)
    missed = np.zeros(len(sentences))
    for name, share in _LINEAR_SHARES.items():
        features, strength = TEACHERS[name]
        missed += share * (features(sentences) @ fit_linear(features, examples, strength) - phrases)
    return missed


def distil(
    model: Classifier, ids: Sequence[Sequence[int]], taught: Logits, epochs: int, rate: float, rng: random.Random
) -> Iterator[int]:
    """Train, and yield each epoch's number as it ends."""
    rows = [np.array(row) for row in ids]
    lengths = [len(row) for row in ids]
    step = stepper(model, rate, epochs * len(batches(lengths, _BATCH)))
    for epoch in range(1, epochs + 1):
        model.train()
        for batch in batches(lengths, _BATCH, rng):
            tokens = padded([rows[i] for i in batch], PAD)
            words = padded([taught.tokens[i] for i in batch], 0, np.float32).sigmoid()
            whole = padded(list(np.column_stack([taught.sentence[batch], taught.strategies[batch]])), 0, np.float32)
            with autocast():
                output = model(tokens)
            step(
                0.4 * smooth_l1_loss(output.sentence, whole[:, 0])
                + bce(output.sentence, whole[:, 0].sigmoid())
                + 5 * bce(output.tokens, words, (tokens != PAD).float())
                + bce(output.strategies, whole[:, 1:].sigmoid())
            )
        yield epoch
