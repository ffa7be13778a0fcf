"""Baselines and trained runs side by side, on the sentences that NAV's editors removed or wrote."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score

from plainly_training.classifier.calibrate import fit_stack, hardest_rows
from plainly_training.classifier.linear import TEACHERS, fit_linear
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import fit_phrases, present
from plainly_training.classifier.predict import framed, predict
from plainly_training.data.examples import edited_texts
from plainly_training.evaluation import baselines
from plainly_training.files import Row
from plainly_training.optimise import DEVICE
from plainly_training.work import Work


def compare(work: Work, runs: Sequence[str], split: str) -> Row:
    """Return each model's F1 and AUC. Stacks, and the thresholds of all but the paper's two, are fitted on dev."""
    train, dev = edited_texts(work.examples("train")), edited_texts(work.examples("dev"))
    texts = dev if split == "dev" else dev + edited_texts(work.examples(split))
    labels = np.array([text.target for text in texts])
    svm = baselines.svm_scores(train, texts)
    edits = np.column_stack([svm, baselines.word_edit_scores(train, texts)])
    stack = LogisticRegression().fit(edits[: len(dev)], labels[: len(dev)])
    scores = {
        "TF-IDF + SVM": svm,
        "fastText": baselines.fasttext_scores(train, texts),
        "TF-IDF + SVM + word edits": stack.decision_function(edits),
    }
    for name, columns in _sentence_logits(work, runs, [s for text in texts for s in text.sentences]).items():
        each = np.split(np.column_stack(columns), np.cumsum([len(text.sentences) for text in texts])[:-1])
        weights, shift = fit_stack(each[: len(dev)], labels[: len(dev)])
        scores[name] = hardest_rows(each, weights) @ weights + shift
    measured = slice(0 if split == "dev" else len(dev), None)
    return {
        name: {
            "f1": round(f1_score(labels[measured], values[measured] > 0, average="macro"), 3),
            "auc": round(roc_auc_score(labels[measured], values[measured]), 3),
        }
        for name, values in scores.items()
    }


def _sentence_logits(work: Work, runs: Sequence[str], sentences: list[str]) -> dict[str, list[np.ndarray]]:
    vocabulary, examples = work.vocabulary(), work.examples("train")
    phrases = present(vocabulary, sentences) @ fit_phrases(vocabulary, examples)
    linear = [
        features(sentences) @ fit_linear(features, examples, strength) for features, strength in TEACHERS.values()
    ]
    logits = {"phrases": [phrases], "phrases + linear teachers": [phrases, *linear]}
    ids = [framed(vocabulary, sentence) for sentence in sentences]
    for run in runs:
        own = predict(Classifier.load(work.folder / run).to(DEVICE), ids).sentence
        logits |= {run: [own], f"{run} + phrases": [own, phrases]}
    return logits
