import gzip

from plainly_training.parser.alksnis import converted_alksnis
from plainly_training.parser.treebank import UNKNOWN_HEAD, parse_conllu

# Form, lemma, tag, morphology, Prague head and function, UD tag, head and relation.
SENTENCE = """Namas namas NOUN dkt.V. 2 Sub NOUN 3 nsubj
yra būti VERB vksm. 0 Pred AUX 3 cop
didelis didelis ADJ bdv.V. 2 PredN ADJ 0 root
be be ADP prl.K. 2 AuxP ADP 5 case
stogo stogas NOUN dkt.K. 6 Adv_Co NOUN 3 obl
ir ir CCONJ jng. 4 Coord CCONJ 7 cc
rūsio rūsys NOUN dkt.K. 6 Adv_Co NOUN 5 conj
. . PUNCT skyr. 2 AuxK PUNCT 3 punct"""


def conllu(name, sentence, *, ud):
    lines = [f"# newdoc id = {name}"]
    for i, line in enumerate(sentence.split("\n"), 1):
        form, lemma, tag, morphology, head, function, *universal = line.split()
        if ud:
            tag, head, function = universal
        features = "Case=Gen" if morphology == "dkt.K." else "_"
        lines.append("\t".join([str(i), form, lemma, tag, morphology, features, head, function, "_", "_"]))
    return "\n".join(lines) + "\n\n"


def convert(data, sentence):
    (data / "lt/ud").mkdir(parents=True)
    (prague := data / "lt/alksnis/conllu/genre").mkdir(parents=True)
    for name, text in {"train": SENTENCE, "dev": SENTENCE, "new": sentence}.items():
        (prague / f"{name}.conllu").write_text(conllu(name, text, ud=False), encoding="utf-8")
    for split in ("train", "dev"):
        (data / f"lt/ud/{split}.conllu.gz").write_bytes(gzip.compress(conllu(split, SENTENCE, ud=True).encode()))
    return converted_alksnis(data)


def test_only_the_new_document_is_converted_and_content_words_become_heads(tmp_path):
    sentence = SENTENCE.replace("Namas namas", "Bokštas bokštas")
    assert convert(tmp_path, sentence) == parse_conllu(conllu("new", sentence, ud=True), "lt")


def test_labels_that_the_aligned_documents_do_not_show_stay_unknown(tmp_path):
    [tree] = convert(tmp_path, SENTENCE.replace("dkt.V. 2 Sub", "dkt.Š. 2 Par"))
    assert (tree.words[0].lemma, tree.words[0].tag, tree.words[0].relation) == ("namas", "", "")
    assert tree.words[0].head == UNKNOWN_HEAD
