"""The supervision that the classifier learns from."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from plainly_training.data import edits
from plainly_training.files import read_rows, write_rows


@dataclass
class Text:
    """One or more sentences. Like a line given to `plainly score`, it is as hard as its hardest."""

    sentences: list[str]
    target: float | None = None
    weight: float = 1.0
    # One mark a field, over all the sentences.
    removed: list[int] | None = None
    strategies: list[str] | None = None
    # One row a sentence: a reader's effort, and then any measures of its tree.
    structure: list[list[float]] | None = None

    @property
    def fields(self) -> list[str]:
        return " ".join(self.sentences).split()

    @property
    def joined(self) -> str:
        return " ".join(self.sentences)


@dataclass
class Example:
    """A labelled text, or a pair with the harder text first."""

    language: str
    source: str
    split: str
    texts: list[Text]
    doc: str = ""
    cosmetic: bool = False

    @property
    def edited(self) -> bool:
        """Say whether an editor removed or wrote every text, and so gave it a firm label."""
        return self.source == "revisions" and all(text.target in (0, 1) for text in self.texts)


def pair(harder: Text, plainer: Text) -> list[Text]:
    """Give two texts the word marks and strategies that their difference implies."""
    harder.removed = edits.removed(harder.fields, plainer.fields)
    if harder.strategies is None:
        harder.strategies = edits.derived_strategies(harder.sentences, plainer.sentences) or None
    return [harder, plainer]


def untouched(text: Text) -> Text:
    """Mark a text as one from which an editor would remove nothing."""
    text.removed = [0] * len(text.fields)
    return text


def edited_texts(examples: Iterable[Example]) -> list[Text]:
    """Return the texts that an editor removed or wrote, even where the other of a pair was kept."""
    return [text for e in examples if e.source == "revisions" for text in e.texts if text.target in (0, 1)]


def save_examples(path: Path, examples: list[Example]) -> None:
    write_rows(path, map(asdict, examples))


def load_examples(path: Path) -> list[Example]:
    return [Example(texts=[Text(**text) for text in row.pop("texts")], **row) for row in read_rows(path)]
