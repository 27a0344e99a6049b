"""Driving the logger by clicks and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from modeling.analysis.games import load_games
from tests import gui

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class Logger:
    """Places are the plot's. On the whole field 0 is the centre, and the men's goals are at -40 and 40."""

    def __init__(self, window, sport="lacrosse"):
        self.window = window
        self.view = gui.open_page(window, "Logger", sport)
        self.live, self.form = self.view.live, self.view.form
        self.field, self.table = self.live.field, self.live.entries

    def start(self, home="Ash", away="Birch"):
        for name, team in zip((home, away), self.form.teams, strict=True):
            team.name.setFocus()
            QTest.keyClicks(team.name, name)
            if QApplication.activePopupWidget():  # the list of known teams, which is about to close
                gui.settle(self.window)
                self._regain_keys()
        self.press(Qt.Key.Key_Return)
        gui.settle(self.window)
        return self

    def press(self, key, modifier=gui.PLAIN):
        gui.press(self.window, key, modifier)

    def keys(self, letters):
        """A capital is typed with Shift."""
        for letter in letters:
            self.press(Qt.Key(ord(letter.upper())), SHIFT if letter.isupper() else gui.PLAIN)

    def shoot(self, x, y, letters=""):
        gui.click_at(self.field, x, y)
        self.keys(letters)

    def aim(self, goal_across, goal_up):
        goal = self.live.pad.goal
        QTest.mouseClick(goal.viewport(), gui.LEFT, pos=QPoint(*goal.place_pixel(goal_across, goal_up)))

    def type_into(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)
        self.press(Qt.Key.Key_Return)

    def set_clock(self, text):
        gui.click(self.live.scoreboard.clock)
        gui.settle(self.window)
        self.type_into(text)

    def undo(self):
        self.press(Qt.Key.Key_Z, CONTROL)

    def redo(self):
        self.press(Qt.Key.Key_Y, CONTROL)

    def column(self, title):
        return [each.title for each in self.table.rows.columns].index(title)

    def open_cell(self, row, title):
        self.table.scrollTo(index := self.table.rows.index(row, self.column(title)))
        gui.click_row(self.table, row, self.column(title))
        QTest.mouseDClick(self.table.viewport(), gui.LEFT, pos=self.table.visualRect(index).center())

    def type_cell(self, row, title, text):
        self.open_cell(row, title)
        self.press(Qt.Key.Key_Backspace)
        self.type_into(text)
        gui.settle(self.window)

    def pick_cell(self, row, title, *path):
        self.open_cell(row, title)
        menus = self.table.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
        menu = menus[-1]
        for text in path:
            [action] = [each for each in menu.actions() if each.text() == text]
            menu.setActiveAction(action)
            if action.menu():
                menu = action.menu()
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self._regain_keys()

    def menu(self, entry):
        gui.pick_from_menu(self.view.game_menu.menu(), entry)
        self._regain_keys()

    def _regain_keys(self):
        self.window.activateWindow()  # with no window manager, a menu that has closed stays the active window
        gui.settle(self.window)

    @property
    def game_id(self):
        return self.view.logger.log.id

    @property
    def games(self):
        """As every other page gets it from the workspace."""
        return load_games(self.window.session.workspace, self.view.sport, [self.game_id])

    def saved(self, *columns):
        """One column's values, or a tuple for each shot and event. Unknown is None."""
        entries = self.games.timeline()[list(columns)].astype(object)
        rows = [tuple(None if value != value or value == "" else value for value in row) for row in entries.to_numpy()]
        return rows if len(columns) > 1 else [value for (value,) in rows]

    @property
    def said(self):
        return self.live.pad.headline.text()

    @property
    def hint(self):
        return self.live.pad.detail.text()

    @property
    def shooter(self):
        return self.live.pad.team.text()

    @property
    def score(self):
        return tuple(team.score.text() for team in self.live.scoreboard.teams)

    @property
    def dots(self):
        return len(self.field.shown)
