"""The Matches page, and a correction that it must then show."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from modeling.core.picked import Picked
from tests import gui
from tests.benchmarks.app import painted, running_app, watch
from tests.benchmarks.inputs import soccer_inputs
from tests.benchmarks.timing import AT_ONCE, Cost, budgeted


def measure(size):
    for each in soccer_inputs(size):
        with running_app(each.path) as window:
            yield from timings(window, each.label)


def timings(window, label):
    page = window.view
    yield budgeted("Next match", label, painted(lambda _: gui.press(window, Qt.Key.Key_Down), 60), AT_ONCE)
    stalls = []

    def timed(feature, action):
        total, longest = watch(window, action)
        stalls.append(longest.seconds)
        return budgeted(feature, label, total)

    yield timed("Opening the Players tab", lambda: page.panel.tab_bar.setCurrentIndex(2))
    yield timed("Opening the Adjustment tab", lambda: page.panel.tab_bar.setCurrentIndex(3))
    yield timed("Switching the figure", lambda: gui.click(page.panel.adjustment.metric_switch.buttons["sot"]))
    yield timed("A key in the search box", lambda: QTest.keyClicks(page.browser.search, "m"))
    yield timed("The shots window", lambda: page.show_shots(Picked.of(page.games, page.games.shots[:500], "Shots")))
    window.shots_window.close()
    watch(window, lambda: window.go("Data", "soccer", page.match_id))
    tab = window.view.matches
    QTest.keyClicks(tab.editor.form.minute, "9")
    events = tab.editor.table.model().rowCount()
    yield budgeted("A correction, saved and listed", label, painted(lambda _: gui.click(tab.editor.form.save), 1))
    assert tab.editor.table.model().rowCount() > events
    gui.settle(window)
    QTest.keyClicks(tab.editor.form.minute, "19")
    yield timed("The whole page after a correction", lambda: gui.click(tab.editor.form.save))
    assert window.session.undo_stack.count() == 2
    yield timed("Back to its review", lambda: window.go("Matches"))
    yield budgeted("Longest stall in all of these", label, Cost(max(stalls)))
