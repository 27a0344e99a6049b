"""Every page as a PDF, every export in its menus, and the presentation. Film and the Logger are timed apart."""

from functools import partial
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton

from desktop.shell.navigation import PAGES
from desktop.shell.presentation import Presentation
from modeling.core.selection import Selection
from tests import gui
from tests.benchmarks.app import running_app, watch
from tests.benchmarks.inputs import LABELS, scratch, soccer_workspace
from tests.benchmarks.timing import Cost, budgeted

A_FILE = Cost(1)


def measure(size):
    label = LABELS[size]
    with running_app(soccer_workspace(size)) as window:
        matches = window.view
        yield from saving(window, "Matches: the whole list as xlsx", label, matches.export_list, ".xlsx")
        yield from saving(window, "Matches: the whole list as CSV", label, matches.export_list)
        yield next_slide(window, label)
        latest = matches.games.table.iloc[-1]
        matches.select(Selection(season=latest["season"], team=latest["home_team"]))  # a PDF of all takes minutes
        for page in [name for name in PAGES if name not in ("Film", "Logger")]:
            watch(window, partial(window.go, page, "soccer"))
            for name, action in {"its report as PDF": window.files.print_view, **offered(window.view)}.items():
                yield from saving(window, f"{page}: {name}", label, action)


def offered(view):
    actions = {}
    for button in view.findChildren(QPushButton):
        if button.isVisible():
            is_export = button.text().startswith("Export")
            for entry in button.menu().actions() if button.menu() else []:
                if entry.isEnabled() and (is_export or entry.text().startswith("Export")):
                    actions[entry.text()] = entry.trigger
            if is_export and not button.menu():
                actions[button.text()] = button.click
    return {name.rstrip("…"): action for name, action in actions.items() if name and not name.startswith("Print")}


def saving(window, feature, label, action, suffix=""):
    folder = scratch() / f"{label} {feature}".replace(":", "")
    folder.mkdir()
    with patch.object(QFileDialog, "getSaveFileName", return_value=(str(folder / f"export{suffix}"), "")):
        total, longest = watch(window, action)
    assert any(folder.iterdir()), f"{feature} saved nothing"
    yield budgeted(feature, label, total, A_FILE)
    yield budgeted(f"{feature}, longest stall", label, longest)


def next_slide(window, label):
    gui.press(window, Qt.Key.Key_F5)
    gui.settle(window)
    slides = window.findChild(Presentation)
    steps = [watch(window, lambda: QTest.keyClick(slides, Qt.Key.Key_Right))[0].seconds for _ in range(9)]
    slides.close()
    return budgeted("Next slide", label, Cost(median(steps)))
