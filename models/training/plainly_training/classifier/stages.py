"""The steps from a data folder to a classifier bundle. Each leaves its result in the work folder, and is done once."""

import json
import logging
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from transformers import set_seed
from transformers.utils import cached_file

from plainly_training import encoder
from plainly_training.classifier import causes, strategies
from plainly_training.classifier.calibrate import calibrate, calibrate_effort
from plainly_training.classifier.effort import Teacher, log_letters
from plainly_training.classifier.export import Quantized, export_graphs, finish_bundle
from plainly_training.classifier.fit import Recipe, fit
from plainly_training.classifier.measure import measure, measure_effort, texts_of
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import fit_phrases
from plainly_training.classifier.predict import framed, text_logits
from plainly_training.data.examples import Example, Text, load_examples, save_examples
from plainly_training.data.grades import graded, test_documents
from plainly_training.data.sources import LANGUAGES, all_examples, unlabelled
from plainly_training.files import Row, write_rows
from plainly_training.optimise import DEVICE
from plainly_training.vocabulary import FOLD, Vocabulary
from plainly_training.work import Work

log = logging.getLogger(__name__)

STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_PIECES = 26_000
_LAYERS, _WIDTH, _INNER = 3, 160, 320
# So many sentences of each language have no label but the teacher's.
_UNLABELLED = 3000
# A grade counts for more than the teacher's guess at one.
_GRADED_TRUST = 2.0


def prepare(data: Path, work: Work, seed: int) -> None:
    """Build the examples and the vocabulary, and prune the pretrained encoder to it."""
    if work.base(STUDENT).exists():
        return
    held_out = {doc for language in LANGUAGES for doc in test_documents(language)}
    examples, plain_text = all_examples(data, held_out, random.Random(seed)), unlabelled(data, held_out)
    save_examples(work.folder / "examples.jsonl.gz", examples)
    corpora, real = [], []
    for language in LANGUAGES:
        own = [example for example in examples if example.split == "train" and example.language == language]
        sentences = [s for text in texts_of(own) for s in text.sentences] + plain_text[language]
        common = (data / language / "word-frequencies.txt").read_text(encoding="utf-8").splitlines()[:20_000]
        corpora.append(sentences + [line.split()[0] for line in common])
        real += [{"lang": language, "text": text} for text in dict.fromkeys(sentences)]
    write_rows(work.folder / "real.jsonl.gz", real)
    full = Vocabulary.load(Path(str(cached_file(STUDENT, "tokenizer.json"))), FOLD)
    pruned = full.pruned(corpora, _PIECES)
    pruned.save(work.folder / "tokenizer.json")
    encoder.prune_pretrained(STUDENT, full, pruned, work.base(STUDENT))


def lessons(data: Path, work: Work, seed: int) -> list[Example]:
    """Return all that the network learns from, with an effort and the tree's measures for each sentence."""
    path = work.folder / "lessons.jsonl.gz"
    if not path.exists():
        rng = random.Random(seed)
        save_examples(path, [lesson for language in LANGUAGES for lesson in _lessons(data, work, language, rng)])
    return load_examples(path)


def _lessons(data: Path, work: Work, language: str, rng: random.Random) -> list[Example]:
    known = [sentence for sentence in graded(data, language, "train") if not sentence.dev]
    examples = [example for example in work.examples("train") if example.language == language]
    seen = {sentence for text in texts_of(examples) for sentence in text.sentences}
    others = [row["text"] for row in work.sentences("real", [language]) if row["text"] not in seen]
    added = {"graded": [sentence.text for sentence in known], "unlabelled": rng.sample(others, _UNLABELLED)}
    examples += [Example(language, source, "train", [Text([t])]) for source, texts in added.items() for t in texts]

    texts = texts_of(examples)
    sentences = [sentence for text in texts for sentence in text.sentences]
    guesses, grades = Teacher(work.shapes, known).grades(sentences), {s.text: s.grade for s in known}
    efforts = np.array([(guess + grades.get(s, guess)) / 2 for s, guess in zip(sentences, guesses, strict=True)])
    measures = work.shapes.of(language, sentences)
    # The product counts the letters itself, so the network learns only what they leave unexplained.
    targets, length = np.column_stack([efforts, measures / measures.std(0).clip(0.05)]), log_letters(sentences)
    rows = iter((targets - np.polynomial.polynomial.polyval(length, _line(length, targets)).T).round(3).tolist())
    for text in texts:
        text.structure = [next(rows) for _ in text.sentences]
    return examples + [e for e in examples if e.source == "graded"] * int(_GRADED_TRUST - 1)


def _line(x: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return np.polynomial.polynomial.polyfit(x, columns, 1)


def untrained(work: Work, examples: Sequence[Example], rng: random.Random) -> Classifier:
    """Return a narrow copy of the pretrained encoder's lowest layers."""
    wide, vocabulary = encoder.lowest_layers(work.base(STUDENT), _LAYERS), work.vocabulary()
    sample = [framed(vocabulary, text.sentences[0]) for text in rng.sample(texts_of(examples), 400)]
    return Classifier(encoder.projected(wide, sample, _WIDTH, _INNER), effort=True)


def train(data: Path, work: Work, recipe: Recipe, seed: int) -> Classifier:
    folder = work.folder / "classifier"
    if not (folder / "classifier.safetensors").exists():
        examples, vocabulary, dev = lessons(data, work, seed), work.vocabulary(), work.examples("dev")
        set_seed(seed)
        rng = random.Random(seed)
        model = untrained(work, examples, rng).to(DEVICE)
        for step in fit(model, vocabulary, examples, recipe, rng, folder / "checkpoint.pt"):
            log.info("step %d: %s", step, json.dumps(measure(dev, text_logits(model, vocabulary, texts_of(dev)))))
        model.save(folder)
    return Classifier.load(folder).to(DEVICE)


def make_bundle(data: Path, work: Work, recipe: Recipe, seed: int, out: Path, languages: Path) -> None:
    """Train, quantize and calibrate on dev. Write the bundle, and the weights of the causes."""
    prepare(data, work, seed)
    model, vocabulary, examples = train(data, work, recipe, seed), work.vocabulary(), work.examples("train")
    strategies.refit(model, vocabulary, examples, data)
    export_graphs(model, fit_phrases(vocabulary, examples), vocabulary, out)
    quantized, dev = Quantized(out, vocabulary), work.examples("dev")
    calibration: Row = {}
    figures = {}
    for language in LANGUAGES:
        known = graded(data, language, "train")
        wording = calibrate(quantized, dev, language)
        effort, scores = calibrate_effort(quantized, wording, [s for s in known if s.dev], dev)
        calibration[language] = wording | {"effort": effort}
        figures[language] = measure_effort([s for s in known if s.dev], scores, effort["hard"])
        causes.write_weights(languages / language / "data/shape-weights.toml", work.shapes, known)
    record = {
        "seed": seed,
        "pretrained": STUDENT,
        "recipe": asdict(recipe),
        "examples": dict(sorted(Counter(f"{e.language} {e.source}" for e in lessons(data, work, seed)).items())),
        "dev": figures,
    }
    finish_bundle(model, vocabulary, calibration, record, out)
