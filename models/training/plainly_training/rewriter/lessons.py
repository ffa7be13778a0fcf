"""What the rewriter is shown, and what it should write.

A span lesson marks one place in a sentence with <here>. Its answer repeats the words to change, then <to>, then their
replacement; it is empty where an editor would change nothing. A sentence lesson has no mark, and its answer is the
whole revision. Practice on unlabelled text uses <mend>, so that restoring a damaged word is not learnt as an edit.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from plainly_training.data.edits import Change, apply, core
from plainly_training.data.swaps import mine_swaps
from plainly_training.rewriter.revisions import Revision

HERE, TO, MEND = "<here>", "<to>", "<mend>"
CONTEXT = 7


class Lesson(NamedTuple):
    """Each side is a list of fields; a mark is a field that starts with a NUL, which no text holds."""

    language: str
    source: list[str]
    answer: list[str]


def mark(name: str) -> str:
    return "\0" + name


def span_lesson(language: str, fields: list[str], start: int, change: Change | None, name: str = HERE) -> Lesson:
    source = [*fields[max(0, start - CONTEXT) : start], mark(name), *fields[start : start + CONTEXT]]
    return Lesson(language, source, [*fields[start : change.end], mark(TO), *change.new] if change else [])


def real_lessons(revisions: list[Revision], rng: random.Random) -> Iterator[Lesson]:
    """Yield every edit, and places left alone: above all where the same word is often changed."""
    changed = Counter((r.language, r.fields[c.start].lower()) for r in revisions for c in r.changes)
    seen = Counter((r.language, field.lower()) for r in revisions for field in r.fields)
    for r in revisions:
        starts = {change.start: change for change in r.changes}
        for i, field in enumerate(r.fields):
            key = r.language, field.lower()
            chance = 0.4 if changed[key] > 0.08 * seen[key] else 0.12 if field[-1] in ",;" else 0.02
            if i in starts or i not in r.unclear and rng.random() < chance:
                yield span_lesson(r.language, r.fields, i, starts.get(i))


def sentence_lessons(revisions: list[Revision]) -> Iterator[Lesson]:
    for r in revisions:
        if r.revised and "\n" not in r.revised and r.revised.split() != r.fields:
            yield Lesson(r.language, r.fields, r.revised.split())


def backward_lessons(revisions: list[Revision], texts: list[list[str]], rng: random.Random) -> Iterator[Lesson]:
    """Make real text bureaucratic by running the recurring swaps backward, and ask for it back."""
    backward = mine_swaps(((r.fields, apply(r.fields, [c])) for r in revisions for c in r.changes), at_least=2)
    uses: Counter[tuple[str, ...]] = Counter()
    for fields in texts:
        places = [(i, i + n) for i in range(len(fields)) for n in (1, 2, 3) if tuple(fields[i : i + n]) in backward]
        if places:
            start, end = min(places, key=lambda place: uses[tuple(fields[place[0] : place[1]])])
            plain = tuple(fields[start:end])
            uses[plain] += 1
            if uses[plain] <= 60:
                formal = rng.choice(backward[plain])
                damaged = [*fields[:start], *formal, *fields[end:]]
                yield span_lesson(revisions[0].language, damaged, start, Change(start, start + len(formal), plain))


def practice_lessons(language: str, texts: list[list[str]], count: int, rng: random.Random) -> Iterator[Lesson]:
    """Teach copying, inflecting and filling gaps: damage a few words of real text, and ask for them back."""
    forms = defaultdict(list)
    for word in sorted({field for fields in texts for field in fields if field.isalpha() and len(field) > 4}):
        forms[word[: max(4, len(word) - 5)]].append(word)

    def damage(fields: list[str]) -> list[str]:
        i, kind = rng.randrange(len(fields)), rng.random()
        word = core(fields[i])
        if kind < 0.5 and (relatives := forms.get(word[: max(4, len(word) - 5)])):
            return [*fields[:i], fields[i].replace(word, rng.choice(relatives)), *fields[i + 1 :]]
        if kind < 0.75 and len(fields) > 1:
            return [*fields[:i], *fields[i + 1 :]]
        return [*fields[:i], *fields[i + 1 : i + 2], fields[i], *fields[i + 2 :]]

    for fields in rng.choices(texts, k=count):
        if rng.random() < 0.12:
            yield Lesson(language, [mark(MEND), *damage(fields[:40])], fields[:40])
            continue
        start = rng.randrange(len(fields))
        original = fields[start : start + rng.randint(1, 5)]
        damaged = damage(original)
        change = Change(start, start + len(damaged), tuple(original))
        yield span_lesson(language, [*fields[:start], *damaged, *fields[start + len(original) :]], start, change, MEND)
