"""The parser as a bundle, and back."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from plainly_training.bundle import read_manifest, write_manifest
from plainly_training.encoder import WINDOW, export_embeddings, export_layer, exported_encoder, shape_of
from plainly_training.files import Row
from plainly_training.graph import FLOAT, INT32, Graph, read_weights
from plainly_training.parser.labels import RELATIONS, SPELLING_BUCKETS, Labels
from plainly_training.parser.network import IMPOSSIBLE, REACH, WIDTH, Parser
from plainly_training.vocabulary import BEGIN, END, Vocabulary

# Relations are scored for this many of each token's likeliest heads.
_RIVAL_HEADS = 4
_LABELS = "labels.json"


def write_bundle(model: Parser, vocabulary: Vocabulary, training: Row, folder: Path) -> None:
    """Write the int8 graph alone: one sentence at a time is too little work for a GPU."""
    graph = Graph(cuda=False)
    _build(graph, model)
    vocabulary.save(folder / "tokenizer.json")
    (folder / "parser.onnx").write_bytes(graph.model().SerializeToString())
    model.labels.save(folder / _LABELS)
    fields = {
        "languages": model.labels.languages,
        "encoder": shape_of(model.encoder),
        "window": WINDOW,
        "tokens": {"begin": BEGIN, "end": END},
        "fold": vocabulary.fold,
        "spelling_buckets": SPELLING_BUCKETS,
        "training": training,
    }
    write_manifest(folder, "parser", fields)


def load_bundle(folder: Path) -> tuple[Parser, Vocabulary]:
    """Load a bundle back into PyTorch, to train it further."""
    manifest = read_manifest(folder)
    weights = {name: torch.tensor(value) for name, value in read_weights([folder / "parser.onnx"]).items()}
    model = Parser(exported_encoder(manifest, weights), Labels.load(folder / _LABELS))
    model.load_state_dict(weights)
    return model.eval(), Vocabulary.load(folder / "tokenizer.json", manifest["fold"])


def _build(g: Graph, model: Parser) -> None:
    states = _states(g, model)
    own_tags = g.input("tag_range", INT32, 2, 1)
    start, end = (g.op("Gather", own_tags, g.constant(np.array(i, np.int64))) for i in range(2))
    last_axis = g.constant(np.array([-1], np.int32))
    made_of = g.op("Cast", g.constant(model.made_of.cpu().numpy().astype(np.int8)), to=FLOAT)
    made_of, bias = (g.op("Slice", x, start, end, last_axis) for x in (made_of, g.constant(model.tag_bias, "tag_bias")))
    tags = g.op("Add", g.op("MatMul", g.linear(states, "factors", model.factors), made_of), bias)
    g.output("tags", g.op("Softmax", tags), "tokens", "tags")

    fitting = g.lookup(g.input("scripts", INT32, "tokens", "fitting"), "scripts", model.scripts.weight)
    lemma = g.op("Unsqueeze", g.linear(states, "lemma", model.lemma), g.ints(2))
    g.output("lemmas", g.op("MatMul", fitting, lemma), "tokens", "fitting", 1)

    arcs = _arcs(g, model, states)
    g.output("arcs", arcs, "tokens", "tokens")
    _, rivals = g.many(2, "TopK", arcs, g.op("Min", g.op("Shape", states, end=1), g.ints(_RIVAL_HEADS)))
    governors = g.op("Gather", g.linear(states, "relation_governor", model.relation_governor), rivals)
    dependents = g.op("Unsqueeze", g.linear(states, "relation_dependent", model.relation_dependent), g.ints(1))
    relations = g.linear(g.op("Relu", g.op("Add", dependents, governors)), "relation", model.relation)
    g.output("relations", g.op("Softmax", relations), "tokens", "rivals", len(RELATIONS))


def _states(g: Graph, model: Parser) -> str:
    x = export_embeddings(g, model.encoder, g.input("ids", INT32, 1, "pieces"))
    for i in range(len(model.encoder.encoder.layer)):
        x = export_layer(g, model.encoder, i, x, x)
    ends = g.op("Flatten", g.op("Gather", g.op("Squeeze", x, g.ints(0)), g.input("ends", INT32, "tokens", 2)))
    buckets = g.lookup(g.input("spelling", INT32, "tokens", "buckets"), "spelling", model.spelling.weight)
    joined = g.op("Concat", ends, g.op("ReduceSum", buckets, g.ints(1), keepdims=0), axis=1)
    tokens = g.norm(g.linear(joined, "token", model.token), "token_norm", model.token_norm)
    return g.norm(g.op("Add", tokens, _context(g, model, tokens)), "context_norm", model.context_norm)


def _context(g: Graph, model: Parser, tokens: str) -> str:
    """Run both LSTMs in int8. The runtime puts their gates in its own order once, as it loads the graph."""
    directions = {"onward": model.onward, "backward": model.backward}
    order = g.constant(np.arange(2 * WIDTH).reshape(4, -1)[[0, 3, 1, 2]].flatten())

    def stacked(parts: Iterable[str]) -> str:
        ordered = (g.op("Unsqueeze", g.op("Gather", part, order, axis=-1), g.ints(0)) for part in parts)
        return g.op("Concat", *ordered, axis=0)

    def weights(kind: str) -> list[str]:
        stored = [g.product_weights(f"{name}.{kind}", getattr(lstm, kind)) for name, lstm in directions.items()]
        return [*map(stacked, zip(*stored, strict=True)), g.constant(np.zeros((2, 2 * WIDTH), np.int8))]

    (inward, *inward_scale), (recurrent, *recurrent_scale) = weights("weight_ih_l0"), weights("weight_hh_l0")
    biases = (
        stacked(g.constant(getattr(lstm, kind), f"{name}.{kind}") for name, lstm in directions.items())
        for kind in ("bias_ih_l0", "bias_hh_l0")
    )
    inputs = g.op("Unsqueeze", tokens, g.ints(1)), inward, recurrent, g.op("Concat", *biases, axis=1), "", "", "", ""
    shape = {"direction": "bidirectional", "hidden_size": WIDTH // 2}
    return g.op("Flatten", g.op("DynamicQuantizeLSTM", *inputs, *inward_scale, *recurrent_scale, **shape))


def _arcs(g: Graph, model: Parser, states: str) -> str:
    dependents = g.op("Gelu", g.linear(states, "dependent", model.dependent))
    governors = g.op("Gelu", g.linear(states, "governor", model.governor))
    pairs = g.op("MatMul", g.linear(dependents, "biaffine", model.biaffine), g.op("Transpose", governors))
    zero, one, reach, farthest = (g.constant(np.array(n, np.int64)) for n in (0, 1, REACH, 2 * REACH))
    places = g.op("Range", zero, g.op("Squeeze", g.op("Shape", states, end=1)), one)
    offsets = g.op("Sub", places, g.op("Unsqueeze", places, g.ints(1)))
    buckets = g.op("Clip", g.op("Add", offsets, reach), zero, farthest)
    distance = g.op("GatherElements", g.linear(dependents, "distance", model.distance), buckets, axis=1)
    logits = g.op("Add", pairs, g.op("Mul", distance, g.op("Cast", g.op("Greater", places, zero), to=FLOAT)))
    impossible = g.constant(np.array(IMPOSSIBLE, np.float32))
    return g.op("LogSoftmax", g.op("Where", g.op("Equal", offsets, zero), impossible, logits))
