"""The folder that holds everything between the data and a bundle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from plainly_training.classifier.shapes import Shapes
from plainly_training.data.examples import Example, load_examples
from plainly_training.files import Row, read_rows
from plainly_training.vocabulary import FOLD, Vocabulary


@dataclass
class Work:
    folder: Path

    def examples(self, split: str) -> list[Example]:
        return [example for example in load_examples(self.folder / "examples.jsonl.gz") if example.split == split]

    def vocabulary(self) -> Vocabulary:
        return Vocabulary.load(self.folder / "tokenizer.json", FOLD)

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self.folder / "shapes.jsonl.gz")

    def base(self, name: str) -> Path:
        return self.folder / "pretrained" / Path(name).name

    def sentences(self, name: str, languages: Sequence[str] = ()) -> list[Row]:
        return [row for row in read_rows(self.folder / f"{name}.jsonl.gz") if not languages or row["lang"] in languages]
