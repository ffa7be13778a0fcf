"""The paper's linear baselines, and the linear word-edit model."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import fasttext
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from plainly_training.data.edits import core
from plainly_training.data.examples import Text


def svm_scores(train: Sequence[Text], held_out: Sequence[Text]) -> np.ndarray:
    svm = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC(C=0.5))
    svm.fit([text.joined for text in train], [text.target for text in train])
    return np.asarray(svm.decision_function([text.joined for text in held_out]))


def _word_features(fields: Sequence[str]) -> list[dict[str, int]]:
    words = ["^", *map(core, fields), "$"]
    return [
        dict.fromkeys((f"w {w}", f"e {w[-3:]}", f"E {w[-5:]}", f"b {before} {w}", f"n {after}", f"p {before}"), 1)
        for before, w, after in zip(words, words[1:], words[2:], strict=False)
    ]


def word_edit_scores(train: Sequence[Text], held_out: Sequence[Text]) -> np.ndarray:
    """Learn which words editors remove, and return the strongest and the total evidence in each text."""
    marked = [text for text in train if text.removed]
    model = make_pipeline(DictVectorizer(), LogisticRegression(C=1.0, solver="liblinear"))
    model.fit([f for t in marked for f in _word_features(t.fields)], [m for t in marked for m in t.removed or []])
    chances = [model.predict_proba(_word_features(text.fields))[:, 1] for text in held_out]
    return np.log([[chance.max(), chance.sum()] for chance in chances])


def fasttext_scores(train: Sequence[Text], held_out: Sequence[Text]) -> np.ndarray:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "train.txt"
        path.write_text("".join(f"__label__{t.target:.0f} {t.joined.lower()}\n" for t in train), encoding="utf-8")
        model = fasttext.train_supervised(
            str(path), epoch=25, lr=0.5, wordNgrams=2, bucket=200_000, thread=1, verbose=0
        )
    labels, chances = model.predict([text.joined.lower() for text in held_out])
    return np.array(
        [(c[0] - 0.5) * (1 if name[0].endswith("1") else -1) for name, c in zip(labels, chances, strict=True)]
    )
