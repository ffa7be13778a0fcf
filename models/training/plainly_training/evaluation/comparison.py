"""Models of wording side by side, cross-validated by document on the sentences that NAV's editors removed or wrote."""

import json
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from scipy import sparse
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.model_selection import GroupKFold
from transformers import set_seed

from plainly_training import command, encoder
from plainly_training.classifier import stages
from plainly_training.classifier.calibrate import fit_stack, hardest_rows
from plainly_training.classifier.fit import Recipe, fit
from plainly_training.classifier.linear import fit_linear, hashed
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import STRENGTH, present
from plainly_training.classifier.predict import framed, predict
from plainly_training.data.examples import Example, edited_texts
from plainly_training.evaluation import baselines
from plainly_training.files import Row
from plainly_training.optimise import DEVICE
from plainly_training.parser.treebank import blocks
from plainly_training.work import Work

_FOLDS = 5
# A model is trained on examples, and gives a logit for each sentence.
type Model = Callable[[list[Example], list[str]], np.ndarray]


def compare(work: Work, networks: Sequence[str], seed: int) -> Row:
    """Return each model's F1 and AUC. Each fold's stack and threshold are fitted on the other folds' predictions."""
    examples = [e for split in ("train", "dev") for e in work.examples(split) if e.language == "hu"]
    revisions, others = ([e for e in examples if (e.source == "revisions") == side] for side in (True, False))
    folds = [
        ([revisions[i] for i in known] + others, [revisions[i] for i in asked])
        for known, asked in GroupKFold(_FOLDS).split(revisions, groups=[example.doc for example in revisions])
    ]
    models = _linear_models(work) | {name: partial(_network, work, name, seed) for name in networks}
    logits = {name: _predicted(work, name, model, folds) for name, model in models.items()}
    stacks = {name: [name] for name in models} | {f"{name} + phrases": [name, "phrases"] for name in networks}
    texts = [(fold, text) for fold, (_, asked) in enumerate(folds) for text in edited_texts(asked)]
    fold_of, labels = np.array([fold for fold, _ in texts]), np.array([text.target for _, text in texts])
    figures = {}
    for name, parts in stacks.items():
        ends = np.cumsum([len(text.sentences) for _, text in texts])[:-1]
        each, scores = np.split(np.column_stack([logits[part] for part in parts]), ends), np.zeros(len(texts))
        for fold in range(_FOLDS):
            weights, shift = fit_stack([each[i] for i in np.flatnonzero(fold_of != fold)], labels[fold_of != fold])
            scores[fold_of == fold] = (hardest_rows(each, weights) @ weights + shift)[fold_of == fold]
        figures[name] = {
            "f1": round(f1_score(labels, scores > 0, average="macro"), 3),
            "auc": round(roc_auc_score(labels, scores), 3),
        }
    return figures


def _predicted(work: Work, name: str, model: Model, folds: list[tuple[list[Example], list[Example]]]) -> np.ndarray:
    """Keep each fold's predictions in the work folder, so that an interrupted comparison goes on."""
    logits = []
    for fold, (known, asked) in enumerate(folds):
        path = work.folder / "folds" / f"{name} {fold}.json"
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            sentences = [sentence for text in edited_texts(asked) for sentence in text.sentences]
            path.write_text(json.dumps(model(known, sentences).tolist()), encoding="utf-8")
        logits += json.loads(path.read_text(encoding="utf-8"))
    return np.array(logits)


def _linear_models(work: Work) -> dict[str, Model]:
    pieces, grammar = partial(present, work.vocabulary()), _Grammar()

    def both(texts: Sequence[str]) -> sparse.csr_matrix:
        return sparse.hstack([pieces(texts), grammar.features(texts)]).tocsr()

    def phrases(known: list[Example], asked: list[str]) -> np.ndarray:
        return np.asarray(pieces(asked) @ fit_linear(pieces, known, STRENGTH))

    return {
        "TF-IDF + SVM": lambda known, asked: baselines.svm_scores(edited_texts(known), asked),
        "phrases": phrases,
        "phrases without changes of content": lambda known, asked: phrases(
            [e for e in known if not _of_content(e)], asked
        ),
        "phrases with lemmas and features": lambda known, asked: both(asked) @ fit_linear(both, known, STRENGTH * 0.6),
    }


def _of_content(example: Example) -> bool:
    """Say whether a revision changes a number, and takes out no word."""
    numbers = [re.findall(r"\d+", text.joined) for text in example.texts]
    return len(numbers) == 2 and numbers[0] != numbers[1] and not any(example.texts[0].removed or [])


class _Grammar:
    """Runs of lemmas, and of tags with their case. A keystroke has no parse, so this only shows what one would buy."""

    def __init__(self) -> None:
        self.words: dict[str, list[list[str]]] = {}

    def features(self, texts: Sequence[str]) -> sparse.csr_matrix:
        new = [text for text in dict.fromkeys(texts) if text not in self.words]
        self.words |= {text: [] for text in new}
        for line, tree in re.findall(r"(?s)# sent_id = (\d+)-(.*?)\n\n", command.parse(new, "hu")):
            self.words[new[int(line) - 1]] += next(blocks(tree))
        return hashed(self._names)(texts)

    def _names(self, text: str) -> Iterator[str]:
        words = self.words[text]
        tags = [row[3] + "".join(re.findall(r"Case=\w+|VerbForm=\w+", row[5])) for row in words]
        for i, row in enumerate(words):
            yield from (row[2], f"{row[2]} {row[7]}", f"{tags[i - 1]} {row[2]}", f"{words[i - 1][2]} {row[2]}")
            yield from ("tags " + " ".join(tags[i : i + size]) for size in (2, 3))


def _network(work: Work, name: str, seed: int, known: list[Example], asked: list[str]) -> np.ndarray:
    """Train on the Hungarian labels alone: the shipped narrow network, or three pretrained layers at full width."""
    set_seed(seed)
    rng, vocabulary = random.Random(seed), work.vocabulary()
    if name == "narrow":
        model, recipe = stages.untrained(work, known, rng), Recipe()
    else:
        wide = encoder.lowest_layers(work.base(stages.STUDENT), 3)
        encoder.narrow(wide, 768)
        encoder.without_dropout(wide)
        model, recipe = Classifier(wide, effort=False), Recipe(epochs=2, rate=1.5e-4, batch=16, hidden=0)
    checkpoint = work.folder / "folds" / f"{name} {len(known)} {len(asked)}.pt"
    list(fit(model.to(DEVICE), vocabulary, [e for e in known if e.edited], recipe, rng, checkpoint))
    return predict(model, [framed(vocabulary, sentence) for sentence in asked]).sentence
