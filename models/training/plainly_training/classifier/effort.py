"""The teacher of effort: it predicts a sentence's grade from its tree, its letters and how rare its words are."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import linear_kernel, rbf_kernel
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import FeatureUnion
from sklearn.preprocessing import SplineTransformer, StandardScaler
from wordfreq import zipf_frequency

from plainly_training.classifier.shapes import Shapes
from plainly_training.data.grades import Graded
from plainly_training.vocabulary import FOLD

_FOLD = str.maketrans(FOLD)
type _Features = tuple[np.ndarray, np.ndarray, sparse.csr_matrix]


def log_letters(texts: Sequence[str]) -> np.ndarray:
    """Repeats what the product adds to the network's effort."""
    return np.log1p([len(text) for text in texts])


def folds(sentences: Sequence[Graded], count: int = 5) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the indices to train on and to predict, with no document on both sides."""
    yield from GroupKFold(count).split(sentences, groups=[sentence.group for sentence in sentences])


def _rarity(language: str, text: str) -> list[float]:
    zipfs = np.array([zipf_frequency(word, language) for word in re.findall(r"[^\W\d_]+", text)] or [7.0])
    return [zipfs.mean(), np.log1p(np.maximum(0, 5 - zipfs).sum()), np.log1p(sum(map(str.isdigit, text)))]


class Teacher:
    """One language's: a kernel ridge regression over the measures, runs of letters and words, chosen by `compare`."""

    def __init__(self, shapes: Shapes, sentences: Sequence[Graded]) -> None:
        self.shapes, self.language = shapes, sentences[0].language
        texts, grades = [s.text for s in sentences], np.array([s.grade for s in sentences])
        measures, folded = self._measures(texts), [text.translate(_FOLD) for text in texts]
        self.splines = SplineTransformer(n_knots=4, degree=2, extrapolation="linear").fit(measures)
        self.scaler = StandardScaler().fit(measures)
        self.counters = FeatureUnion(
            [
                ("letters", TfidfVectorizer(analyzer="char", ngram_range=(2, 4), min_df=3, sublinear_tf=True)),
                ("words", TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, token_pattern=r"\w+|[^\w\s]")),
            ],
            transformer_weights={"words": 0.7},
        ).fit(folded)
        self.known, self.mean = self._features(texts), grades.mean()
        self.ridge = KernelRidge(kernel="precomputed").fit(self._kernel(self.known), grades - self.mean)

    def _measures(self, texts: Sequence[str]) -> np.ndarray:
        rarity = [_rarity(self.language, text) for text in texts]
        return np.column_stack([self.shapes.of(self.language, texts), log_letters(texts), rarity])

    def _features(self, texts: Sequence[str]) -> _Features:
        measures, counts = self._measures(texts), self.counters.transform([text.translate(_FOLD) for text in texts])
        return self.splines.transform(measures), self.scaler.transform(measures), counts

    def _kernel(self, features: _Features) -> np.ndarray:
        (splines, scaled, counts), (own_splines, own_scaled, own_counts) = features, self.known
        measured = 0.1 * splines @ own_splines.T + rbf_kernel(scaled, own_scaled, gamma=1 / 60)
        return np.asarray(measured + linear_kernel(counts, own_counts))

    def grades(self, texts: Sequence[str]) -> np.ndarray:
        return np.asarray(self.ridge.predict(self._kernel(self._features(texts))) + self.mean)
