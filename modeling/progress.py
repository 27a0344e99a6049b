"""How long jobs report, and learn that they should stop."""

from collections.abc import Callable

# Takes the share done (0 to 1) and what is happening. Raises Cancelled to stop the job.
Progress = Callable[[float, str], None]


def quiet(share: float, message: str) -> None:
    """The callback for callers that neither watch nor cancel."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """A callback for a step that covers `start` to `end` of the whole job."""
    return lambda share, message: progress(start + share * (end - start), message)
