"""Starting the double-click app, beside the same from source. It needs a build, an X screen and xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from tests.benchmarks.inputs import LABELS, soccer_workspace
from tests.benchmarks.timing import EVENFIELD, Cost, Timing
from tests.shipped.screen import FROZEN, xdotool
from tests.support import ROOT


def measure(size):
    if not (FROZEN.exists() and os.environ.get("DISPLAY")):
        print("The double-click app is not timed: it is not built, or there is no screen.", file=sys.stderr)
        return
    frozen, source = (
        Cost(median(until_window([*program, soccer_workspace(size)]) for _ in range(5)))
        for program in ([FROZEN], EVENFIELD)
    )
    yield Timing("Double-click app shows its window", LABELS[size], frozen, "the same from source", source)


def until_window(command):
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        variables = os.environ | {"EVENFIELD_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen(command, cwd=ROOT, env=variables) as app:
            while not xdotool("search", "--onlyvisible", "--pid", app.pid):
                assert app.poll() is None, "The app stopped."
                time.sleep(0.02)
            seconds = time.perf_counter() - start
            app.kill()
    return seconds
