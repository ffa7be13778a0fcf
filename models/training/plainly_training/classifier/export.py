"""The classifier as a bundle, and back."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch

from plainly_training.bundle import read_manifest, write_manifest
from plainly_training.classifier.network import Classifier
from plainly_training.classifier.phrases import MULTIPLIERS
from plainly_training.classifier.predict import framed
from plainly_training.data.edits import STRATEGIES
from plainly_training.encoder import WINDOW, export_embeddings, export_layer, exported_encoder, shape_of
from plainly_training.files import Row
from plainly_training.graph import FLOAT, INT32, INT64, Graph, read_weights, write_graphs
from plainly_training.vocabulary import BEGIN, END, PAD, Vocabulary

_PHRASES = "phrases.weight"


def export_graphs(model: Classifier, phrases: np.ndarray, vocabulary: Vocabulary, folder: Path) -> None:
    write_graphs(folder, "classifier", lambda graph: _build(graph, model, phrases))
    vocabulary.save(folder / "tokenizer.json")


def finish_bundle(model: Classifier, vocabulary: Vocabulary, calibration: Row, training: Row, folder: Path) -> None:
    fields = {
        "languages": sorted(calibration),
        "encoder": shape_of(model.encoder),
        "window": WINDOW,
        "tokens": {"begin": BEGIN, "pad": PAD, "end": END},
        "fold": vocabulary.fold,
        "labels": list(STRATEGIES),
        "calibration": calibration,
        "training": training,
    }
    write_manifest(folder, "classifier", fields)


def load_bundle(folder: Path) -> tuple[Classifier, Vocabulary]:
    """Load a bundle back into PyTorch, to train it further or to give it new heads."""
    manifest = read_manifest(folder)
    weights = {name: torch.tensor(value) for name, value in read_weights([folder / "classifier.onnx"]).items()}
    del weights[_PHRASES]
    model = Classifier(exported_encoder(manifest, weights), effort="effort.bias" in weights)
    model.load_state_dict(weights)
    return model.eval(), Vocabulary.load(folder / "tokenizer.json", manifest["fold"])


def load_phrases(folder: Path) -> np.ndarray:
    return read_weights([folder / "classifier.onnx"])[_PHRASES][0]


def _build(g: Graph, model: Classifier, phrases: np.ndarray) -> None:
    encoder: Any = model.encoder
    ids = g.input("ids", INT32, "batch", "tokens")
    # The CPU takes one sentence at a time, so that its score cannot depend on a batch, and needs no mask.
    mask = g.input("mask", INT32, "batch", "tokens") if g.cuda else ""
    x, last = export_embeddings(g, encoder, ids), len(encoder.encoder.layer) - 1
    for i in range(last):
        x = export_layer(g, encoder, i, x, x, mask)
    first_token = g.op("Slice", x, g.ints(0), g.ints(1), g.ints(1))
    summary = g.op("Flatten", export_layer(g, encoder, last, first_token, x, mask))

    tokens = g.op("Flatten", g.exact_linear(x, "word", model.word))
    counted = g.op("Exp", tokens)
    if mask:
        counted = g.op("Mul", counted, g.op("Cast", mask, to=FLOAT))
    strongest = g.op("Log", g.op("ReduceSum", counted, g.ints(1)))
    share = g.op("Mul", strongest, g.constant(model.word_share, "word_share"))
    g.output("sentence", g.op("Add", g.exact_linear(summary, "sentence", model.sentence), share), "batch", 1)
    g.output("phrases", phrase_logit(g, ids, mask, phrases), "batch", 1)
    g.output("words", tokens, "batch", "tokens")
    g.output("strategies", g.exact_linear(summary, "strategy", model.strategy), "batch", len(STRATEGIES))
    if model.effort:
        g.output("effort", g.exact_linear(summary, "effort", model.effort), "batch", 1)


def phrase_logit(g: Graph, ids: str, mask: str, phrases: np.ndarray) -> str:
    def from_token(x: str, start: int, end: int = 1 << 30) -> str:
        return g.op("Slice", x, g.ints(start), g.ints(end), g.ints(1))

    pieces = g.op("Add", g.op("Cast", ids, to=INT64), g.ints(1))
    hashes = [pieces]
    for back, multiplier in enumerate(MULTIPLIERS, 1):
        earlier = g.op("Mul", from_token(pieces, 0, -back), g.ints(multiplier))
        hashes.append(g.op("Add", from_token(hashes[-1], 1), earlier))
    table, scale = g.quantized(_PHRASES + ".rows", torch.tensor(phrases[None]), 127, transposed=False)
    places = g.op("Mod", g.op("Concat", *hashes, axis=1), g.ints(len(phrases)))
    weights = g.op("Cast", g.op("Squeeze", g.op("Gather", table, places, axis=1), g.ints(0)), to=FLOAT)
    # Each of a run's n occurrences counts 1/n. Unlike Unique, this works row by row in a batch.
    same = g.op("Cast", g.op("Equal", *(g.op("Unsqueeze", places, g.ints(axis)) for axis in (1, 2))), to=FLOAT)
    if mask:
        real = g.op("Cast", g.op("Concat", *(from_token(mask, back) for back in range(len(hashes))), axis=1), to=FLOAT)
        weights, same = g.op("Mul", weights, real), g.op("Mul", same, g.op("Unsqueeze", real, g.ints(1)))
    occurrences = g.op("Max", g.op("ReduceSum", same, g.ints(2), keepdims=0), g.constant(np.ones(1, np.float32)))
    return g.op("Mul", g.op("ReduceSum", g.op("Div", weights, occurrences), g.ints(1)), scale)


class Quantized:
    """The exported int8 graph, run as the product runs it."""

    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(folder / "classifier.onnx", options)
        self.vocabulary = vocabulary

    def _run(self, outputs: list[str], sentence: str) -> np.ndarray:
        ids = np.array([framed(self.vocabulary, sentence)], np.int32)
        return np.concatenate(self.session.run(outputs, {"ids": ids}), axis=1)[0]

    def logits(self, sentence: str) -> np.ndarray:
        """Return the transformer's logit of the wording, and the phrase model's."""
        return self._run(["sentence", "phrases"], sentence)

    def effort(self, sentence: str) -> float:
        return float(self._run(["effort"], sentence)[0])
