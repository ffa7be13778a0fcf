"""The steps from a data folder to a parser bundle. Each leaves its result in the work folder, and is done once."""

import logging
import random
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

import torch
from transformers.utils import cached_file

from plainly_training import encoder
from plainly_training.data.sources import LANGUAGES
from plainly_training.files import read_rows, write_rows
from plainly_training.optimise import DEVICE
from plainly_training.parser.alksnis import converted_alksnis
from plainly_training.parser.batching import Batcher
from plainly_training.parser.export import write_bundle
from plainly_training.parser.fit import Recipe, accuracy, fit
from plainly_training.parser.labels import Labels
from plainly_training.parser.network import Parser
from plainly_training.parser.sources import labelled_trees, nerkor, public_trees, treebank
from plainly_training.parser.treebank import Tree, Word
from plainly_training.parser.unlabelled import official_text, teacher_trees
from plainly_training.vocabulary import FOLD, Vocabulary

log = logging.getLogger(__name__)

STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHER = "FacebookAI/xlm-roberta-base"
_PIECES = 28_000
_FROZEN = 2

WARM_UP = Recipe({"ewt": 3, "alksnis": 6, "alksnis-lemmas": 2, "korkor": 5, "nerkor": 1}, 3e-4, 2e-3, 900, 0.15, 0.04)
PRACTICE = Recipe(
    {"ewt": 1, "alksnis": 3, "converted": 4, "korkor": 1, "nerkor": 0.2, "hu": 4, "lt": 3, "en": 4},
    2e-4, 1.2e-3, 900, 0.2, 0.06,
)  # fmt: skip
TEACHER_WARM_UP = Recipe({"ewt": 0.4, "alksnis": 3, "korkor": 0.7}, 1e-4, 1.5e-3, 600, 0.2, 0.03)
# Lithuanian has the fewest gold trees for its difficulty, so the teacher's time goes there.
TEACHING = Recipe({"alksnis": 1, "converted": 1, "lt": 0.6}, 8e-5, 1e-3, 600, 0.2, 0.03)
LEARNING = Recipe(
    {"ewt": 1.5, "alksnis": 4, "converted": 3, "korkor": 1, "nerkor": 0.25, "hu": 3, "lt": 2, "en": 3, "taught": 2},
    2e-4, 1e-3, 900, 0.2, 0.08,
)  # fmt: skip


class Run:
    def __init__(self, data: Path, work: Path, seed: int) -> None:
        self.data, self.work, self.seed = data, work, seed
        self.sources = public_trees(data)
        if not (work / "labels.json").exists():
            self._prepare()
        self.labels = Labels.load(work / "labels.json")
        self.vocabulary = Vocabulary.load(work / "tokenizer.json", FOLD)
        self.batcher = Batcher(self.vocabulary, self.labels)

    def _prepare(self) -> None:
        trees = [tree for source in self.sources.values() for tree in source]
        corpora = [
            texts
            for language in LANGUAGES
            for texts in (
                [word.form for tree in trees if tree.language == language for word in tree.words],
                official_text(self.data, language),
            )
        ]
        full = Vocabulary.load(Path(str(cached_file(STUDENT, "tokenizer.json"))), FOLD)
        pruned = full.pruned(corpora, _PIECES)
        pruned.save(self.work / "tokenizer.json")
        for name, folder in ((STUDENT, "small"), (TEACHER, "large")):
            encoder.prune_pretrained(name, full, pruned, self.work / folder)
        Labels.seen_in(trees).save(self.work / "labels.json")

    def warm_up(self) -> Parser:
        """Teach the small model the public treebanks. It needs no teacher, so the two can train side by side."""
        torch.manual_seed(self.seed)
        small = encoder.lowest_layers(self.work / "small", 4)
        encoder.narrow(small, 768)
        return self._trained("warm-up", Parser(small, self.labels), WARM_UP, {})

    def practised(self) -> Parser:
        """Add the model-labelled trees. This is the best that the small model does without a teacher."""
        return self._trained("practised", self.warm_up(), PRACTICE, self._later)

    def teacher_warm_up(self) -> Parser:
        torch.manual_seed(self.seed)
        # Syntax sits in the middle layers, so the top three would only cost time.
        large = encoder.lowest_layers(self.work / "large", 9)
        encoder.freeze(large, _FROZEN)
        return self._trained("teacher-warm-up", Parser(large, self.labels), TEACHER_WARM_UP, {})

    def teacher(self) -> Parser:
        model = self.teacher_warm_up()
        encoder.freeze(model.encoder, _FROZEN)
        return self._trained("teacher", model, TEACHING, self._later)

    def taught(self) -> list[Tree]:
        """Have the teacher label text that nobody has."""
        path = self.work / "taught.jsonl"
        if not path.exists():
            draft = self.work / "practised/bundle"
            write_bundle(self.practised(), self.vocabulary, {}, draft)
            trees = teacher_trees(self.data, self.teacher(), self.batcher, draft, random.Random(self.seed))
            write_rows(path.with_suffix(".part"), map(asdict, trees))
            path.with_suffix(".part").replace(path)
        return [Tree(row["language"], [Word(**word) for word in row["words"]]) for row in read_rows(path)]

    def student(self) -> Parser:
        return self._trained("student", self.practised(), LEARNING, self._later | {"taught": self.taught()})

    def export(self, out: Path) -> None:
        """Write the student's bundle, with a record of its data, its seed and its figures on dev."""
        model, sources = self.student(), self.sources | self._later | {"taught": self.taught()}
        record = {
            "seed": self.seed,
            "pretrained": {"student": STUDENT, "teacher": TEACHER},
            "sentences": {name: len(trees) for name, trees in sources.items()},
            "dev": {name: accuracy(model, self.batcher, trees) for name, trees in self._dev(labelled=True).items()},
        }
        write_bundle(model, self.vocabulary, record, out)

    @cached_property
    def _later(self) -> dict[str, list[Tree]]:
        """The trees that people did not give as they are: the converted and the model-labelled ones."""
        return {"converted": converted_alksnis(self.data)} | self._labelled("train")

    def _dev(self, labelled: bool) -> dict[str, list[Tree]]:
        return {
            "ewt": treebank(self.data, "en", "dev")[::5],
            "alksnis": treebank(self.data, "lt", "dev"),
            "nerkor": nerkor(self.data, "dev")[::6],
        } | (self._labelled("dev") if labelled else {})

    def _labelled(self, split: str) -> dict[str, list[Tree]]:
        return {language: labelled_trees(self.data, language, split) for language in LANGUAGES}

    def _trained(self, name: str, model: Parser, recipe: Recipe, more: Mapping[str, list[Tree]]) -> Parser:
        folder = self.work / name
        if not (folder / "parser.safetensors").exists():
            encoder.without_dropout(model.encoder)
            dev, sources = self._dev(labelled=bool(more)), {**self.sources, **more}
            for step in fit(model.to(DEVICE), self.batcher, sources, recipe, self.seed, folder / "checkpoint.pt"):
                log.info("%s, step %d: %s", name, step, {k: accuracy(model, self.batcher, v) for k, v in dev.items()})
            model.save(folder)
        return Parser.load(folder, self.labels).to(DEVICE)
