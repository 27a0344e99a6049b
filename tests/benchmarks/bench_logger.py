"""Logging a game in each sport, in a workspace that holds many others."""

from tests import gui
from tests.benchmarks.app import painted, running_app, stall, watch
from tests.benchmarks.bench_exports import offered, saving
from tests.benchmarks.inputs import every_sport
from tests.benchmarks.timing import AT_ONCE, FRAME, budgeted
from tests.logger import Logger

SHOTS = 61  # about a game's worth


def measure(size):
    for each in every_sport(size):
        with running_app(each.path) as window:
            watch(window, lambda sport=each.sport: window.go("Matches", sport))
            logger = Logger(window, each.sport).start("Xq", "Xz")  # for which no known team is suggested
            yield from timings(window, logger, each.label)


def timings(window, logger, label):
    def shoot(turn):
        logger.shoot(-20 - turn / 4, 10 - turn / 4, "gsm"[turn % 3])

    yield budgeted("Click and key to a saved, painted dot", label, painted(shoot, SHOTS), AT_ONCE)
    assert logger.dots == SHOTS
    logger.keys("h")
    hover = painted(lambda turn: gui.hover_at(logger.field, 20 + turn / 2, turn / 3))
    yield budgeted("Hovering over the field and its heat map", label, hover, FRAME)
    yield budgeted("Opening the half-time sheet", label, stall(window, lambda: logger.keys("=")))
    logger.keys("=")
    for name, action in {"the half-time sheet as PDF": window.files.print_view, **offered(window.view)}.items():
        yield from saving(window, f"Logger: {name}", label, action)
    yield budgeted("Undoing a shot", label, painted(lambda _: logger.undo()), AT_ONCE)
    watch(window, lambda: window.go("Matches", target=logger.game_id))
    watch(window, lambda: window.go("Logger"))
    shoot(0)
    yield budgeted("From a logged shot to its review", label, watch(window, lambda: window.go("Matches"))[0])
