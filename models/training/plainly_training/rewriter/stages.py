"""The steps from a data folder to a trained rewriter."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import batched
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy
from transformers import MBartForConditionalGeneration, set_seed

from plainly_training import encoder
from plainly_training.classifier.stages import STUDENT
from plainly_training.data.edits import Change
from plainly_training.data.sources import LANGUAGES
from plainly_training.files import read_rows, write_rows
from plainly_training.optimise import DEVICE, autocast, padded, stepper
from plainly_training.rewriter import lessons, network
from plainly_training.rewriter.export import export_bundle
from plainly_training.rewriter.lessons import Lesson
from plainly_training.rewriter.revisions import Revision, read_revisions
from plainly_training.vocabulary import END, PAD, Vocabulary
from plainly_training.work import Work

log = logging.getLogger(__name__)

_PIECES = 9_000
_IGNORED = -100
_PARTS = 4


def prepare(data: Path, work: Work) -> None:
    rows = [asdict(revision) | {"unclear": sorted(revision.unclear)} for revision in read_revisions(data)]
    write_rows(work.folder / "revisions.jsonl.gz", rows)


def load_revisions(work: Work, split: str) -> list[Revision]:
    rows = [row for row in read_rows(work.folder / "revisions.jsonl.gz") if row["split"] == split]
    for row in rows:
        row["changes"] = [Change(change["start"], change["end"], tuple(change["new"])) for change in row["changes"]]
    return [Revision(**row) for row in rows]


def encode(vocabulary: Vocabulary, lesson: Lesson) -> tuple[list[int], list[int]]:
    """Frame both sides as mBART-50 does: the language, the text, the end."""

    def side(fields: list[str]) -> list[int]:
        ids = [i for f in fields for i in ([vocabulary.ids[f[1:]]] if f[0] == "\0" else vocabulary.field(f))]
        return [vocabulary.ids[f"<{lesson.language}>"], *ids, END]

    return side(lesson.source), side(lesson.answer)


@dataclass
class Schedule:
    name: str = "rewriter"
    # An mBART checkpoint to fine-tune, in place of the compact model.
    checkpoint: str = ""
    writes: str = "spans"
    # Practice lessons for each language.
    practice: int = 22_000
    epochs: int = 3
    batch: int = 48
    layers: int = 2
    seed: int = 1


Texts = dict[str, list[list[str]]]


def train(work: Work, schedule: Schedule) -> None:
    """Train the compact model or, given a checkpoint, fine-tune that on whole sentences as the paper did."""
    set_seed(schedule.seed)
    rng, revisions = random.Random(schedule.seed), load_revisions(work, "train")
    rows = work.sentences("real")
    texts = {code: [row["text"].split() for row in rows if row["lang"] == code] for code in LANGUAGES}
    if schedule.checkpoint:
        vocabulary = _pruned(network.pretrained_vocabulary(schedule.checkpoint), texts, revisions, 40_000)
        model = network.pretrained(schedule.checkpoint, vocabulary)
    else:
        model, vocabulary = _practised(work, schedule, texts, revisions)
    if schedule.writes == "spans":
        epochs = [list(lessons.real_lessons(revisions, rng)) for _ in range(schedule.epochs)]
        for code in LANGUAGES:
            own = [revision for revision in revisions if revision.language == code]
            synthetic = list(lessons.backward_lessons(own, texts[code], rng))
            epochs[0] += rng.sample(synthetic, min(len(synthetic), schedule.practice // 8))
    else:
        epochs = [list(lessons.sentence_lessons(revisions))] * schedule.epochs
    rate, batch = (1e-4, 4) if schedule.checkpoint else (6e-4, schedule.batch)
    for _ in _fit(model, vocabulary, epochs, rate, batch, rng):
        _save(model, vocabulary, work.folder / schedule.name)


def _pruned(source: Vocabulary, texts: Texts, revisions: list[Revision], size: int) -> Vocabulary:
    corpora = [
        [*map(" ".join, texts[code]), *(r.revised or "" for r in revisions * 4 if r.language == code)]
        for code in LANGUAGES
    ]
    return network.with_special(source.pruned(corpora, size))


def _practised(
    work: Work, schedule: Schedule, texts: Texts, revisions: list[Revision]
) -> tuple[MBartForConditionalGeneration, Vocabulary]:
    """Return a compact model that can copy and mend text. The work folder keeps it for later runs."""
    folder = work.folder / "practised"
    if not folder.exists():
        rng, source = random.Random(schedule.seed), Vocabulary(work.vocabulary().pieces, {})
        vocabulary = _pruned(source, texts, revisions, _PIECES)
        start = encoder.lowest_layers(work.base(STUDENT), schedule.layers)
        encoder.narrow(start, 1024)
        model = network.compact(start, source, vocabulary)
        drills = [d for code in LANGUAGES for d in lessons.practice_lessons(code, texts[code], schedule.practice, rng)]
        for _ in _fit(model, vocabulary, [drills], 1e-3, schedule.batch, rng):
            _save(model, vocabulary, folder)
    return _load(folder)


def _save(model: MBartForConditionalGeneration, vocabulary: Vocabulary, folder: Path) -> None:
    model.save_pretrained(folder)
    vocabulary.save(folder / "tokenizer.json")


def _load(folder: Path) -> tuple[MBartForConditionalGeneration, Vocabulary]:
    return MBartForConditionalGeneration.from_pretrained(folder), Vocabulary.load(folder / "tokenizer.json", {})


def export(trained: Path, writes: str, out: Path) -> None:
    export_bundle(*_load(trained), writes, out)


def _fit(
    model: MBartForConditionalGeneration,
    vocabulary: Vocabulary,
    epochs: Sequence[Sequence[Lesson]],
    rate: float,
    size: int,
    rng: random.Random,
) -> Iterator[None]:
    """Train, and yield as each epoch ends."""
    step = stepper(model.to(DEVICE).train(), rate, sum(len(epoch) // size + 2 for epoch in epochs))
    for epoch in epochs:
        pairs = [pair for lesson in epoch if max(map(len, pair := encode(vocabulary, lesson))) <= network.WINDOW]
        # Padding is much of the cost, so a step is made of a few parts, each of lessons that are alike in length.
        rng.shuffle(pairs)
        pairs.sort(key=lambda pair: (len(pair[1]) // 3, len(pair[0])))
        parts = list(batched(pairs, max(1, size // _PARTS)))
        rng.shuffle(parts)
        losses = []
        for group in batched(parts, _PARTS):
            written = sum(len(answer) - 1 for part in group for _, answer in part)
            loss = torch.stack([_loss(model, part) for part in group]).sum() / written
            step(loss)
            losses.append(loss.detach())
            if len(losses) % 100 == 0:
                log.info(
                    "step %d of %d, loss %.3f", len(losses), len(parts) // _PARTS, torch.stack(losses[-100:]).mean()
                )
        yield


def _loss(model: MBartForConditionalGeneration, pairs: Sequence[tuple[list[int], list[int]]]) -> torch.Tensor:
    source = padded([source for source, _ in pairs], PAD)
    shown = padded([[END, *answer[:-1]] for _, answer in pairs], PAD)
    wanted = padded([answer[1:] for _, answer in pairs], _IGNORED)
    with autocast():
        # The first output is the language, which is given and not learnt.
        states = model.model(source, source != PAD, shown, use_cache=False).last_hidden_state[:, 1:]
        logits = model.lm_head(states) + model.final_logits_bias
        return cross_entropy(logits.flatten(0, 1), wanted.flatten(), ignore_index=_IGNORED, reduction="sum")
