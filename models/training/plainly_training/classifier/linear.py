"""Linear models of the wordings that editors change, and the two that serve as teachers."""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from plainly_training.data.examples import Example
from plainly_training.vocabulary import FOLD

# Gives a row of ones and zeros for each text. Counts did worse on dev.
Features = Callable[[Sequence[str]], sparse.csr_matrix]

_FOLD = str.maketrans(FOLD)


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


def _hashed(names: Callable[[str], Iterator[str]]) -> Features:
    hasher = FeatureHasher(2**22, input_type="string", alternate_sign=False, dtype=np.float32)
    return lambda texts: hasher.transform(names(text.translate(_FOLD)) for text in texts).sign()


def _letter_runs(text: str) -> Iterator[str]:
    spaced = f" {text} "
    return (spaced[i : i + size] for size in range(2, 7) for i in range(len(spaced) - size + 1))


def _words_and_endings(text: str) -> Iterator[str]:
    words = ["^", *re.findall(r"\w+|[^\w\s]", text.lower()), "$"]
    endings = [word if len(word) < 5 else "-" + word[-3:] for word in words]
    for i, word in enumerate(words):
        yield from (word, "start " + word[:5], "end " + word[-5:])
        yield from ("endings " + " ".join(endings[i : i + size]) for size in (1, 2, 3))
        for after in words[i + 1 : i + 2]:
            yield from (f"{word} {after}", f"to start {endings[i]} {after[:5]}", f"to word {word[-2:]} {after}")


# These need the text, and the graph is given only pieces. Each comes with its regularisation's strength.
TEACHERS = {"letters": (_hashed(_letter_runs), 0.012), "words": (_hashed(_words_and_endings), 0.03)}
