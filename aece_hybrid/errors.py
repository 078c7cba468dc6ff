"""The error that users see."""

from importlib.util import find_spec
from os import PathLike


class AeceError(ValueError):
    """A problem that the user can fix. It reads as one line: `file:line: message`."""

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(message, path, line)
        self.message = message
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message


def require_extra(extra: str, module: str, purpose: str) -> None:
    """Stop with the install command unless `module`, which `extra` brings, is installed."""
    if find_spec(module) is None:
        raise AeceError(
            f'{purpose} needs the "{extra}" extra. '
            f'In the aece_hybrid folder, run: pip install ".[{extra}]"'
        )
