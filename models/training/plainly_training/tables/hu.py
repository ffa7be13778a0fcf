"""Writes the Hungarian inflector's tables from Debian's hunspell-hu, NerKor's training part and unlabelled text.

Usage: python -m plainly_training.tables.hu DATA

The dictionary gives each word's possible forms. Where it allows several, usage chooses.
analyzer/language/hu/tables/SOURCES.md describes the files.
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

from plainly_training.tables import hu_irregular

DICTIONARY = Path("/usr/share/hunspell/hu_HU")
TABLES = Path(__file__).parents[4] / "analyzer/language/hu/tables"

# The order of the slots is that of the constants in analyzer/language/hu/table.go.
PERSONS = ["SG_1", "SG_2", "SG_3", "PL_1", "PL_2", "PL_3"]
NOMINAL = ["ALL", "ACC", "SUE", "INSTR", "PLUR", *(f"POSS_{p}" for p in PERSONS), "PLUR POSS_SG_3", "An", "bb"]
VERBAL = [
    *(
        f"{mood}_{ending}"
        for mood in ("PRES_INDIC", "PAST_INDIC", "PRES_COND", "SUBJ/IMPER")
        for ending in (*(f"{kind}_{p}" for kind in ("INDEF", "DEF") for p in PERSONS), "SG_1_OBJ_2")
    ),
    *(f"INF_{p}" for p in PERSONS),
    *("ni", "hAt PRES_INDIC_INDEF_SG_3", "vA", "Ó", "tt", "AndÓ", "Ás"),
]
SLOTS = {*NOMINAL, *VERBAL, "ESS"}
DERIVED = {
    "hAt PRES_INDIC_INDEF_SG_3": "h[ae]t$",
    "Ó": "[óő]$",
    "tt": "(?<=..)[oeö]tt$|t?t$",
    "vA": "v[ae]$",
    "AndÓ": "(andó|endő)$",
    "Ás": "[áé]s$",
}

# A tag's letter in words.txt, by the dictionary's part of speech and by the corpus's.
DICTIONARY_TAGS = {
    **{"noun": "N", "adj": "A", "vrb": "V", "verb": "V", "noun_prs": "P", "abr": "P", "adv": "D"},
    **{"adj_num": "M", "noun_pron": "R", "adj_wh": "R", "adj_num_wh": "R", "post": "S"},
}
CORPUS_TAGS = {
    **{"NOUN": "N", "ADJ": "A", "VERB": "V", "PROPN": "P", "ADV": "D", "NUM": "M", "PRON": "R", "ADP": "S"},
    **{"DET": "T", "CCONJ": "C", "SCONJ": "J", "AUX": "X", "PART": "L", "INTJ": "I"},
}
WORD = re.compile("[a-záéíóöőúüű]+")
FORBIDDEN, SUBSTANDARD, NEEDS_AFFIX, ONLY_IN_COMPOUND = b"w&u|"
# No condition of a suffix looks further back than this.
CONDITION_REACH = 7

Key = tuple[str, str]
Options = dict[Key, dict[str, set[str]]]


@dataclass(frozen=True)
class Suffix:
    strip: str
    add: str
    condition: re.Pattern[str]
    slot: str


def slot_of(fields: list[str], kinds: tuple[str, ...] = ("is:", "ds:", "ts:")) -> str:
    """Shortens "ds:Ó_PRESPART_adj ts:NOM" to "Ó"."""
    names = (field[3:] for field in fields if field.startswith(kinds) and field[3:] != "NOM")
    return " ".join(name if name.isupper() and name.isascii() else name.split("_")[0] for name in names)


class Dictionary:
    """Hunspell's files, whose flags are bytes and whose words are UTF-8."""

    def __init__(self) -> None:
        lines = [line.split() for line in DICTIONARY.with_suffix(".aff").read_bytes().split(b"\n")]
        # Each list begins with its length, so aliases count from one.
        self.flags = [line[1] for line in lines if line[:1] == [b"AF"]]
        self.fields = [[field.decode() for field in line[1:]] for line in lines if line[:1] == [b"AM"]]
        self.suffixes: dict[int, list[Suffix]] = defaultdict(list)
        for line in lines:
            if line[:1] != [b"SFX"] or len(line) < 6 or not line[5].isdigit():
                continue
            slot = slot_of(self.fields[int(line[5])])
            add, _, flags = line[3].decode().partition("/")
            # The dictionary calls "jegyzi" substandard beside "jegyezi", though it is the usual form.
            barred = {NEEDS_AFFIX} if line[1] in (b"d", b"'") else {NEEDS_AFFIX, SUBSTANDARD}
            if slot in SLOTS and not (flags and barred & set(self.flags[int(flags)])):
                condition = re.compile(line[4].decode().replace("-", r"\-") + "$")
                self.suffixes[line[1][0]].append(Suffix(line[2].decode().strip("0"), add.strip("0"), condition, slot))
        self.fitting = functools.cache(self._fitting)

    def _fitting(self, flag: int, end: str) -> list[Suffix]:
        return [s for s in self.suffixes[flag] if end.endswith(s.strip) and s.condition.search(end)]

    def entries(self) -> Iterator[tuple[str, bytes, list[str]]]:
        for line in DICTIONARY.with_suffix(".dic").read_text(encoding="utf-8").splitlines()[1:]:
            entry, _, fields = line.partition("\t")
            word, _, flags = entry.partition("/")
            yield word, self.flags[int(flags)] if flags.isdigit() else b"", self.fields[int(fields or 0)]

    def options(self) -> Options:
        """Returns the possible forms in each slot, by lemma and tag."""
        options: Options = defaultdict(lambda: defaultdict(set))
        forbidden = {word for word, flags, _ in self.entries() if FORBIDDEN in flags}
        for word, flags, fields in self.entries():
            named = {field[:2]: field[3:] for field in reversed(fields)}
            lemma, tag = named.get("st", word).lower(), DICTIONARY_TAGS.get(named.get("po", ""))
            if not tag or not WORD.fullmatch(lemma) or {FORBIDDEN, SUBSTANDARD, ONLY_IN_COMPOUND} & set(flags):
                continue
            if "pr" in named:
                continue
            slots = options[lemma, tag]
            if NEEDS_AFFIX not in flags:
                slots[slot_of(fields)].add(word.lower())
            if slot_of(fields, ("is:", "ds:")) not in ("", "PLUR"):
                continue
            # A plural such as "kérelmek" lends its stem to the singular, but only by the suffixes that cut its ending.
            plural = slot_of(fields) == "PLUR"
            for flag in flags:
                for suffix in self.fitting(flag, word[-CONDITION_REACH:]):
                    form = word.removesuffix(suffix.strip) + suffix.add
                    if form not in forbidden and not (plural and form.startswith(word)):
                        slots[suffix.slot].add(form.lower())
        return options


class Usage:
    """How often forms and lemmas occur."""

    def __init__(self, data: Path) -> None:
        self.forms: Counter[str] = Counter()
        self.tagged: Counter[Key] = Counter()
        self.lemmas: Counter[Key] = Counter()
        self.definite: Counter[str] = Counter()
        with gzip.open(data / "hu/nerkor/train.tsv.gz", "rt", encoding="utf-8") as lines:
            for line in lines:
                if len(columns := line.split("\t")) == 4 and columns[2] in CORPUS_TAGS:
                    form, lemma = columns[0].lower(), columns[1].lower()
                    self.forms[form] += 1
                    self.tagged[lemma, form] += 1
                    self.lemmas[lemma, CORPUS_TAGS[columns[2]]] += 1
                    self.definite[lemma] += columns[2] == "VERB" and "Definite=Def" in columns[3]
        for law in sorted((data / "hu/laws").iterdir()):
            self.forms.update(WORD.findall(law.read_text(encoding="utf-8").lower()))
        for line in (data / "hu/word-frequencies.txt").read_text(encoding="utf-8").splitlines():
            form, count = line.split()
            # Subtitles are many, and are not the register to follow.
            self.forms[form] += 1 + int(count) // 2000

    def weight(self, lemma: str, slot: str, form: str) -> int:
        forms = [form]
        if slot == "POSS_SG_3":
            stem = form[:-1] + {"a": "á", "e": "é"}.get(form[-1], form[-1])
            forms += [stem + ending for ending in ("t", "n", "nak", "nek", "ban", "ben", "ra", "re", "val", "vel")]
        return sum(20 * self.tagged[lemma, f] + self.forms[f] for f in forms)


def edit(lemma: str, form: str) -> str:
    """Returns how many letters to cut, and what to add."""
    kept = len(os.path.commonprefix([lemma, form]))
    return f"{len(lemma) - kept}{form[kept:]}" if len(lemma) - kept < 10 else "-"


def candidates(lemma: str, tag: str, slot: str, slots: dict[str, set[str]]) -> list[str]:
    """Leaves out what the dictionary allows only because it is lenient."""
    forms = slots.get(slot, set())
    if slot == "An" and tag == "A":
        essive = slots.get("ESS", set())
        forms = essive if re.search("(tlan|tlen|talan|telen)$", lemma) else forms | essive
        if lemma.endswith(("a", "e")):
            forms = slots.get("SUE", set())
    if tag != "V" and re.search("[öőüű][^aáeéiíoóuú]*$", lemma):
        forms = {form for form in forms if not re.search("[aáoóuú]", form[len(lemma) :])}
    # A word such as "kábel" may take either harmony, and must keep to one.
    if tag != "V" and slot != "ACC" and re.search("[aáoóuú]", lemma) and not re.search("[aáoóuú][^eéií]*$", lemma):
        back = {form for form in forms if re.search("[aáoóuú]", form[len(lemma) :])}
        forms = (forms - back if re.search("e[^aáeéiíoóöőuúüű]*$", lemma) else back) or forms
    if slot == "PLUR" and tag == "A" and lemma.endswith(("i", "ú", "ű")):
        forms = {form for form in forms if form.endswith(("ak", "ek"))} or forms
    return sorted(forms)


def choose(options: Options, usage: Usage) -> dict[Key, dict[str, str]]:
    """Takes the form that is used; failing that, the one that the word's last part or words that end alike take."""
    chosen: dict[Key, dict[str, str]] = defaultdict(dict)
    habit: Counter[tuple[str, str, str]] = Counter()
    undecided = []
    for (lemma, tag), slots in options.items():
        for slot in VERBAL if tag == "V" else NOMINAL:
            forms = candidates(lemma, tag, slot, slots)
            if len(forms) == 1:
                chosen[lemma, tag][slot] = forms[0]
            elif forms:
                weight, best = max((usage.weight(lemma, slot, form), form) for form in forms)
                if weight:
                    chosen[lemma, tag][slot] = best
                    habit.update((slot, end, edit(lemma, best)) for end in (lemma[-2:], ""))
                else:
                    undecided.append((len(lemma), lemma, tag, slot, forms))
    for _, lemma, tag, slot, forms in sorted(undecided):
        by_part = (lemma[:i] + chosen.get((lemma[i:], tag), {}).get(slot, "?") for i in range(2, len(lemma) - 2))
        by_habit = max(forms, key=lambda f: [habit[slot, end, edit(lemma, f)] for end in (lemma[-2:], "")])
        if slot.startswith(("POSS", "PLUR ")) and not (plural := chosen[lemma, tag].get("PLUR", lemma)).startswith(
            lemma
        ):
            by_habit = next((form for form in forms if form.startswith(plural[:-2])), by_habit)
        chosen[lemma, tag][slot] = next((form for form in by_part if form in forms), by_habit)
    return chosen


def mend(chosen: dict[Key, dict[str, str]]) -> None:
    """Adds the irregular words, and makes the forms that follow from another agree with it."""
    for lemma in hu_irregular.VERBS:
        chosen[lemma, "V"] = dict(zip(VERBAL, hu_irregular.conjugation(lemma), strict=True))
    for key, exceptions in hu_irregular.EXCEPTIONS.items():
        if key in chosen or "ALL" in exceptions:
            chosen[key].update(exceptions)
    for (lemma, tag), forms in list(chosen.items()):
        if his := forms.get("POSS_SG_3"):
            forms["POSS_PL_3"] = his[:-1] + ("uk" if his.endswith("a") else "ük")
        if (definite := forms.get("PRES_INDIC_DEF_SG_3", "")).endswith("i"):
            forms["PRES_INDIC_DEF_PL_3"] = definite + "k"
        if "AndÓ" in forms and forms.get("Ó", "").endswith(("zó", "ző")):
            forms["AndÓ"] = forms["Ó"][:-1] + forms["AndÓ"][-4:]
        # "Igyekszik" is listed as a form of "igyekezik".
        if tag == "V" and re.search("[eou][dz]ik$", lemma):
            other = lemma[:-4] + "szik"
            if (other, tag) in chosen and "ni" not in chosen[other, tag]:
                chosen[other, tag] = forms | chosen[other, tag] | {"PRES_INDIC_INDEF_SG_3": other}
    # A fragment of a paradigm would hide the whole one of the verb without its prefix.
    for (lemma, tag), forms in list(chosen.items()):
        if tag == "V" and "SUBJ/IMPER_INDEF_SG_3" not in forms and lemma not in ("nincs", "sincs"):
            del chosen[lemma, tag]


def main() -> None:
    usage = Usage(Path(sys.argv[1]))
    options = Dictionary().options()
    chosen = choose(options, usage)
    mend(chosen)
    rows = {
        (lemma, tag): " ".join(
            edit(lemma, forms[slot]) if forms.get(slot, "-") != "-" else "-"
            for slot in (VERBAL if tag == "V" else NOMINAL)
        )
        for (lemma, tag), forms in chosen.items()
    }
    numbers = {row: i for i, (row, _) in enumerate(Counter(rows[key] for key in sorted(rows)).most_common())}
    # A lemma that the corpus has once, and the dictionary lacks, is often a slip.
    attested = {key for key, count in usage.lemmas.items() if count > 1 and WORD.fullmatch(key[0])}
    words: dict[str, list[str]] = defaultdict(list)
    for key in sorted(options.keys() | rows.keys() | attested):
        lemma, tag = key
        words[lemma].append(tag + (str(numbers[rows[key]]) if key in rows else ""))
        if tag == "V":
            if key in attested:
                words[lemma].append("U")
            if usage.definite[lemma] * 10 > usage.lemmas[key]:
                words[lemma].append("O")
            stems = {re.sub(DERIVED[slot], "", chosen.get(key, {}).get(slot, "-")) for slot in DERIVED}
            for stem in sorted(stems - {lemma, lemma.removesuffix("ik"), "", "-"}):
                words[stem].append(">" + lemma)
    TABLES.joinpath("paradigms.txt").write_text("".join(row + "\n" for row in numbers), encoding="utf-8")
    TABLES.joinpath("words.txt").write_text(
        "".join(f"{word} {' '.join(words[word])}\n" for word in sorted(words)), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
