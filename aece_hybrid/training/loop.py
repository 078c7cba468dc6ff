"""The one training loop: seeded, resumable, with early stopping."""

import json
import math
import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from aece_hybrid.formats.atomic import atomic_path
from aece_hybrid.training.dropout import CheapDropout
from aece_hybrid.training.progress import Progress, Reporter
from aece_hybrid.training.recipe import Schedule

_SECONDS_BETWEEN_CHECKPOINTS = 180
_WORK_PER_SAVING = 30


@dataclass
class Job[Batch]:
    """What to learn. All randomness comes from the generators passed in, so a resumed run
    ends with the same weights as an unbroken one."""

    name: str
    module: nn.Module
    batches: Callable[[int, random.Random], Sequence[Batch]]  # one epoch's, given its number
    loss: Callable[[Batch, random.Random], Tensor]
    validate: Callable[[], float] | None = None  # higher is better
    encoder: nn.Module | None = None  # the pretrained part, which learns at its own rate


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device, enabled: bool = True) -> torch.autocast:
    """bf16 where the hardware has it. Emulated, it is slower than fp32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=enabled and native)


def similar_length_batches[Item](
    items: Iterable[Item], length: Callable[[Item], int], budget: int, rng: random.Random
) -> list[list[Item]]:
    """Shuffled batches of about `budget` padded tokens each."""
    batches: list[list[Item]] = [[]]
    longest = 0
    for item in sorted(items, key=lambda item: length(item) * rng.uniform(0.95, 1.05)):
        longest = max(longest, length(item))
        if batches[-1] and longest * (len(batches[-1]) + 1) > budget:
            batches.append([])
        batches[-1].append(item)
    rng.shuffle(batches)
    return batches


def shuffled_batches[Item](
    items: Iterable[Item], size: int, rng: random.Random
) -> list[list[Item]]:
    order = list(items)
    rng.shuffle(order)
    return [order[start : start + size] for start in range(0, len(order), size)]


@dataclass
class _State:
    epoch: int = 0
    step: int = 0  # within the epoch
    best_score: float = -math.inf
    best_epoch: int = 0


def fit(job: Job[Any], schedule: Schedule, checkpoint: Path, report: Reporter) -> None:
    """Train `job.module` in place, going on from `checkpoint` if it exists.

    The module ends in evaluation mode, with the weights of its best epoch.
    """
    device = best_device()
    module = job.module.to(device)
    optimiser = _optimiser(job, schedule)
    peak_rates = [group["lr"] for group in optimiser.param_groups]
    state, best = _restore(checkpoint, module, optimiser) if checkpoint.exists() else (_State(), {})
    plan = [
        job.batches(epoch, random.Random(f"{schedule.seed}/{epoch}"))
        for epoch in range(schedule.epochs)
    ]
    total = sum(map(len, plan))
    done = resumed_at = sum(map(len, plan[: state.epoch])) + state.step
    started = saved = time.monotonic()
    saving_took = 0.0

    def progress(loss: float, score: float | None = None) -> Progress:
        pace = (time.monotonic() - started) / max(done - resumed_at, 1)
        return Progress(job.name, state.epoch + 1, done, total, pace * (total - done), loss, score)

    def save_after(seconds: float) -> None:
        """A large model's checkpoint is slow to write, so short epochs share one."""
        nonlocal saved, saving_took
        if (now := time.monotonic()) - saved >= max(seconds, _WORK_PER_SAVING * saving_took):
            _save(checkpoint, module, optimiser, state, best)
            saved = time.monotonic()
            saving_took = saved - now

    while state.epoch < schedule.epochs and not _has_stalled(state, schedule):
        module.train()
        losses = []
        for batch in plan[state.epoch][state.step :]:
            rng = random.Random(f"{schedule.seed}/step/{done}")
            torch.manual_seed(rng.getrandbits(63))
            for group, peak in zip(optimiser.param_groups, peak_rates, strict=True):
                group["lr"] = peak * _rate_factor((done + 0.5) / total, schedule)
            with CheapDropout():
                loss = job.loss(batch, rng)
            loss.backward()
            if schedule.max_gradient_norm:
                nn.utils.clip_grad_norm_(module.parameters(), schedule.max_gradient_norm)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.item())
            state.step += 1
            done += 1
            report(progress(sum(losses[-50:]) / len(losses[-50:])))
            save_after(_SECONDS_BETWEEN_CHECKPOINTS)
        module.eval()
        if job.validate:
            with torch.no_grad():
                score = job.validate()
            report(progress(sum(losses) / max(len(losses), 1), score))
            if score > state.best_score:
                state.best_epoch = state.epoch
            if score >= state.best_score:  # of equals, the later has learnt more of the rest
                state.best_score = score
                best = _snapshot(module) if schedule.patience else {}
        state.epoch += 1
        state.step = 0
        save_after(0)
    if best:
        module.load_state_dict(best)
    module.eval()


def _has_stalled(state: _State, schedule: Schedule) -> bool:
    # A score often stands still while the rate is high, and rises as it falls.
    is_early = schedule.decay and state.epoch < schedule.epochs / 2
    if not schedule.patience or state.best_score <= 0 or is_early:
        return False
    return state.epoch - state.best_epoch > schedule.patience


def _rate_factor(share_done: float, schedule: Schedule) -> float:
    if not schedule.decay:
        return 1.0
    warm_up = 0.08
    return min(share_done / warm_up, (1 - share_done) / (1 - warm_up))


def _optimiser(job: Job[Any], schedule: Schedule) -> torch.optim.Optimizer:
    pretrained = set(job.encoder.parameters()) if job.encoder else set()
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for parameter in job.module.parameters():
        if parameter.requires_grad:
            rate = schedule.encoder_rate if parameter in pretrained else schedule.rate
            decay = schedule.weight_decay if parameter.dim() > 1 else 0.0
            groups.setdefault((rate, decay), []).append(parameter)
    return torch.optim.AdamW(
        [
            {"params": parameters, "lr": rate, "weight_decay": decay}
            for (rate, decay), parameters in groups.items()
        ],
        fused=True,
    )


def _snapshot(module: nn.Module) -> dict[str, Tensor]:
    return {name: tensor.to("cpu", copy=True) for name, tensor in module.state_dict().items()}


def _save(
    path: Path,
    module: nn.Module,
    optimiser: torch.optim.Optimizer,
    state: _State,
    best: dict[str, Tensor],
) -> None:
    tensors = {f"now/{name}": tensor for name, tensor in _snapshot(module).items()}
    tensors |= {f"best/{name}": tensor for name, tensor in best.items()}
    for index, moments in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": tensor for name, tensor in moments.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_path(path) as scratch:
        save_file(tensors, scratch, {"state": json.dumps(vars(state))})


def _restore(
    path: Path, module: nn.Module, optimiser: torch.optim.Optimizer
) -> tuple[_State, dict[str, Tensor]]:
    parts: dict[str, dict[str, Tensor]] = {"best": {}}
    with safe_open(path, "pt") as stored:
        state = _State(**json.loads(stored.metadata()["state"]))
        for key in stored.keys():  # noqa: SIM118 (it is not a dict)
            part, name = key.split("/", 1)
            parts.setdefault(part, {})[name] = stored.get_tensor(key).clone()
    module.load_state_dict(parts.pop("now"))
    best = parts.pop("best")
    moments = {int(index): tensors for index, tensors in parts.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    return state, best
