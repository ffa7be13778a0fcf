import pytest

from plainly_training.parser.treebank import Tree, Word, attach_punctuation, faults, format_conllu, parse_conllu


def words(*labels):
    return [Word(form, head=head, relation=relation) for form, head, relation in labels]


@pytest.mark.parametrize(
    ("labels", "fault"),
    [
        ([("We", 0, "root"), ("pay", 0, "root")], "not exactly one root"),
        ([("Pay", 0, "root"), ("the", 3, "det"), ("fee", 2, "obj")], "cycle"),
        ([("rent", 2, "conj"), ("pay", 0, "root")], "of a later word"),
        ([("Pay", 0, "root"), ("now", 7, "advmod")], "has no head"),
    ],
)
def test_the_validator_names_a_fault(labels, fault):
    assert fault in "; ".join(faults(words(*labels)))


def test_a_mark_hangs_on_the_phrase_that_it_sets_off():
    tree = words(("If", 2, "mark"), ("late", 4, "advcl"), (",", -1, ""), ("call", 0, "root"), (".", -1, ""))
    attach_punctuation(tree, {3, 5})
    assert [word.head for word in tree] == [2, 4, 2, 0, 4]
    assert faults(tree) == []


def test_a_tree_is_read_back_as_it_was_written():
    tree = Tree(
        "en", [Word("Fees", "fee", "NOUN", "Number=Plur", 2, "nsubj"), Word("rose", "rise", "VERB", "_", 0, "root")]
    )
    assert parse_conllu(format_conllu([tree]), "en") == [tree]
