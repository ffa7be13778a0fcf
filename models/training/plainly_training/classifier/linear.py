"""Linear models of the wordings that editors change."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from plainly_training.data.examples import Example

# Gives a row of ones and zeros for each text. Counts did worse on dev.
Features = Callable[[Sequence[str]], sparse.csr_matrix]


def fit_linear(features: Features, examples: Sequence[Example], strength: float) -> np.ndarray:
    """Learn from the editors' labels, and from the difference within each pair, in which the topic cancels out."""
    edited = [example for example in examples if example.edited]
    texts = [text for example in edited for text in example.texts]
    rows, labels = features([text.joined for text in texts]), [text.target == 1 for text in texts]
    scale = _telling(rows, np.array(labels))
    # The model-written pairs add officialese that this office happens not to use.
    written = [e for e in examples if e.source == "written" and e.language == edited[0].language]
    if pairs := [example.texts for example in edited + written if len(example.texts) == 2 and not example.cosmetic]:
        harder, plainer = (features([text.joined for text in side]) for side in zip(*pairs, strict=True))
        rows, labels = sparse.vstack([rows, harder - plainer]), labels + [True] * len(pairs)
    model = LogisticRegression(C=strength, solver="liblinear", dual=True, fit_intercept=False, tol=0.01, random_state=1)
    return np.asarray(model.fit(rows @ sparse.diags(scale), labels).coef_[0] * scale, np.float32)


def _telling(rows: sparse.csr_matrix, labels: np.ndarray) -> np.ndarray:
    """Scale each feature by how unevenly the classes use it, as NB-SVM does."""
    harder, plainer = (np.asarray(rows[side].sum(0))[0] + 1 for side in (labels, ~labels))
    return np.asarray(np.abs(np.log(harder / harder.sum() / (plainer / plainer.sum()))) + 0.3)


def hashed(names: Callable[[str], Iterator[str]]) -> Features:
    hasher = FeatureHasher(2**22, input_type="string", alternate_sign=False, dtype=np.float32)
    return lambda texts: hasher.transform(map(names, texts)).sign()
