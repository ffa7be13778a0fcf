"""Writes the Lithuanian inflector's tables from Vytautas Magnus University's Hunspell dictionary.

Usage: python -m plainly_training.tables.lt DATA

The dictionary gives each word's possible forms. Where it allows several, usage in unlabelled text chooses.
analyzer/language/lt/tables/SOURCES.md describes the files.
"""

import functools
import gzip
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TABLES = Path(__file__).parents[4] / "analyzer/language/lt/tables"
WORD = re.compile("[a-ząčęėįšųūž]+")

# The order of the slots is that of the constants in analyzer/language/lt/table.go.
CASES = ["Nom", "Gen", "Dat", "Acc", "Inst", "Loc"]
DECLINED = [f"{number}_{case}" for number in ("Sg", "Pl") for case in CASES]
NOUN = [*DECLINED, "Sg_Voc"]
PRONOUN = [*(f"{gender}_{slot}" for gender in ("Masc", "Fem") for slot in DECLINED), "Neut"]
ADVERB = ["Comp", "Super"]
ADJECTIVE = [*ADVERB, "Def", "Masc_Pl_Nom"]
VERB = ["PrForm", "PsForm", "Indic_Fut_III"]
SLOTS = {"N": NOUN, "F": NOUN, "P": NOUN, "A": ADJECTIVE, "D": ADVERB, "V": VERB, "R": PRONOUN, "M": PRONOUN}

# The marks of a dictionary's part of speech, by how its name begins.
MARKS = {
    **{"noun_family": "P", "noun_first": "P", "noun_geo": "P", "noun_proper": "P", "noun": "N", "adjective": "A"},
    **{"adverb": "D", "verb": "V", "pronoun": "R", "numeral_cardinal": "M", "numeral_ordinal": "A"},
    **{"preposition": "S", "conjunction": "C", "particle": "L", "interjection": "I"},
}
# One of several forms must be this many times as common as the next.
CLEAR_LEAD = 4
# No condition of a suffix looks further back than this.
CONDITION_REACH = 8

Key = tuple[str, str]
Forms = dict[str, list[str]]

# Forms that the dictionary lacks, or whose counts mislead. An empty one is never written.
CORRECTIONS: dict[Key, dict[str, str]] = {
    ("tas", "R"): {"Neut": "tai"},
    ("trys", "M"): {"Fem_Sg_Inst": "trimis", "Fem_Pl_Inst": "trimis"},
    ("kepti", "V"): {"PsForm": "kepė"},
    ("karšti", "V"): {"PrForm": ""},
    ("minti", "V"): {"PrForm": "", "PsForm": ""},
    **{(f"{prefix}minti", "V"): {"PrForm": f"{prefix}mena"} for prefix in ("at", "įsi", "užsi", "atsi")},
    **{(f"{prefix}gelbėti", "V"): {"PrForm": f"{prefix}gelbsti"} for prefix in ("", "iš", "pa", "išsi")},
}
# The inflector makes these of "būti", whose present is irregular.
LEFT_OUT = {"tebūti", "tebebūti", "bebūti"}


@dataclass(frozen=True)
class Suffix:
    strip: str
    add: str
    condition: re.Pattern[str]
    continuation: int
    slot: str


class Dictionary:
    def __init__(self, folder: Path) -> None:
        # Each list of aliases opens with its length, so the aliases count from 1.
        self.flags: list[list[str]] = []
        self.fields: list[str] = []
        self.suffixes: dict[str, list[Suffix]] = defaultdict(list)
        for line in read(folder / "lt-LT_morphology.aff.gz").splitlines():
            match line.split():
                case ["AF", flags, *_]:
                    self.flags.append(flags.split(",") if self.flags else [])
                case ["AM", *fields]:
                    self.fields.append(" ".join(fields))
                case ["SFX", flag, strip, added, condition, field]:
                    add, _, continuation = added.partition("/")
                    slot = self.fields[int(field)].removeprefix("is:")
                    ending = re.compile(condition + "$")
                    self.suffixes[flag].append(
                        Suffix(strip.strip("0"), add.strip("0"), ending, int(continuation or 0), slot)
                    )
        self.lines = read(folder / "lt-LT_morphology.dic.gz").splitlines()[1:]
        self.matching = functools.cache(self._matching)
        self.futures = functools.cache(self._futures)

    def entries(self) -> Iterator[tuple[str, int, str]]:
        for line in self.lines:
            entry, field = line.split("\t")
            word, _, flags = entry.partition("/")
            yield word.lower(), int(flags or 0), self.fields[int(field)].removeprefix("po:")

    def _matching(self, ending: str, flags: int) -> list[Suffix]:
        suffixes = (suffix for flag in self.flags[flags] for suffix in self.suffixes[flag])
        return [suffix for suffix in suffixes if ending.endswith(suffix.strip) and suffix.condition.search(ending)]

    def forms(self, word: str, flags: int) -> Forms:
        forms: Forms = defaultdict(list)
        for suffix in self.matching(word[-CONDITION_REACH:], flags):
            form = word.removesuffix(suffix.strip) + suffix.add
            forms[suffix.slot].append(form)
            if suffix.slot == "IForm":
                for future in self.futures(suffix.continuation):
                    if form.endswith(future.strip) and future.condition.search(form):
                        forms[future.slot].append(form.removesuffix(future.strip) + future.add)
        return forms

    def _futures(self, flags: int) -> list[Suffix]:
        return [s for flag in self.flags[flags] for s in self.suffixes[flag] if s.slot == VERB[2]]


def read(path: Path) -> str:
    return (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode("utf-8-sig")


def count_words(data: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name in ("laws/train.paragraphs.jsonl", "laws/more.paragraphs.jsonl.gz", "tatoeba/train.sentences.jsonl"):
        counts.update(WORD.findall(read(data / name).lower()))
    for line in read(data / "word-frequencies.txt").splitlines():
        word, count = line.split()
        counts[word] += int(count)
    return counts


def slot_forms(forms: Forms, slot: str) -> list[str]:
    """The dictionary leaves out a gender or a number that a word does not have, and adds a noun's gender."""
    parts = slot.split("_")
    names = [slot, f"Masc_{slot}", f"Fem_{slot}", f"Neut_{slot}"] if slot in NOUN else [slot]
    if slot in PRONOUN[:-1]:
        names += [f"{parts[0]}_{parts[2]}", f"{parts[1]}_{parts[2]}", parts[2]]
    return next((forms[name] for name in names if forms.get(name)), [])


def without_reflexive(forms: Forms) -> Forms:
    """Takes the particle off the parts of a verb in -tis."""
    return {slot: [re.sub("is$" if slot == VERB[2] else "si$", "", f) for f in forms.get(slot, [])] for slot in VERB}


def readings(dictionary: Dictionary, counts: Counter[str]) -> tuple[dict[Key, list[Forms]], dict[str, set[str]]]:
    """Returns the forms of each homograph of a word and a mark, and the marks that carry no forms."""
    inflected: dict[Key, list[Forms]] = defaultdict(list)
    plain: dict[str, set[str]] = defaultdict(set)
    for word, flags, kind in dictionary.entries():
        mark = next((mark for start, mark in MARKS.items() if kind.startswith(start)), "")
        if not mark or not WORD.fullmatch(word) or "obscene" in kind or "negative" in kind or word in LEFT_OUT:
            continue
        if mark not in SLOTS:
            plain[word].add(mark)
            continue
        forms = dictionary.forms(word, flags)
        if ("substandard" in kind or "family" in kind) and not any(counts[f] for fs in forms.values() for f in fs):
            continue
        if mark in "NP" and not flags:
            # A foreign name in -a or -s may be declined or not.
            forms = {slot: [word] for slot in (NOUN[:1] if word.endswith(("a", "s")) else NOUN)}
        if mark in "RM" and not flags:
            forms = {slot: [word] for slot in PRONOUN}
        if mark == "N" and "Masc_Sg_Nom" not in forms and ("Fem_Sg_Nom" in forms or "Fem_Pl_Nom" in forms):
            mark = "F"
        if mark == "V" and word.endswith("tis"):
            forms = without_reflexive(forms)
        if kind.startswith("verb_reflexive"):
            plain[word].add("X")
        if kind == "numeral_ordinal":
            plain[word].add("O")
        inflected[word, mark].append(forms)
    return inflected, plain


def clear_winner(scores: dict[str, int]) -> str:
    best, *rest = sorted(scores, key=lambda form: -scores[form]) or [""]
    return best if not rest or scores[best] >= CLEAR_LEAD * max(scores[rest[0]], 1) else ""


def verb_usage(part: str, slot: str, counts: Counter[str]) -> int:
    """Counts the forms built on a principal part that other words are seldom spelt like."""
    if slot == "PsForm":
        forms = [part + "me", part + "te", part + "si", *(part[:-1] + e for e in ("ęs", "usi", "usio", "imas", "imo"))]
    else:
        forms = [part + ending for ending in ("me", "te", "si", "nt", "ntis", "nčių", "ma", "mas", "mi", "mos")]
    return (
        sum(counts[form] + counts["ne" + form] for form in forms) + counts["ne" + part] + min(counts[part], CLEAR_LEAD)
    )


def choose(word: str, mark: str, homographs: list[Forms], counts: Counter[str]) -> list[str]:
    chosen = []
    for slot in SLOTS[mark]:
        options = [found for forms in homographs if (found := slot_forms(forms, slot))]
        if mark == "V":
            scores = {part: verb_usage(part, slot, counts) for parts in options for part in parts}
        else:
            # One word's variants are all right, but homographs' forms are rivals.
            scores = {form: counts[form] for form in (max(found, key=lambda f: counts[f]) for found in options)}
        form = clear_winner(scores)
        # Where there is one past, several presents are variants of one verb: griūva, griūna.
        if slot == "PrForm" and scores and not form and len({f for forms in homographs for f in forms["PsForm"]}) == 1:
            form = max(scores, key=lambda part: (not part.endswith("ie"), scores[part]))
        chosen.append(CORRECTIONS.get((word, mark), {}).get(slot, form))
    return chosen


def follow_bases(chosen: dict[Key, list[str]], inflected: dict[Key, list[Forms]]) -> None:
    """Settles a rare verb's doubtful part as that of the verb it ends in, where the dictionary allows it."""
    for word, mark in sorted(chosen, key=lambda key: len(key[0])):
        if mark != "V" or all(parts := chosen[word, mark]):
            continue
        active = word.removesuffix("s")
        for at in range(len(active) - 3):
            for i, part in enumerate(chosen.get((active[at:], mark), [])):
                if (
                    part
                    and not parts[i]
                    and any(word[:at] + part in forms.get(VERB[i], []) for forms in inflected[word, mark])
                ):
                    parts[i] = word[:at] + part


def add_plural_lemmas(chosen: dict[Key, list[str]], treebank: Path) -> None:
    """Lists the nouns, such as "pinigai", that the treebank files under the plural and the dictionary does not."""
    tokens = (line.split("\t") for line in read(treebank).splitlines())
    lemmas = {token[2] for token in tokens if token[3:4] == ["NOUN"] and "Number=Plur" in token[5]}
    for (_, mark), forms in list(chosen.items()):
        if mark in "NF" and (plural := forms[len(CASES) : len(DECLINED)])[0] in lemmas:
            chosen.setdefault((plural[0], mark), [""] * len(CASES) + plural)


def is_used(verb: str, parts: list[str], counts: Counter[str]) -> bool:
    usage = sum(verb_usage(part, slot, counts) for part, slot in zip(parts[:2], VERB[:2], strict=True) if part)
    return counts[verb] + usage > 2 * CLEAR_LEAD


def edit(word: str, form: str) -> str:
    kept = len(os.path.commonprefix([word, form]))
    return f"{len(word) - kept}{form[kept:]}" if form else "-"


def stem_links(chosen: dict[Key, list[str]]) -> Iterator[tuple[str, str]]:
    """Yields the present and past stems of verbs, but for those that a shorter verb's link leads back from."""
    links = {
        (part[:-1], word.removesuffix("s"))
        for (word, mark), parts in chosen.items()
        if mark == "V"
        for part in parts[:2]
        if part
    }
    for stem, verb in sorted(links):
        shared = len(os.path.commonprefix([stem, verb]))
        if not any((stem[at:], verb[at:]) in links for at in range(1, min(shared + 1, len(stem)))):
            yield stem, verb


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    data = Path(sys.argv[1]) / "lt"
    counts = count_words(data)
    inflected, plain = readings(Dictionary(data / "morphology"), counts)
    chosen = {(word, mark): choose(word, mark, homographs, counts) for (word, mark), homographs in inflected.items()}
    follow_bases(chosen, inflected)
    add_plural_lemmas(chosen, data / "ud/train.conllu.gz")

    rows = []
    for (word, mark), forms in sorted(chosen.items()):
        # The inflector takes ne- off an adjective or an adverb by itself.
        if mark in "AD" and word.startswith("ne") and chosen.get((word[2:], mark)) == [form[2:] for form in forms]:
            continue
        rows.append((word, mark, " ".join(edit(word, form) for form in forms)))
        if mark == "V" and is_used(word, forms, counts):
            plain[word].add("U")
    rows += [(stem, ">", edit(stem, verb)) for stem, verb in stem_links(chosen)]

    numbers = {row: number for number, (row, _) in enumerate(Counter(row for _, _, row in rows).most_common())}
    entries = defaultdict(str, {word: "".join(sorted(marks)) for word, marks in plain.items()})
    for word, mark, row in rows:
        entries[word] += f"{mark}{numbers[row]}"
    TABLES.joinpath("paradigms.txt").write_text("".join(f"{row}\n" for row in numbers), "utf-8")
    TABLES.joinpath("words.txt").write_text("".join(f"{word} {entries[word]}\n" for word in sorted(entries)), "utf-8")


if __name__ == "__main__":
    main()
