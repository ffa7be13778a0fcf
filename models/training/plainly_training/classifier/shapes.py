"""The measures of each sentence's tree, as the product takes them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from plainly_training.command import parse
from plainly_training.files import read_rows, write_rows

_HEADER = re.compile(r"^# sent_id = (\d+)-\d+\n# shape = (.*)", re.MULTILINE)


class Shapes:
    """Parses each sentence once, and keeps the measures in a file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        rows = read_rows(path) if path.exists() else []
        self._known: dict[tuple[str, str], str] = {(row["lang"], row["text"]): row["shape"] for row in rows}

    @property
    def names(self) -> list[str]:
        return [field.split("=")[0] for field in max(self._known.values()).split()]

    def of(self, language: str, texts: Sequence[str]) -> np.ndarray:
        """Return a row for each text. One of several sentences has the measures of its longest."""
        self._add(language, (text for text in texts if (language, text) not in self._known))
        fields = (self._known[language, text].split() for text in texts)
        width = len(self.names)
        return np.array([[float(field.split("=")[1]) for field in own] or [0.0] * width for own in fields], np.float32)

    def _add(self, language: str, texts: Iterable[str]) -> None:
        if not (new := list(dict.fromkeys(texts))):
            return
        found = dict.fromkeys(new, "")
        for line, shape in _HEADER.findall(parse(new, language)):
            # The first measure is the length, and has one digit before its point.
            found[new[int(line) - 1]] = max(found[new[int(line) - 1]], shape)
        self._known |= {(language, text): shape for text, shape in found.items()}
        part = self.path.with_name("part-" + self.path.name)
        write_rows(part, ({"lang": code, "text": text, "shape": s} for (code, text), s in self._known.items()))
        part.replace(self.path)
