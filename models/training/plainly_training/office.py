"""An office's own classifier, from a folder of originals and a folder of revisions."""

import logging
import random
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from transformers import set_seed

from plainly_training import command
from plainly_training.bundle import read_manifest
from plainly_training.classifier.calibrate import calibrate
from plainly_training.classifier.export import Quantized, export_graphs, finish_bundle, load_bundle, load_phrases
from plainly_training.classifier.fit import Recipe, fit
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import fit_phrases
from plainly_training.classifier.predict import framed, predict
from plainly_training.data.examples import Example, Text
from plainly_training.data.revisions import revision_examples
from plainly_training.data.written import FOLDER
from plainly_training.files import Row, read_rows, write_rows
from plainly_training.optimise import DEVICE
from plainly_training.vocabulary import Vocabulary

log = logging.getLogger(__name__)

_LEAST_WORDS = 5
_LEAST_DOCUMENTS = 5
_LEAST_LABELS = 10


class UnusableDocumentsError(Exception):
    """The folders cannot give a model; the message says why."""


@dataclass
class Labels:
    sentences: list[Row] = field(default_factory=list)
    pairs: list[Row] = field(default_factory=list)


def matched(originals: Path, revisions: Path) -> dict[str, tuple[Row, Row]]:
    """Split both folders' documents, and pair those that have the same path but for the extension."""
    old, new = (
        {str(Path(row["path"]).relative_to(folder).with_suffix("")): row for row in command.run("sentences", folder)}
        for folder in (originals.resolve(), revisions.resolve())
    )
    if lonely := sorted(old.keys() ^ new.keys()):
        log.warning("left out, because only one folder has a document of that name: %s", ", ".join(lonely))
    names = sorted(old.keys() & new.keys())
    if len(names) < _LEAST_DOCUMENTS:
        raise UnusableDocumentsError(
            f"{len(names)} documents have the same name in both folders, and at least {_LEAST_DOCUMENTS} must"
        )
    return {name: (old[name], new[name]) for name in names}


def label(name: str, old: Row, new: Row) -> Labels:
    """As in the paper: a sentence only in the original is complex, and one only in the revision is plain."""
    before, after = ({s["text"]: s["language"] for s in side["sentences"] if s["language"]} for side in (old, new))
    labels = Labels()
    for text, language in (before | after).items():
        if len(text.split()) >= _LEAST_WORDS:
            kind = "complex" if text not in after else "plain" if text not in before else "kept"
            labels.sentences.append({"doc": name, "text": text, "label": kind, "lang": language})
    for edit in command.run("compare", old["path"], new["path"])[0]["edits"]:
        if len(edit["old"]) == len(edit["new"]) == 1:
            labels.pairs.append({"doc": name, "complex": edit["old"][0]["text"], "plain": [edit["new"][0]["text"]]})
    return labels


def split(documents: list[Labels], rng: random.Random) -> dict[str, Labels]:
    """Split by document, about 70, 15 and 15 in a hundred sentences. A sentence met again stays where it was first."""
    splits = {"train": Labels(), "dev": Labels(), "test": Labels()}
    shares = {"train": 0.7, "dev": 0.15, "test": 0.15}
    seen: set[str] = set()
    for document in rng.sample(documents, len(documents)):
        emptiest = splits[min(splits, key=lambda name: len(splits[name].sentences) / shares[name])]
        emptiest.sentences += [row for row in document.sentences if row["text"] not in seen]
        emptiest.pairs += document.pairs
        seen.update(row["text"] for row in document.sentences)
    for name, labels in splits.items():
        for kind in ("complex", "plain"):
            if sum(row["label"] == kind for row in labels.sentences) < _LEAST_LABELS:
                raise UnusableDocumentsError(
                    f"the {name} split has under {_LEAST_LABELS} {kind} sentences: add documents"
                )
    return splits


def _reminders() -> list[Example]:
    """Model-written sentences in every language, so that the model keeps what it knew."""
    return [
        Example(path.name[:2], "written", "train", [Text([row["text"]], 0.9 if row["grade"] else 0.05, 0.5)])
        for path in sorted(FOLDER.glob("*-invented.jsonl"))
        for row in read_rows(path)[::3]
    ]


def _keep_effort(model: Classifier, vocabulary: Vocabulary, examples: list[Example]) -> None:
    """Revisions say nothing of a reader's effort, so the model is held to what it says of that now."""
    texts = [text for example in examples for text in example.texts]
    efforts = iter(predict(model, [framed(vocabulary, s) for text in texts for s in text.sentences]).effort.tolist())
    for text in texts:
        text.structure = [[next(efforts)] for _ in text.sentences]


def train_office(originals: Path, revisions: Path, base: Path, out: Path, epochs: int, seed: int) -> Row:
    if out.exists() and any(out.iterdir()):
        raise UnusableDocumentsError(f"{out} is not empty: choose a new folder for the bundle")
    set_seed(seed)
    rng = random.Random(seed)
    splits = split([label(name, *sides) for name, sides in matched(originals, revisions).items()], rng)
    languages = sorted({row["lang"] for labels in splits.values() for row in labels.sentences})
    examples = {
        name: [
            example
            for code in languages
            for example in revision_examples([r for r in own.sentences if r["lang"] == code], own.pairs, code, name)
        ]
        for name, own in splits.items()
    }
    model, vocabulary = load_bundle(base)
    lessons = examples["train"] + _reminders()
    _keep_effort(model.to(DEVICE), vocabulary, lessons)
    # A narrow network takes a higher rate than a pretrained one of full width.
    recipe = Recipe(epochs, 2e-4 if model.effort else 3e-5, 16)
    with TemporaryDirectory() as folder:
        for epoch, _ in enumerate(fit(model, vocabulary, lessons, recipe, rng, Path(folder) / "checkpoint.pt"), 1):
            log.info("epoch %d of %d", epoch, epochs)

    known = load_phrases(base)
    export_graphs(model, known + fit_phrases(vocabulary, examples["train"], len(known)), vocabulary, out)
    calibration = read_manifest(base)["calibration"]
    for code in languages:
        targets = [text.target for e in examples["dev"] if e.language == code for text in e.texts]
        if min(targets.count(0), targets.count(1)) >= _LEAST_LABELS:
            calibration[code] |= calibrate(Quantized(out, vocabulary), examples["dev"], code)
    counts = {name: len(own.sentences) for name, own in splits.items()}
    finish_bundle(model, vocabulary, calibration, {"seed": seed, "epochs": epochs, "office sentences": counts}, out)
    return counts | _report(splits["test"], base, out)


def _report(test: Labels, base: Path, out: Path) -> Row:
    # The office's sentences stay out of the bundle, which may be shared.
    with TemporaryDirectory() as folder:
        rows = Path(folder) / "test.jsonl"
        write_rows(rows, test.sentences)
        results = {
            name: command.run("eval", "--classifier", bundle, rows)[0]["labels"]
            for name, bundle in (("default model", base), ("your model", out))
        }
    return {name: {key: result[key] for key in ("macro_f1", "interval", "hard")} for name, result in results.items()}
