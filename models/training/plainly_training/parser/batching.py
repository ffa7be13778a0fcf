"""Turns trees into the network's inputs and targets."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from plainly_training.encoder import WINDOW
from plainly_training.optimise import DEVICE, padded
from plainly_training.parser.labels import Labels, apply_script, pieces_of, relation_index, spelling_of, tag_of
from plainly_training.parser.network import Inputs
from plainly_training.parser.treebank import Tree
from plainly_training.vocabulary import BEGIN, END, PAD, Vocabulary


class Targets(NamedTuple):
    """A label that is not known is -1. Tags and scripts have a row for each token that is present."""

    heads: Tensor
    relations: Tensor
    tags: Tensor
    fitting: Tensor
    # Several scripts may give the right lemma.
    right: Tensor


class Batcher:
    def __init__(self, vocabulary: Vocabulary, labels: Labels) -> None:
        self.labels = labels
        self.pieces = cache(lambda form: pieces_of(vocabulary, form))
        self._spelling, self._scripts = cache(spelling_of), cache(labels.scripts_for)
        self._right = cache(self._give_lemma)

    def _give_lemma(self, language: str, form: str, lemma: str) -> list[bool]:
        return [apply_script(form, self.labels.scripts[i][1]) == lemma for i in self._scripts(language, form)]

    def length(self, tree: Tree) -> int:
        return 2 + sum(len(self.pieces(word.form)) for word in tree.words)

    def groups(self, trees: Sequence[Tree], pieces: int, rng: random.Random | None = None) -> list[list[Tree]]:
        """Group the trees that fit the window, by length, into batches of about so many pieces."""
        sized = [(length, tree) for tree in trees if tree.words and (length := self.length(tree)) <= WINDOW]
        groups: list[list[Tree]] = []
        room = 0
        for length, tree in sorted(sized, key=lambda pair: pair[0] * (rng.uniform(0.85, 1.15) if rng else 1)):
            if room <= 0:
                groups.append([])
                room = pieces
            groups[-1].append(tree)
            room -= length
        if rng:
            rng.shuffle(groups)
        return groups

    def inputs(self, trees: Sequence[Tree]) -> Inputs:
        pieces = [[[BEGIN], *(self.pieces(word.form) for word in tree.words)] for tree in trees]
        ends = [list(accumulate(map(len, row))) for row in pieces]
        present = padded([[1] * len(row) for row in pieces], 0).bool()
        rows = [self._spelling(t.language, form) for t in trees for form in ("", *(word.form for word in t.words))]
        spelling = torch.zeros(*present.shape, len(rows[0]), dtype=torch.long, device=DEVICE)
        spelling[present] = torch.tensor(rows, device=DEVICE)
        return Inputs(
            padded([[*(i for ids in row for i in ids), END] for row in pieces], PAD),
            padded([[0, *row[:-1]] for row in ends], 0),
            padded(ends, 1) - 1,
            spelling,
            present,
            padded([[self.labels.languages.index(t.language)] * (len(t.words) + 1) for t in trees], 0)[present],
        )

    def targets(self, trees: Sequence[Tree]) -> Targets:
        tags: list[int] = []
        fitting: list[list[int]] = []
        right: list[list[bool]] = []
        for tree in trees:
            tags += [-1, *(self.labels.tag_index.get((tree.language, tag_of(w)), -1) for w in tree.words)]
            fitting += [[], *(self._scripts(tree.language, w.form) for w in tree.words)]
            right += [[], *(self._right(tree.language, w.form, w.lemma) for w in tree.words)]
        return Targets(
            padded([[-1, *(word.head for word in tree.words)] for tree in trees], -1),
            padded([[-1, *(relation_index(word.relation) for word in tree.words)] for tree in trees], -1),
            torch.tensor(tags, device=DEVICE),
            padded(fitting, -1),
            padded(right, False, np.bool_),
        )
