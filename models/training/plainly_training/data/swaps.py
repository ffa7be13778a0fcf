"""The short replacements that editors make again and again."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from plainly_training.data import edits

Swaps = dict[tuple[str, ...], list[tuple[str, ...]]]


def mine_swaps(pairs: Iterable[tuple[list[str], list[str]]], at_least: int) -> Swaps:
    """Return the short replacements that recur, backward: from plain to formal."""
    counts: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = Counter()
    for source, revised in pairs:
        for change in edits.changes(source, revised):
            old = tuple(source[change.start : change.end])
            if 0 < len(old) <= 4 and len(change.new) <= 4 and not edits.is_cosmetic("".join(old), "".join(change.new)):
                counts[old, change.new] += 1
    backward: Swaps = defaultdict(list)
    for (old, new), count in counts.items():
        if count >= at_least and len("".join(new)) > 1:
            backward[new] += [old] * count
    return dict(backward)
