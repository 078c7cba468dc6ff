"""How training tells its caller where it stands."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    job: str
    epoch: int
    step: int
    n_steps: int
    seconds_left: float
    loss: float
    score: float | None = None  # on the development set, at the end of an epoch


Reporter = Callable[[Progress], None]


def ignore_progress(progress: Progress) -> None:
    pass
