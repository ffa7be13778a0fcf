"""Training the parser, and parsing with it in PyTorch."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from plainly_training.checkpoint import train
from plainly_training.optimise import autocast
from plainly_training.parser.batching import Batcher
from plainly_training.parser.labels import RELATIONS, apply_script
from plainly_training.parser.network import IMPOSSIBLE, Parser
from plainly_training.parser.treebank import Tree, Word, attachment
from plainly_training.vocabulary import UNKNOWN


@dataclass
class Recipe:
    # How many times each source is seen. Below 1, it is a sample.
    passes: Mapping[str, float]
    encoder_rate: float
    head_rate: float
    pieces: int
    dropout: float
    # The share of pieces and of endings that are hidden, so that the parser learns to lean on the context.
    hidden: float


def fit(
    model: Parser, batcher: Batcher, sources: Mapping[str, list[Tree]], recipe: Recipe, seed: int, checkpoint: Path
) -> Iterator[int]:
    rng = random.Random(seed)
    torch.manual_seed(seed)
    seen = []
    for name, passes in recipe.passes.items():
        seen += sources[name] * int(passes) + rng.sample(sources[name], int(passes % 1 * len(sources[name])))
    model.noise = recipe.dropout
    heads = [parameter for name, parameter in model.named_parameters() if not name.startswith("encoder.")]
    rates = [(list(model.encoder.parameters()), recipe.encoder_rate), (heads, recipe.head_rate)]
    batches = batcher.groups(seen, recipe.pieces, rng)
    return train(model, rates, batches, lambda trees: _loss(model, batcher, trees, recipe.hidden), checkpoint, 2)


def _loss(model: Parser, batcher: Batcher, trees: Sequence[Tree], hidden: float) -> Tensor:
    inputs, targets = batcher.inputs(trees), batcher.targets(trees)
    inputs.ids[(torch.rand_like(inputs.ids, dtype=torch.float) < hidden) & (inputs.ids > UNKNOWN)] = UNKNOWN
    inputs.spelling[torch.rand_like(inputs.spelling, dtype=torch.float) < 2 * hidden] = 0
    tagged, lemmatised = targets.tags >= 0, targets.right.any(1)
    with autocast():
        states = model(inputs)
        rows = states[inputs.present]
        arcs, relations = model.arc_logits(states, inputs.present), model.relation_logits(states, targets.heads)
        tags = model.tag_logits(rows[tagged], inputs.language[tagged])
        scripts = model.script_logits(rows[lemmatised], targets.fitting[lemmatised])
    right = scripts.masked_fill(~targets.right[lemmatised], IMPOSSIBLE)
    total = (
        cross_entropy(arcs.flatten(0, 1), targets.heads.flatten(), ignore_index=-1, reduction="sum")
        + cross_entropy(relations.flatten(0, 1), targets.relations.flatten(), ignore_index=-1, reduction="sum")
        + 0.7 * cross_entropy(tags, targets.tags[tagged], reduction="sum")
        + 0.7 * (scripts.logsumexp(1) - right.logsumexp(1)).sum()
    )
    return total / len(rows)


@torch.inference_mode()
def predict(model: Parser, batcher: Batcher, trees: Sequence[Tree]) -> Iterator[tuple[Tree, Tree]]:
    """Yield each tree that fits the window with its parse, in order of length.

    Each word takes its likeliest head. That is enough to teach and to compare runs; the product decodes a tree.
    """
    labels = model.labels
    for group in batcher.groups(trees, 2000):
        inputs, fitting = batcher.inputs(group), batcher.targets(group).fitting
        with autocast():
            states = model(inputs)
            rows, heads = states[inputs.present], model.arc_logits(states, inputs.present).argmax(-1)
            relations = model.relation_logits(states, heads).argmax(-1)
            tags = model.tag_logits(rows, inputs.language).argmax(-1)
            scripts = fitting.gather(1, model.script_logits(rows, fitting).argmax(-1, keepdim=True))[:, 0]
        columns = (scripts, tags, heads[inputs.present], relations[inputs.present])
        found = zip(*(column.tolist() for column in columns), strict=True)
        for tree in group:
            next(found)
            words = []
            for word, (script, tag, head, relation) in zip(tree.words, found, strict=False):
                part, *features = labels.tags[tag][1].split()
                lemma = apply_script(word.form, labels.scripts[script][1])
                words.append(Word(word.form, lemma, part, "|".join(features), head, RELATIONS[relation]))
            yield tree, Tree(tree.language, words)


def accuracy(model: Parser, batcher: Batcher, trees: Sequence[Tree]) -> dict[str, float]:
    """Return LAS without punctuation or subtypes, and the shares of right tags and lemmas, where each is labelled."""
    pairs = [p for gold, own in predict(model, batcher, trees) for p in zip(gold.words, own.words, strict=True)]
    results = {
        "las": attachment(pairs),
        "tags": [gold.tag == own.tag for gold, own in pairs if gold.tag],
        "lemmas": [gold.lemma == own.lemma for gold, own in pairs if gold.lemma],
    }
    return {name: round(100 * sum(hits) / len(hits), 1) for name, hits in results.items() if hits}
