"""The game's shots in order of play. Every cell but the number and the xG can be edited."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QTableView

from modeling.data import cells
from modeling.lacrosse import vocabulary as words
from modeling.lacrosse.dataset import Lacrosse
from modeling.lacrosse.export import export_table
from modeling.reports.figures import Column
from modeling.reports.lacrosse.game import XG_MEANING, XGOT_MEANING, teams_of
from widgets import theme
from widgets.basics import literal
from widgets.logger.clock import with_colon
from widgets.table import DataTable, FrameModel, Index

_YES_NO: dict[object, str] = {1: "Yes", 0: "No", None: "Unknown"}
_OPTIONS: dict[str, Mapping[Any, str]] = {
    "result": words.RESULTS,
    "hand": words.HANDS | {"": "Unknown"},
    "strength": words.STRENGTHS | {"": "Unknown"},
    **dict.fromkeys(["offpass", "free_position", "empty_net"], _YES_NO),
}
# How typed text is read, what a blank is stored as (`...` where it cannot be blank), and an example.
_TYPED: dict[str, tuple[Callable[[str], object], object, str]] = {
    "quarter": (words.parse_period, None, "a quarter, such as 2 or OT"),
    "clock": (lambda text: words.parse_clock(with_colon(text)), None, "the time left, such as 12:34"),
    "video_time": (words.parse_time, None, "a time, such as 12:34"),
    **dict.fromkeys(["player", "goalie"], (words.parse_jersey, "", "a jersey")),
    **dict.fromkeys(["x", "y"], (cells.number, ..., "yards, such as 7.5")),
}
_NUMBERS = ("clock", "goalie", "video_time", "x", "y")
_EDIT, _COLOUR = int(Qt.ItemDataRole.EditRole), int(Qt.ItemDataRole.ForegroundRole)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable


def _worded(key: str, title: str, meaning: str = "") -> Column:
    return Column(key, title, meaning=meaning, spell=lambda value: _OPTIONS[key][value] if value != "" else "")


_COLUMNS = [
    Column("number", "#", 0),
    Column("quarter", "Qtr", spell=words.period_name),
    Column("side", "Team"),
    Column("player", "No.", meaning="The shooter’s jersey."),
    _worded("result", "Result"),
    Column("xg", "xG", 2, XG_MEANING),
    _worded("offpass", "Pass", "Whether the shot came off a pass."),
    Column("hand", "Hand"),
    _worded("strength", "Strength"),
    Column("clock", "Clock", spell=words.spell_time),
    Column("goalie", "Goalie"),
    Column("video_time", "Video", spell=words.spell_time),
    _worded("free_position", "Free pos."),
    _worded("empty_net", "Empty net"),
    Column("xgot", "xGOT", 2, XGOT_MEANING),
    Column("x", "x", 1, "Yards to the shooter’s right of the goal’s centre."),
    Column("y", "y", 1, "Yards out from the goal line."),
]


class _Shots(FrameModel):
    typed = Signal(int, str, str)
    sides = np.zeros(0, int)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if _COLUMNS[index.column()].key in _TYPED else _FIXED

    def data(self, index: Index, role: int = 0) -> Any:
        if role == _EDIT:
            return self.text(index.row(), index.column()).strip("–")
        if role == _COLOUR and _COLUMNS[index.column()].key == "side":
            return QColor(theme.current.colours.sides[self.sides[index.row()]])
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.data(index, _EDIT):  # what is shown is rounded, and must not replace what is stored
            self.typed.emit(index.row(), _COLUMNS[index.column()].key, value)
        return True


class ShotList(DataTable):
    edited = Signal(str, str, object)  # a shot's id, a column and its new value
    refused = Signal(str)

    def __init__(self) -> None:
        self._shots = _Shots()
        super().__init__("Shots", sortable=False, model=self._shots)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setMinimumHeight(100)
        self._game: Lacrosse | None = None
        self._column = 0
        self._shots.typed.connect(self._take_typed)
        self.doubleClicked.connect(self._open)

    def show_game(self, game: Lacrosse) -> None:
        self._game, shots = game, game.shots
        self._shots.sides = shots["side"].to_numpy()
        scrolled, column = self.verticalScrollBar().value(), self.currentIndex().column()
        named = np.array(teams_of(game), object)[self._shots.sides]
        self.display(shots.assign(number=np.arange(1, len(shots) + 1), side=named), _COLUMNS)
        self._column = max(column, 0)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def point_at(self, position: int | None) -> None:
        """Like `mark`, but stays in the column that was being edited."""
        if position is None:
            self.mark(None)
        elif position != self.current():
            across, self._marking = self.horizontalScrollBar().value(), True
            self.setCurrentIndex(self._shots.index(position, self._column))
            self._marking = False
            self.horizontalScrollBar().setValue(across)

    def exported(self) -> pd.DataFrame:
        assert self._game is not None
        return export_table(self._game)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._starts_typing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QTableView.State.EditingState
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2) and not editing:
            self._open(self.currentIndex())
        elif self._starts_typing(event) and not editing:
            self.edit(self.currentIndex())
            QApplication.sendEvent(self.indexWidget(self.currentIndex()), event)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not select a shot, which the next key would then change."""

    def _starts_typing(self, event: QKeyEvent) -> bool:
        """On these cells a digit is meant for the cell, as in a spreadsheet, and not for the jersey."""
        index = self.currentIndex()
        return event.text().isdecimal() and index.isValid() and _COLUMNS[index.column()].key in _NUMBERS

    def _id(self, position: int) -> str:
        return str(self._shots.frame["id"].iloc[position])

    def _open(self, index: Index) -> None:
        if self._game is None or not index.isValid():
            return
        key, shot_id = _COLUMNS[index.column()].key, self._id(index.row())
        options = dict(enumerate(teams_of(self._game))) if key == "side" else _OPTIONS.get(key)
        if key in _TYPED:
            self.edit(index)
        elif options:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for value, text in options.items():
                menu.addAction(literal(text), partial(self.edited.emit, shot_id, key, value))
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _take_typed(self, position: int, key: str, text: str) -> None:
        parse, blank, example = _TYPED[key]
        try:
            value = parse(text.strip()) if text.strip() or blank is ... else blank
        except ValueError:
            self.refused.emit(f"That cell takes {example}.")
        else:
            self.edited.emit(self._id(position), key, value)
