"""Each slip is mended the way that people try first."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests import gui
from tests.logger import SHIFT
from widgets import theme

Key = Qt.Key


def wait_a_while(logger):
    numbers = logger.view.logger.numbers
    now = numbers.now
    numbers.now = lambda: now() + 10


def test_t_gives_the_last_shot_to_the_other_team_and_leaves_the_next_alone(logger):
    logger.keys("k1kk30")
    logger.shoot(30, 0, "gt")
    logger.shoot(31, 0, "g")
    assert logger.saved("side", "keeper") == [(1, "#30"), (0, "#1")]
    assert logger.saved("out") == pytest.approx([10, 9], abs=0.21)
    logger.keys("wt")
    assert logger.saved("kind", "side")[2] == ("faceoff", 1)


def test_digits_after_a_are_the_assist(logger):
    logger.shoot(30, 0, "g22a7")
    logger.shoot(20, 0, "a15g3")
    assert logger.saved("player", "assist", "offpass") == [("#22", "#7", "yes"), ("#3", "#15", "yes")]


def test_a_number_typed_before_the_click_is_the_next_shooters(logger):
    logger.shoot(30, 0, "g22" + "14")
    assert logger.said == "#14 waits for the next shot"
    logger.shoot(-30, 0, "s" + "9")
    assert logger.saved("player") == ["#22", "#14"]
    logger.press(Key.Key_Return)  # it was a correction after all
    assert logger.saved("player") == ["#22", "#9"]
    logger.keys("5")
    logger.aim(0, 0.5)
    logger.press(Key.Key_Backspace)
    assert logger.saved("player") == ["#22", "#9"] and "waits" not in logger.said


def test_a_number_that_is_not_on_the_roster_is_flagged(logger):
    logger.menu("Details and rosters")
    for team, line in zip(logger.form.teams, ["22 Sam Lee", "9 Jo Fox"], strict=True):
        QTest.keyClicks(team.roster, line)
    gui.click(logger.form.submit)
    logger.shoot(30, 0, "g9")
    assert logger.hint == "#9 is not on Ash’s roster. T switches teams."
    assert logger.table.rows.text(0, logger.column("No.")) == "9?"
    logger.keys("t")
    assert "roster" not in logger.hint and logger.saved("player") == ["Jo Fox"]


def test_the_forgotten_quarter_offer_is_readable_and_waits(logger):
    for x in (30, -30):
        logger.shoot(x, 0, "g")
    logger.keys("w")
    logger.shoot(32, 0, "g")
    gui.click_row(logger.table, 1)
    logger.keys("q")
    logger.shoot(25, 5, "m")
    gui.settle(logger.window)
    offer = logger.live.offer
    assert offer.isVisible() and not logger.window.notice.isVisible()
    assert offer.yes.width() >= offer.yes.sizeHint().width()
    assert offer.question.height() < 2 * offer.question.fontMetrics().height()
    gui.click(offer.yes)
    assert logger.saved("period", "side") == [(1, 0), (2, 0), (2, 0), (2, 1), (2, 1)] and not offer.isVisible()
    logger.undo()
    assert logger.saved("period", "side") == [(1, 0), (1, 1), (1, 0), (1, 0), (2, 1)]


def test_a_header_sorts_at_once_and_rows_keep_their_colours_and_their_shots(logger):
    for x, keys in [(30, "g30"), (-30, "s4"), (25, "m12")]:
        logger.shoot(x, 0, keys)
    table, header, number = logger.table, logger.table.horizontalHeader(), logger.column("No.")
    QTest.mouseClick(header.viewport(), gui.LEFT, pos=QPoint(header.sectionViewportPosition(number) + 12, 10))
    assert [table.rows.text(row, number) for row in range(3)] == ["4", "12", "30"]
    logger.shoot(-20, 0, "g7")
    gui.settle(logger.window)
    picture = table.viewport().grab().toImage()
    for row, side in enumerate([1, 1, 0, 0]):
        box = table.visualRect(table.rows.index(row, logger.column("Team")))
        darkest = min(
            (picture.pixelColor(box.x() + x, box.y() + y) for x in range(40) for y in range(box.height())),
            key=lambda colour: colour.lightness(),
        )
        assert (darkest.blue() > darkest.red()) == (theme.current.colours.sides[side] == theme.current.colours.home)
    logger.type_cell(0, "No.", "5")
    assert logger.saved("player") == ["#30", "#5", "#12", "#7"]


def test_backspace_deletes_the_shot_unless_a_number_is_being_typed(logger):
    logger.shoot(30, 0, "g23")
    logger.press(Key.Key_Backspace)
    logger.keys("2")
    assert logger.saved("player") == ["#22"]
    for _ in range(3):
        logger.press(Key.Key_Backspace)
    assert logger.saved("player") == [None]
    logger.keys("8")
    logger.shoot(20, 0, "s7")
    wait_a_while(logger)
    logger.press(Key.Key_Backspace)
    logger.press(Key.Key_Backspace)
    assert logger.saved("player") == ["#8"]
    gui.click_row(logger.table, 0)
    logger.press(Key.Key_Backspace)
    assert logger.dots == 0


# What a key gives, its PC scan code, and its code on a Mac.
LAYOUTS = {
    "French": [("g", 0x22, 5), ("é", 0x03, 19), ("-", 0x07, 22)],
    "Czech": [("g", 0x22, 5), ("ě", 0x03, 19), ("ž", 0x07, 22)],
    "Russian": [("п", 0x22, 5), ("2", 0x03, 19), ("6", 0x07, 22)],
    "US with Shift still down": [("G", 0x22, 5), ("@", 0x03, 19), ("^", 0x07, 22)],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_g_2_6_is_a_goal_by_26_on_any_layout(logger, layout):
    logger.shoot(30, 0)
    for text, scan_code, mac_code in LAYOUTS[layout]:
        scan_code += 0 if sys.platform == "win32" else 8
        modifier = SHIFT if "Shift" in layout else gui.PLAIN
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifier, scan_code, mac_code, 0, text)
        QApplication.sendEvent(logger.window.windowHandle(), event)
    assert logger.saved("outcome", "player") == [("goal", "#26")]
