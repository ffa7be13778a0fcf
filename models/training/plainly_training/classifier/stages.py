"""The steps from a data folder to a classifier bundle. Each leaves its result in the work folder."""

import json
import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from torch.optim.swa_utils import AveragedModel
from transformers import set_seed
from transformers.utils import cached_file

from plainly_training import encoder
from plainly_training.classifier import strategies
from plainly_training.classifier.calibrate import calibrate
from plainly_training.classifier.distil import distil, mean_logits, missed_by_phrases, save_logits
from plainly_training.classifier.export import Quantized, export_graphs, finish_bundle
from plainly_training.classifier.fit import Recipe, adapt, fit
from plainly_training.classifier.measure import measure, texts_of
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import fit_phrases
from plainly_training.classifier.predict import framed, predict, text_logits
from plainly_training.data.augment import single_edit_pairs, transfer_set
from plainly_training.data.examples import Example, Text, save_examples
from plainly_training.data.sources import LANGUAGES, all_examples, unlabelled
from plainly_training.files import read_rows, write_rows
from plainly_training.optimise import DEVICE
from plainly_training.vocabulary import FOLD, Vocabulary
from plainly_training.work import Work

log = logging.getLogger(__name__)

STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_PIECES = 26_000
_TRANSFER = {"hu": 80_000, "en": 50_000, "lt": 30_000}


def prepare(data: Path, work: Work, pretrained: Sequence[str], seed: int) -> None:
    """Build the examples, the transfer set and the vocabulary, and prune the pretrained encoders to it."""
    rng = random.Random(seed)
    examples, plain_text = all_examples(data, rng), unlabelled(data)
    save_examples(work.folder / "examples.jsonl.gz", examples)
    corpora, transfer, real = [], [], []
    for language, size in _TRANSFER.items():
        own = [example for example in examples if example.split == "train" and example.language == language]
        sentences = [s for text in texts_of(own) for s in text.sentences] + plain_text[language]
        common = (data / language / "word-frequencies.txt").read_text(encoding="utf-8").splitlines()[:20_000]
        corpora.append(sentences + [line.split()[0] for line in common])
        real += [{"lang": language, "text": text} for text in dict.fromkeys(sentences)]
        transfer += [{"lang": language, "text": text} for text in transfer_set(own, plain_text[language], size, rng)]
    write_rows(work.folder / "real.jsonl.gz", real)
    write_rows(work.folder / "transfer.jsonl.gz", transfer)
    full = Vocabulary.load(Path(str(cached_file(pretrained[0], "tokenizer.json"))), FOLD)
    pruned = full.pruned(corpora, _PIECES)
    pruned.save(work.folder / "tokenizer.json")
    for name in pretrained:
        encoder.prune_pretrained(name, full, pruned, work.base(name))


@dataclass
class Run:
    """One fine-tuning run. The defaults give the teacher that the student is cut from."""

    name: str = "teacher"
    base: str = STUDENT
    layers: int = 4
    inner: int = 768
    frozen: int = 0
    seed: int = 1
    recipe: Recipe = field(default_factory=Recipe)
    # A comparison learns from the editors' labels alone, and teaches no student.
    comparison: bool = False
    masked_epochs: int = 0
    single_edits: bool = False
    translations: Path | None = None


def teach(work: Work, run: Run) -> None:
    """Fine-tune one model and, if it is a teacher, save its logits for the transfer set."""
    set_seed(run.seed)
    rng, vocabulary = random.Random(run.seed), work.vocabulary()
    examples = _lessons(work, run, rng)
    model = Classifier(encoder.lowest_layers(work.base(run.base), run.layers))
    encoder.narrow(model.encoder, run.inner)
    encoder.without_dropout(model.encoder)
    model.to(DEVICE)
    if run.masked_epochs:
        official = work.sentences("real", ["hu"] if run.comparison else [])
        adapt(model, [framed(vocabulary, row["text"]) for row in official], run.masked_epochs, 3e-4, rng)
    if run.frozen:
        encoder.freeze(model.encoder, run.frozen)
    dev = [example for example in work.examples("dev") if example.edited or not run.comparison]
    # The last epoch overfits, and the mean of the epochs' weights does better than any one.
    mean = AveragedModel(model)
    for _ in _measured(fit(model, vocabulary, examples, run.recipe, rng), model, vocabulary, dev):
        mean.update_parameters(model)
        (model if run.comparison else mean.module).save(work.folder / run.name)
    if not run.comparison:
        ids = [framed(vocabulary, row["text"]) for row in work.sentences("transfer")]
        save_logits(work.folder / run.name / "transfer.npz", predict(mean.module, ids))


def _lessons(work: Work, run: Run, rng: random.Random) -> list[Example]:
    # The pairs from news and courts are left out to save time.
    examples = [e for e in work.examples("train") if e.source not in ("news", "court")]
    if run.comparison:
        examples = [example for example in examples if example.edited]
    if run.single_edits:
        examples += list(single_edit_pairs([example for example in examples if example.edited], rng))
    for row in read_rows(run.translations) if run.translations else []:
        examples.append(Example("en", "translated", "train", [Text([row["text"]], float(row["label"] == "complex"))]))
    return examples


@dataclass
class Student:
    name: str = "student"
    layers: int = 3
    epochs: int = 1


def train_student(work: Work, student: Student, teachers: Sequence[str], seed: int) -> None:
    """Cut the student from the first teacher, and distil all the teachers into it."""
    set_seed(seed)
    vocabulary, transfer = work.vocabulary(), work.sentences("transfer")
    model = Classifier.load(work.folder / teachers[0])
    model.shorten(student.layers)
    encoder.without_dropout(model.encoder)
    ids = [framed(vocabulary, row["text"]) for row in transfer]
    taught = mean_logits([work.folder / teacher / "transfer.npz" for teacher in teachers], ids)
    hungarian = [i for i, row in enumerate(transfer) if row["lang"] == "hu"]
    missed = missed_by_phrases(vocabulary, work.examples("train"), [transfer[i]["text"] for i in hungarian])
    taught.sentence[hungarian] += missed
    epochs = distil(model.to(DEVICE), ids, taught, student.epochs, 2e-4, random.Random(seed))
    for _ in _measured(epochs, model, vocabulary, work.examples("dev")):
        model.save(work.folder / student.name)


def _measured(epochs: Iterator[int], model: Classifier, vocabulary: Vocabulary, dev: list[Example]) -> Iterator[int]:
    for epoch in epochs:
        yield epoch
        log.info("epoch %d: %s", epoch, json.dumps(measure(dev, text_logits(model, vocabulary, texts_of(dev)))))


def export(data: Path, work: Work, name: str, out: Path) -> None:
    """Fit the strategy head, quantize, calibrate on dev, and write the bundle."""
    model, vocabulary = Classifier.load(work.folder / name).to(DEVICE), work.vocabulary()
    train = work.examples("train")
    strategies.refit(model, vocabulary, train, data)
    export_graphs(model, fit_phrases(vocabulary, train), vocabulary, out)
    quantized, dev = Quantized(out, vocabulary), work.examples("dev")
    finish_bundle(model, vocabulary, {language: calibrate(quantized, dev, language) for language in LANGUAGES}, out)
