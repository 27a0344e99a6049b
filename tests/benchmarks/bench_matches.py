"""The `adjust` command, starting the app, and the Matches page."""

import sys

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest

from tests import gui
from tests.benchmarks.app import running_app, watch
from tests.benchmarks.inputs import LABELS, soccer_files, soccer_workspace
from tests.benchmarks.timing import EVENFIELD, Cost, Timing, call_cost, pandas_cost, process_cost

# The real program, ended as soon as the first review has been painted.
UNTIL_USABLE = """
import os, sys
from widgets.soccer.race import Race
Race.drawForeground = lambda chart, *_: chart.values is None or os._exit(0)
from desktop.cli import main
main(["--workspace", sys.argv[1]])
"""
IMPORTS_ONLY = "import os, PySide6.QtWidgets, pyqtgraph, pandas; os._exit(0)"


def measure(size):
    files, label = soccer_files(size), LABELS[size]
    yield Timing(
        "`adjust`",
        label,
        process_cost([*EVENFIELD, "adjust", *files]),
        "pandas reads the files",
        pandas_cost(files),
        "3",
    )
    start = process_cost([sys.executable, "-c", UNTIL_USABLE, soccer_workspace(size)], 5)
    yield Timing(
        "Start to a usable window",
        label,
        start,
        "importing Qt, pyqtgraph, pandas",
        process_cost([sys.executable, "-c", IMPORTS_ONLY], 5),
        "2",
    )

    with running_app() as window:
        _, stall = watch(window, lambda: window.files.open(files))
        yield Timing("Longest stall while loading", label, stall, "budget", Cost(0.1), "1")
        page = window.view

        def next_match():
            gui.press(window, Qt.Key.Key_Down)
            QCoreApplication.processEvents()

        yield Timing("Next match drawn", label, call_cost(next_match, 60), "budget", Cost(0.05), "1")
        for feature, action in [
            ("Switching the figure", lambda: gui.click(page.metric_switch.buttons["sot"])),
            ("A key in the search box", lambda: QTest.keyClicks(page.browser.search, "m")),
        ]:
            yield Timing(feature, label, watch(window, action)[0], "budget", Cost(0.1), "1")
