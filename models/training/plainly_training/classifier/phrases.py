"""A linear model of the phrases that editors change, stacked with the transformer.

It remembers an office's particular wordings, which a small transformer is slow to learn. Each run of one to three
pieces is hashed to a weight, and the weights are summed, each once however often its run recurs.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import sparse

from plainly_training.classifier.linear import fit_linear
from plainly_training.classifier.predict import framed
from plainly_training.data.examples import Example
from plainly_training.vocabulary import Vocabulary

# Some ten times the runs learnt, so that a new run seldom takes another's weight.
BUCKETS = 2_097_143
# A run's hash is the hash of all but its first piece, plus that piece times one of these.
MULTIPLIERS = (1_000_003, 15_485_863)
# The inverse of the regularisation.
STRENGTH = 0.05


def buckets(ids: Sequence[int], size: int) -> np.ndarray:
    """Repeats what `phrase_logit` in export.py computes."""
    pieces = np.array(ids, np.int64) + 1
    hashes = [pieces]
    for back, multiplier in enumerate(MULTIPLIERS, 1):
        hashes.append(hashes[-1][1:] + pieces[:-back] * multiplier)
    return np.unique(np.concatenate(hashes) % size)


def present(vocabulary: Vocabulary, texts: Sequence[str], size: int = BUCKETS) -> sparse.csr_matrix:
    rows = [buckets(framed(vocabulary, text), size) for text in texts]
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(starts[-1]), np.concatenate(rows), starts), shape=(len(rows), size))


def fit_phrases(vocabulary: Vocabulary, examples: Sequence[Example], size: int = BUCKETS) -> np.ndarray:
    return fit_linear(partial(present, vocabulary, size=size), examples, STRENGTH)
