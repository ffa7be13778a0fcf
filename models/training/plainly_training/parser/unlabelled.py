"""Official text for the teacher to label, from no document that the parser is measured on."""

from pathlib import Path

from plainly_training.data.pointers import paragraphs

_SOURCES = {
    "hu": ["hu/laws/*", "hu/nav/train.sentences.jsonl"],
    "lt": ["lt/laws/*", "lt/alksnis/train.sentences.jsonl", "lt/tatoeba/train.sentences.jsonl"],
    "en": [
        "en/why-tough/documents/complex/*",
        "en/simpa/train.*",
        "en/lex-simple/train.*",
        "en/onestopenglish/train.*",
    ],
}
_HELD_OUT = """hu-law-1997-155-00-00.md hu-law-1998-84-00-00.md
lt-law-i-549 lt-law-viii-1591 lt-law-x-493 lt-law-ix-1007 lt-law-viii-1234
2004_AM_Isak Estija Vengrija kd1-17 kd1-18 kd1-19 kd1-20 parazitine sventems
5nhsreports.txt 7nationalcareservices.txt labourmanifesto.txt""".split()  # noqa: SIM905


def official_text(data: Path, language: str) -> list[str]:
    """Return paragraphs."""
    paths = [path for pattern in _SOURCES[language] for path in sorted(data.glob(pattern))]
    return [text for path in paths for doc, texts in paragraphs(path).items() if doc not in _HELD_OUT for text in texts]
