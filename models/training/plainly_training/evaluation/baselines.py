"""The paper's linear baseline."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from plainly_training.data.examples import Text


def svm_scores(train: Sequence[Text], asked: Sequence[str]) -> np.ndarray:
    svm = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC(C=0.5))
    svm.fit([text.joined for text in train], [text.target for text in train])
    return np.asarray(svm.decision_function(asked))
