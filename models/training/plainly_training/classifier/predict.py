"""A model's logits for many sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from plainly_training.classifier.network import Classifier
from plainly_training.data.examples import Text
from plainly_training.encoder import WINDOW
from plainly_training.optimise import autocast, batches, padded
from plainly_training.vocabulary import BEGIN, END, PAD, Vocabulary


@dataclass
class Logits:
    sentence: np.ndarray
    tokens: list[np.ndarray]
    strategies: np.ndarray
    summary: np.ndarray
    effort: np.ndarray


def framed(vocabulary: Vocabulary, sentence: str) -> list[int]:
    """Training cuts at the window; the product scores the rest in further windows."""
    return [BEGIN, *vocabulary.encode(sentence)[: WINDOW - 2], END]


@torch.no_grad()
def predict(model: Classifier, ids: Sequence[Sequence[int]], summaries: bool = False) -> Logits:
    model.eval()
    result = Logits(
        np.zeros(len(ids), np.float32),
        [np.zeros(0)] * len(ids),
        np.zeros((len(ids), model.strategy.out_features), np.float32),
        np.zeros((len(ids) if summaries else 0, model.strategy.in_features), np.float32),
        np.zeros(len(ids), np.float32),
    )
    for batch in batches([len(row) for row in ids], 64):
        with autocast():
            output = model(padded([ids[i] for i in batch], PAD))
        result.sentence[batch] = output.sentence.cpu().numpy()
        result.strategies[batch] = output.strategies.cpu().numpy()
        if output.effort is not None:
            result.effort[batch] = output.effort.cpu().numpy()
        if summaries:
            result.summary[batch] = output.summary.cpu().numpy()
        for i, row in zip(batch, output.tokens.half().cpu().numpy(), strict=True):
            result.tokens[i] = row[: len(ids[i])]
    return result


def hardest(sentence_logits: np.ndarray, texts: Sequence[Text]) -> np.ndarray:
    """Reduce one logit a sentence to one a text."""
    starts = np.cumsum([0, *(len(text.sentences) for text in texts)])[:-1]
    return np.asarray(np.maximum.reduceat(sentence_logits, starts))


def text_logits(model: Classifier, vocabulary: Vocabulary, texts: Sequence[Text]) -> np.ndarray:
    ids = [framed(vocabulary, sentence) for text in texts for sentence in text.sentences]
    return hardest(predict(model, ids).sentence, texts)
