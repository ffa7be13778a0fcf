"""A training loop that goes on where an interrupted run stopped."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import get_linear_schedule_with_warmup

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_CHECKPOINTS = 180


def train[Batch](
    model: nn.Module,
    rates: Sequence[tuple[Sequence[nn.Parameter], float]],
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    checkpoint: Path,
    reports: int = 5,
) -> Iterator[int]:
    """Take one AdamW step on each batch, with warm-up, linear decay and clipping. Yield the step now and then.

    The batches must be the same on every call, and each step seeds its own dropout, so a resumed run ends with the
    weights of an unbroken one.
    """
    groups = [{"params": [p for p in parameters if p.requires_grad], "lr": rate} for parameters, rate in rates]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, min(200, len(batches) // 12), len(batches))
    parts = {"model": model, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        stored = torch.load(checkpoint, map_location="cpu")
        for name, part in parts.items():
            part.load_state_dict(stored[name])
    seed, saved, losses = torch.initial_seed(), time.monotonic(), []
    for step in range(schedule.last_epoch + 1, len(batches) + 1):
        torch.manual_seed(seed + step)
        model.train()
        loss = loss_of(batches[step - 1])
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save({name: part.state_dict() for name, part in parts.items()}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            log.info("step %d of %d: loss %.3f", step, len(batches), sum(losses) / len(losses))
            saved, losses = time.monotonic(), []
        if step * reports // len(batches) > (step - 1) * reports // len(batches):
            model.eval()
            yield step
