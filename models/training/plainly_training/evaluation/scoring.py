"""The classifier's figures beyond `plainly eval`, all through the plainly command."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean

from sklearn.metrics import f1_score

from plainly_training import command
from plainly_training.data.sources import LANGUAGES, easy_read_files
from plainly_training.data.written import FOLDER, read_written, split_by_hash
from plainly_training.files import Row, read_rows

_FLAGGED = ("review", "hard")


def _scores(texts: Iterable[str], output: str = "score") -> list[float]:
    return [row[output] or 0.0 for row in command.run("score", lines=texts)]


def _flagged(texts: Iterable[str]) -> float:
    return mean(row["verdict"] in _FLAGGED for row in command.run("score", lines=texts))


def _ordered(pairs: Sequence[tuple[str, str]]) -> float:
    harder, plainer = (_scores(side) for side in zip(*pairs, strict=True))
    return mean(a > b for a, b in zip(harder, plainer, strict=True))


def _pairs(rows: Iterable[Row]) -> list[tuple[str, str]]:
    return [(row["complex"], plain) for row in rows for plain in row["plain"] if plain != row["complex"]]


def _verdict_shares(paths: Iterable[Path]) -> Row:
    files = command.run("check", "--all", "--fail-on", "never", *paths)[0]["files"]
    verdicts = [s["verdict"] for file in files for s in file["sentences"] if len(s["text"].split()) >= 5]
    return {verdict: round(verdicts.count(verdict) / len(verdicts), 3) for verdict in _FLAGGED}


def _probes(language: str) -> Row:
    rows = [row for row in read_rows(FOLDER.parent / "probes.jsonl") if row["lang"] == language]
    official = _scores((row["text"] for row in rows if row["kind"] == "officialese"), "wording")
    simple = command.run("score", lines=(row["text"] for row in rows if row["kind"] == "technical"))
    return {
        "officialese above": mean(a > (row["wording"] or 0) for a in official for row in simple),
        "simple ones hard": sum(row["verdict"] == "hard" for row in simple),
    }


def _without_artefacts(data: Path) -> Row:
    """Measure again with what is only spelling made the same on both sides."""
    rows = [row for row in read_rows(data / "hu/nav/test.sentences.jsonl") if row["label"] != "kept"]
    changes = {
        "as they are": lambda text: text,
        "every year 2020": lambda text: re.sub(r"\b20\d\d\b", "2020", text),
        "hyphens as spaces": lambda text: re.sub(r"(?<=\w)- ?(?=[^\W\d])", " ", text),
        "tax acronyms taken out": lambda text: re.sub(r"(?i)\b(NAV|szja|áfa)\b(-\w+)?", "", text),
    }
    labels = [row["label"] == "complex" for row in rows]
    wordings = {name: _scores((change(row["text"]) for row in rows), "wording") for name, change in changes.items()}
    return {name: round(f1_score(labels, [w > 0.5 for w in own], average="macro"), 3) for name, own in wordings.items()}


def _revisions_found_plainer(data: Path) -> Row:
    lines = (data / "hu/nav/splits.tsv").read_text(encoding="utf-8").splitlines()
    verdicts = []
    for doc in (line.split("\t")[0] for line in lines if line.endswith("\ttest")):
        result = command.run("compare", *(data / f"hu/nav/documents/{doc}{side}.txt" for side in "AB"))[0]
        if sum(len(edit["old"]) for edit in result["edits"]) >= 10:
            verdicts.append(result["verdict"])
    return {"documents": len(verdicts), "plainer": verdicts.count("plainer")}


def measure_scoring(data: Path) -> Row:
    def untrained(path: str) -> list[str]:
        texts = [row["text"] for row in read_rows(data / path)]
        return [text for text in texts if split_by_hash(text, 0.25) == "dev"][:2000]

    federal = [row for row in read_rows(data / "en/plainlanguage-gov/train.pairs.jsonl") if row["unit"] == "sentence"]
    laws = [(r["text"], r["plain"]) for r in read_written(data) if r["split"] == "test" and r["plain"]]
    alksnis = read_rows(data / "lt/alksnis/train.sentences.jsonl")
    return {
        "everyday Hungarian flagged": _flagged(untrained("hu/hucopa/train.sentences.jsonl")),
        "everyday Lithuanian flagged": _flagged(untrained("lt/tatoeba/train.sentences.jsonl")),
        "NAV test ordered": _ordered(_pairs(read_rows(data / "hu/nav/test.pairs.jsonl"))),
        "SimPA test ordered": _ordered(_pairs(read_rows(data / "en/simpa/test.pairs.jsonl"))),
        "plainlanguage.gov ordered": _ordered(_pairs(federal)),
        "Lithuanian test laws ordered": _ordered(laws),
        "Alksnis administrative flagged": _flagged(r["text"] for r in alksnis if r["genre"].startswith("administr")),
        "GitHub's legalese": _verdict_shares(sorted(data.glob("en/documents/legalese/github-*"))),
        "plain notices": _verdict_shares([data / "en/documents/plain"]),
        "Easy Read": _verdict_shares(easy_read_files(data, "test")),
        "probes": {language: _probes(language) for language in LANGUAGES},
        "NAV test macro F1": _without_artefacts(data),
        "NAV test revisions": _revisions_found_plainer(data),
    }
