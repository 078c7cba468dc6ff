"""Dropout that does not dominate a training step on a CPU."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

_LEVELS = 256
_MIN_RATE = 0.05  # below it, rounding to a byte would change the rate noticeably


class CheapDropout(TorchFunctionMode):
    """Inside this block, dropout draws eight decisions from each random number.

    torch draws one each, on one core, which takes a third of an encoder's training time.
    """

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func is torch.nn.functional.dropout:
            [values], rate = args, kwargs["p"]
            if kwargs["training"] and values.is_cpu and _MIN_RATE <= rate <= 1 - _MIN_RATE:
                return _drop(values, round(rate * _LEVELS))
        return func(*args, **(kwargs or {}))


def _drop(values: Tensor, dropped_levels: int) -> Tensor:
    numbers = torch.empty(values.numel() // 8 + 1, dtype=torch.int64).random_(-(2**63), None)
    levels = numbers.view(torch.uint8)[: values.numel()].view(values.shape)
    kept = levels.ge_(dropped_levels).to(values.dtype)
    return values * kept.mul_(_LEVELS / (_LEVELS - dropped_levels))
