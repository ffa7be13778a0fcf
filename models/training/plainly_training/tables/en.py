"""Writes the English inflector's tables from Debian's wordnet-base, wamerican and wbritish, and EWT's training part.

Usage: python -m plainly_training.tables.en DATA

Spelling rules propose forms, and the word lists say which exist. Where several do, usage chooses.
analyzer/language/en/tables/SOURCES.md describes the files.
"""

import gzip
import os
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from plainly_training.parser.treebank import blocks
from plainly_training.tables import en_irregular

WORDNET = Path("/usr/share/wordnet")
WORD_LISTS = [Path("/usr/share/dict/american-english"), Path("/usr/share/dict/british-english")]
TABLES = Path(__file__).parents[4] / "analyzer/language/en/tables"

WORDNET_TAGS = {"noun": "N", "verb": "V", "adj": "A", "adv": "D"}
CORPUS_TAGS = {"NOUN": "N", "VERB": "V", "ADJ": "A", "ADV": "D"}
WORD = re.compile("[a-z]{2,}")
MAY_DOUBLE = re.compile("(?:^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$|(?:ia|ua|ue)l$")
CONSONANT_Y = re.compile("(?:[^aeiou]|qu)y$")

Key = tuple[str, str]


class Sources:
    """Which words exist, and how often they occur."""

    def __init__(self, data: Path) -> None:
        american, british = (set(path.read_text(encoding="utf-8").split()) for path in WORD_LISTS)
        self.spelt = {word for word in american | british if WORD.fullmatch(word)}
        self.shared = american & british
        self.counts = Counter(
            {form: int(count) for form, count in map(str.split, lines(data / "en/word-frequencies.txt"))}
        )
        self.lemmas: Counter[Key] = Counter()
        self.forms: dict[Key, set[str]] = defaultdict(set)
        with gzip.open(data / "en/ud/train.conllu.gz", "rt", encoding="utf-8") as text:
            for _, form, lemma, tag, _, features, *_ in (row for block in blocks(text.read()) for row in block):
                if tag in CORPUS_TAGS and WORD.fullmatch(lemma) and not re.search("Typo|Abbr|Style|Foreign", features):
                    self.lemmas[lemma, CORPUS_TAGS[tag]] += 1
                    self.forms[lemma, CORPUS_TAGS[tag]].add(form.lower())
        self.action_verbs = {line.split()[1] for line in lines(TABLES / "actions.txt")}
        self.dictionary: set[Key] = set()
        self.exceptions: dict[Key, list[str]] = defaultdict(list)
        for name, tag in WORDNET_TAGS.items():
            self.dictionary |= {(line.partition(" ")[0], tag) for line in lines(WORDNET / f"index.{name}")}
            for form, lemma, *_ in map(str.split, lines(WORDNET / f"{name}.exc")):
                self.exceptions[lemma, tag].append(form)

    def keys(self) -> set[Key]:
        # A lemma that the corpus has once, and the word lists lack, is often a slip.
        attested = {key for key, count in self.lemmas.items() if count > 1 or key[0] in self.spelt}
        listed = {key for key in self.dictionary if key[0] in self.spelt}
        # Most nouns of two letters are symbols or slips: "be", "us".
        keys = {key for key in attested | listed if key[1] != "N" or len(key[0]) > 2 or self.lemmas[key] > 2}
        return keys | {(verb, "V") for verb in self.action_verbs} | {(noun, "N") for noun in en_irregular.PLURALS}

    def existing(self, key: Key, candidates: list[str]) -> list[str]:
        """Returns those that exist: first what both countries write, then the commoner."""
        found = [form for form in dict.fromkeys(candidates) if form in self.spelt or form in self.forms[key]]
        return sorted(found, key=lambda form: (form not in self.shared, -self.counts[form]))


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def slot(forms: list[str]) -> str:
    return "/".join(forms) or "-"


def with_s(lemma: str) -> list[str]:
    if CONSONANT_Y.search(lemma):
        return [lemma[:-1] + "ies"]
    if re.search("(s|x|z|sh)$", lemma):
        return [lemma + "es", lemma + lemma[-1] + "es"]
    return [lemma + "es", lemma + "s"] if re.search("(o|ch)$", lemma) else [lemma + "s"]


def suffixed(lemma: str, ending: str) -> list[str]:
    """Returns the ways to add an ending that begins with a vowel."""
    if ending == "ing" and lemma.endswith("ie"):
        return [lemma[:-2] + "ying"]
    if ending == "ing" and re.search("[eoy]e$", lemma):
        return [lemma + ending]
    if lemma.endswith("e"):
        return [lemma[:-1] + ending]
    if ending != "ing" and CONSONANT_Y.search(lemma):
        return [lemma[:-1] + "i" + ending]
    if re.search("[aeiou]c$", lemma):
        return [lemma + "k" + ending]
    if not MAY_DOUBLE.search(lemma):
        return [lemma + ending]
    doubled = lemma + lemma[-1] + ending
    return [doubled] if one_syllable(lemma) else [lemma + ending, doubled]


def one_syllable(lemma: str) -> bool:
    return len(re.findall("[iu](?=[ae]l$)|[aeiouy]+", lemma.removesuffix("e"))) <= 1


def plural(lemma: str, sources: Sources) -> list[str]:
    key = lemma, "N"
    if lemma in en_irregular.PLURALS:
        return en_irregular.PLURALS[lemma]
    if lemma.endswith("man") and lemma not in en_irregular.MANS:
        return [lemma[:-2] + "en"]
    if lemma.endswith("sis"):
        return [slot(sources.existing(key, [lemma[:-2] + "es"]))]
    foreign = [form for form in sources.exceptions[key] if (form, "N") not in sources.dictionary]
    forms = sources.existing(key, with_s(lemma))
    forms += [form for form in sources.existing(key, foreign) if form not in forms]
    # A form in -es may be that of a longer word: "aloes" is not of "alo".
    if len(forms) > 1 and (lemma + "e", "N") in sources.dictionary:
        forms = [form for form in forms if form != lemma + "es"]
    return [slot(forms)]


def irregular(lemma: str) -> list[str]:
    """Returns an irregular verb's past and participle, or nothing."""
    for prefix in [""] if lemma in en_irregular.REGULAR else ["", *en_irregular.PREFIXES]:
        if lemma.startswith(prefix) and (slots := en_irregular.VERBS.get(lemma[len(prefix) :])):
            return [re.sub("(?<![a-z])(?=[a-z])", prefix, forms) for forms in (slots[0], slots[-1])]
    return []


def conjugation(lemma: str, sources: Sources) -> list[str]:
    """Returns the third person, the -ing form, the past and the past participle."""

    def choose(candidates: list[str]) -> str:
        forms = sources.existing((lemma, "V"), candidates)
        if len(candidates) == 1:
            return candidates[0]
        # American dictionaries allow "travelled", and British ones refuse "traveled".
        return slot(sorted(forms, key=len, reverse=True) if lemma.endswith("l") else forms)

    third = [lemma + "es"] if re.search("(ss|x|zz|sh|tch)$", lemma) else with_s(lemma)
    regular = [choose(third), choose(suffixed(lemma, "ing")), choose(suffixed(lemma, "ed"))]
    third_form, gerund, past = en_irregular.SPELLINGS.get(lemma, regular)
    if pasts := irregular(lemma):
        return [third_form, gerund, *pasts]
    # A past that no list has may be irregular.
    if lemma not in sources.action_verbs and not sources.existing((lemma, "V"), past.split("/")):
        past = "-"
    return [third_form, gerund, past, past]


def degrees(key: Key, sources: Sources) -> list[str]:
    lemma, tag = key
    if lemma in en_irregular.DEGREES:
        return en_irregular.DEGREES[lemma]
    comparative, superlative = (sources.existing(key, suffixed(lemma, ending)) for ending in ("er", "est"))
    # The lists are lenient with longer words, which mostly take "more". And "-er" alone may name a doer.
    counted = any(sources.counts[form] for form in comparative + superlative)
    usual = counted or one_syllable(lemma) or tag == "A" and lemma.endswith("y")
    return [slot(comparative), slot(superlative)] if comparative and superlative and usual else ["-", "-"]


def paradigm(key: Key, sources: Sources) -> list[str]:
    lemma, tag = key
    if tag == "N":
        return plural(lemma, sources)
    return conjugation(lemma, sources) if tag == "V" else degrees(key, sources)


def edit(lemma: str, form: str) -> str:
    """Returns how many letters to cut, and what to add."""
    kept = len(os.path.commonprefix([lemma, form]))
    return form if form == "-" else f"{len(lemma) - kept}{form[kept:]}"


def main() -> None:
    sources = Sources(Path(sys.argv[1]))
    paradigms = {key: paradigm(key, sources) for key in sorted(sources.keys())}
    # WordNet lists "services" and "larger" as words, which the treebank takes for forms.
    inflected = {
        (form, tag)
        for (lemma, tag), slots in paradigms.items()
        for form in "/".join(slots).split("/")
        if tag != "V" and form != lemma and not form.endswith("ics")
    }
    rows = {
        key: " ".join("/".join(edit(key[0], form) for form in forms.split("/")) for forms in slots)
        for key, slots in paradigms.items()
        if key not in inflected or sources.lemmas[key] > 1 or key[0] in en_irregular.PLURALS
    }
    numbers = {row: i for i, (row, _) in enumerate(Counter(rows.values()).most_common())}
    words: dict[str, list[str]] = defaultdict(list)
    for (lemma, tag), row in rows.items():
        words[lemma].append(f"{tag}{numbers[row]}")
        if tag == "V":
            for participle in paradigms[lemma, tag][-1].split("/"):
                if participle not in ("-", *suffixed(lemma, "ed"), lemma + "ed", lemma):
                    words[participle].append(">" + lemma)
    TABLES.joinpath("paradigms.txt").write_text("".join(row + "\n" for row in numbers), encoding="utf-8")
    TABLES.joinpath("words.txt").write_text(
        "".join(f"{word} {' '.join(words[word])}\n" for word in sorted(words)), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
