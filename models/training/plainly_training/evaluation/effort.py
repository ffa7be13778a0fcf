"""How well a reader's effort is predicted, and how far the grades can be trusted."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse import hstack
from scipy.stats import spearmanr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import cohen_kappa_score

from plainly_training import command
from plainly_training.classifier.effort import Teacher, folds, log_letters
from plainly_training.classifier.measure import measure_effort as effort_figures
from plainly_training.classifier.measure import separation
from plainly_training.data.grades import CAUSES, HARD, Graded, graded
from plainly_training.data.pointers import REVISED
from plainly_training.data.sources import LANGUAGES
from plainly_training.files import Row, read_text
from plainly_training.work import Work

type Model = Callable[[Sequence[Graded], Sequence[str]], np.ndarray]


def _lix(text: str) -> float:
    """Björnsson's readability formula, which needs no syllables and so suits all three languages."""
    words = re.findall(r"\w+", text) or [""]
    return len(words) + 100 * mean(len(word) > 6 for word in words)


def _linear(known: Sequence[Graded], asked: Sequence[str]) -> np.ndarray:
    texts = [sentence.text for sentence in known]
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, token_pattern=r"\w+|[^\w\s]").fit(texts)
    rows = [hstack([words.transform(own), log_letters(own)[:, None]]).tocsr() for own in (texts, asked)]
    return np.asarray(Ridge(1.0).fit(rows[0], [sentence.grade for sentence in known]).predict(rows[1]))


_BASELINES: dict[str, Model] = {
    "letters": lambda _, asked: log_letters(asked),
    "LIX": lambda _, asked: np.array([_lix(text) for text in asked]),
    "words and length, linear": _linear,
}


def compare(data: Path, work: Work) -> Row:
    """Cross-validate the teacher and the baselines by document, and score the real sentences."""
    models = _BASELINES | {"teacher": lambda known, asked: Teacher(work.shapes, known).grades(asked)}
    figures: Row = {}
    for language in LANGUAGES:
        sentences = graded(data, language, "train")
        real = np.array([sentence.real for sentence in sentences])
        for name, model in models.items():
            scores = np.zeros(len(sentences))
            for known, asked in folds(sentences):
                scores[asked] = model([sentences[i] for i in known], [sentences[i].text for i in asked])
            figures[f"{language} {name}"] = separation([s for s in sentences if s.real], scores[real])
    return figures


def measure_effort(data: Path) -> Row:
    return {language: _measured(data, language) | _trust(data, language) for language in LANGUAGES}


def _measured(data: Path, language: str) -> Row:
    known, test = graded(data, language, "train"), graded(data, language, "test")
    texts = [sentence.text for sentence in test]
    rows = command.run("score", "--lang", language, lines=texts)
    scores = np.array([row["score"] or 0 for row in rows])
    hard = max(row["score"] or 0 for row in rows if row["verdict"] != "hard")
    shown = _first_causes(texts, language)
    explained = [s for s in test if s.grade >= HARD and s.text in shown]
    commonest = max(CAUSES, key=lambda cause: sum(cause in s.causes for s in known if s.grade >= HARD))
    return {
        "sentences": len(test),
        "score": effort_figures(test, scores, hard),
        **{name: separation(test, model(known, texts)) for name, model in _BASELINES.items()},
        "first cause named by the grader": round(mean(shown[s.text] in s.causes for s in explained), 3),
        "always the commonest cause": round(mean(commonest in s.causes for s in explained), 3),
    }


def _first_causes(texts: Sequence[str], language: str) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sentences.txt"
        path.write_text("\n\n".join(texts), encoding="utf-8")
        found = command.run("check", "--lang", language, "--fail-on", "never", path)[0]["files"][0]["sentences"]
    causes = [(sentence["text"], sentence["causes"][0]["name"]) for sentence in found if sentence["causes"]]
    # A document's reader takes a list item's number for markup.
    return {text: name for text in texts for own, name in causes if text.endswith(own)}


def _trust(data: Path, language: str) -> Row:
    first = {s.text: s for split in ("train", "test") for s in graded(data, language, split)}
    second = [s for s in graded(data, language, "second") if s.text in first]
    twins = [first[s.text] for s in second]
    both = [(a, b) for a, b in zip(twins, second, strict=True) if min(a.grade, b.grade) >= HARD]
    grades = [s.grade for s in twins], [s.grade for s in second]
    agreement = {
        "sentences": len(second),
        "same grade": round(mean(a == b for a, b in zip(*grades, strict=True)), 3),
        "weighted kappa": round(cohen_kappa_score(*grades, weights="quadratic"), 3),
        **separation(twins, np.array(grades[1])),
        "first cause named by the other": round(mean(b.causes[0] in a.causes for a, b in both), 3),
    }
    return {"graded twice": agreement} | (_against_people(data, language) if language != "lt" else {})


def _against_people(data: Path, language: str) -> Row:
    checked = {(s.row["source"], s.row["doc"], s.row["paragraph"]): s.grade for s in graded(data, language, "check")}
    gains = [
        grade - checked[key]
        for (source, doc, i), grade in checked.items()
        if (key := (source, doc + REVISED, i)) in checked
    ]
    figures: Row = {"original graded harder; the same; plainer": [int(sum(np.sign(gains) == s)) for s in (1, 0, -1)]}
    if levelled := {i: grade for (source, _, i), grade in checked.items() if "cefr-sp" in source}:
        rows = [line.split("\t") for line in read_text(data / "en/cefr-sp/dev.tsv").splitlines()]
        levels = [int(rows[i][1]) + int(rows[i][2]) for i in levelled]
        figures["Spearman with CEFR levels"] = round(float(spearmanr(levels, list(levelled.values())).statistic), 3)
    return figures
