from plainly_training.data import edits
from plainly_training.data.swaps import mine_swaps
from plainly_training.data.written import FOLDER, split_of
from plainly_training.files import read_rows


def test_only_words_that_are_gone_count_as_removed():
    source = ["Amennyiben", "2020", "óta", "az", "XML", "fájl", "hibás,", "azt", "javítani", "kell"]
    revised = ["Ha", "2021", "óta", "az", "XML-fájl", "hibás,", "javítani", "kell", "azt"]
    assert edits.removed(source, revised) == [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]


def test_spelling_and_numbers_are_cosmetic():
    assert edits.is_cosmetic("Az XML fájl 2020.", "az XML-fájl, 2021")
    assert not edits.is_cosmetic("amennyiben", "ha")


def test_strategies_follow_from_the_edit():
    def named(source, *revised):
        return edits.derived_strategies([source], list(revised))

    assert named("We commence today.", "We start today.") == ["substitution"]
    assert named("We hereby agree.", "We agree.") == ["omission"]
    assert named("Make an application now.", "Apply now.") == ["transposition"]
    assert named("We pay, you wait.", "We pay.", "You wait.") == ["modulation"]


def test_a_recurring_swap_is_learnt_backward():
    pairs = [(f"pay prior to {day}".split(), f"pay before {day}".split()) for day in ("May", "June")]
    assert mine_swaps(pairs, at_least=2) == {("before",): [("prior", "to")] * 2}
    assert mine_swaps(pairs, at_least=3) == {}


def test_pairs_point_at_their_sources_and_hold_out_whole_laws():
    rows = [row for path in FOLDER.glob("lt-laws-*.jsonl") for row in read_rows(path)]
    assert sum(row["plain"] is not None for row in rows) >= 2200
    assert all("text" not in row and row["made_by"] == "model" for row in rows)
    local = [row for path in (FOLDER.parent / "edits").glob("lt-*.jsonl") for row in read_rows(path)]
    assert {split_of(row["doc"]) for row in local} == {"train"}
