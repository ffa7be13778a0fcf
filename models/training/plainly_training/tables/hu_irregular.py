"""Hungarian forms that the dictionary lacks, or mixes up with those of other words."""

BACK = str.maketrans("eéüö", "aáuo")

# The endings of a tense: six indefinite, six definite, and the one in -lek.
PAST = "em él ~ ünk etek ek em ed e ük étek ék elek"
CONDITIONAL = "ék él e énk étek ének ém éd é énk étek ék élek"
IMPERATIVE = "ek él en ünk etek enek em ed e ük étek ék elek"
INFINITIVE = "em ed ie ünk etek iük i"

# The present; the stems of the past, the infinitive and the imperative; the potential, the converb, the three
# participles and the action noun.
VERBS = {
    "van": ("vagyok vagy van vagyunk vagytok vannak", "volt lenn legy", "lehet - lévő volt - -"),
    "lesz": ("leszek leszel lesz leszünk lesztek lesznek", "lett lenn legy", "lehet - - lett leendő -"),
    "megy": ("megyek mész megy megyünk mentek mennek", "ment menn menj", "mehet menve menő ment - menés"),
    "jön": ("jövök jössz jön jövünk jöttök jönnek", "jött jönn jöjj", "jöhet jőve jövő jött - jövés"),
    "tesz": ("", "tett tenn tegy", "tehet téve tevő tett teendő tevés"),
    "vesz": ("", "vett venn vegy", "vehet véve vevő vett veendő vevés"),
    "visz": ("", "vitt vinn vigy", "vihet vive vivő vitt viendő vivés"),
    "hisz": ("", "hitt hinn higgy", "hihet hive hívő hitt - -"),
    "eszik": ("", "ett enn egy", "ehet éve evő evett - evés"),
    "iszik": ("", "itt inn igy", "ihat - ivó ivott - ivás"),
}
PRESENT = "szek szel sz szünk sztek sznek szem szed szi sszük szitek szik szlek"
DRINKS = "iszom iszol iszik iszunk isztok isznak iszom iszod issza isszuk isszátok isszák iszlak"

EXCEPTIONS = {
    ("van", "V"): {"PRES_COND_INDEF_SG_3": "volna"},
    ("megy", "V"): {"SUBJ/IMPER_INDEF_SG_2": "menj"},
    ("jön", "V"): {
        "SUBJ/IMPER_INDEF_SG_3": "jöjjön",
        "INF_SG_1": "jönnöm",
        "INF_SG_2": "jönnöd",
        "INF_PL_2": "jönnötök",
    },
    ("tesz", "V"): {"SUBJ/IMPER_DEF_SG_2": "tedd"},
    ("vesz", "V"): {"SUBJ/IMPER_DEF_SG_2": "vedd"},
    ("visz", "V"): {"SUBJ/IMPER_DEF_SG_2": "vidd"},
    ("hisz", "V"): {"SUBJ/IMPER_DEF_SG_2": "hidd"},
    ("eszik", "V"): {
        **{"PRES_INDIC_INDEF_SG_1": "eszem", "PRES_INDIC_INDEF_SG_3": "eszik"},
        **{"PAST_INDIC_INDEF_SG_3": "evett", "SUBJ/IMPER_DEF_SG_2": "edd"},
    },
    ("iszik", "V"): {
        **{"PAST_INDIC_INDEF_SG_3": "ivott", "PRES_COND_INDEF_SG_1": "innék", "SUBJ/IMPER_INDEF_SG_3": "igyon"},
        **{"SUBJ/IMPER_DEF_SG_2": "idd", "INF_SG_1": "innom", "INF_SG_2": "innod", "INF_PL_2": "innotok"},
    },
    ("nincs", "V"): {"PRES_INDIC_INDEF_PL_1": "-", "PRES_INDIC_INDEF_PL_3": "nincsenek"},
    ("sincs", "V"): {"PRES_INDIC_INDEF_PL_1": "-", "PRES_INDIC_INDEF_PL_3": "sincsenek"},
    ("kis", "A"): {"ALL": "kishez", "bb": "kisebb"},
    ("kicsi", "A"): {"bb": "kisebb"},
    ("sok", "A"): {"ALL": "sokhoz", "bb": "több"},
    ("sok", "M"): {"bb": "több"},
    ("régi", "A"): {"bb": "régebbi", "An": "régen"},
    ("szabad", "A"): {"An": "szabadon"},
    ("nagy", "A"): {"An": "nagyon"},
    ("tető", "N"): {"POSS_SG_3": "teteje"},
    **{(word, tag): {"POSS_SG_3": word[:-1] + "eje"} for word in ("belső", "külső") for tag in "NA"},
}


def conjugation(lemma: str) -> list[str]:
    """Returns an irregular verb's forms in the order of the slots, before its exceptions. "-" stands for none."""
    present, stems, rest = VERBS[lemma]
    past, infinitive, imperative = stems.split()
    transitive = not present

    def forms(stem: str, endings: str, count: int = 13) -> list[str]:
        if lemma == "iszik" or stem == "volt":
            endings = endings.replace("etek", "atok").replace("étek", "átok").translate(BACK)
        return [stem + e.strip("~") if transitive or i < count else "-" for i, e in enumerate(endings.split())]

    if lemma == "iszik":
        now = DRINKS.split()
    else:
        now = forms(lemma[: lemma.index("sz")], PRESENT) if transitive else present.split() + ["-"] * 7
    return [
        *now,
        *forms(past, PAST, 6),
        *forms(infinitive, CONDITIONAL, 6),
        *forms(imperative, IMPERATIVE, 6),
        *forms(infinitive, INFINITIVE),
        *rest.split(),
    ]
