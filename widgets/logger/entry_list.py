"""The game's shots and events. Every cell but the number and the xG can be edited."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QStaticText
from PySide6.QtWidgets import QApplication, QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from modeling.core.entries import Entry
from modeling.core.sport import Sport
from modeling.logbook.listing import TYPED, Choices
from modeling.logbook.spelling import spell_time
from modeling.reports.chances import FIGURE_NAMES, MEANINGS
from modeling.reports.figures import Column
from modeling.wording import UNKNOWN
from widgets import theme
from widgets.basics import literal, tip
from widgets.table import DataTable, FrameModel, Index

# On these cells a digit is meant for the cell, as in a spreadsheet, and not for the player.
_TAKE_DIGITS = ("time", "assist", "keeper", "video_time", "across", "out")
_WIDEST = {"number": "100", "period": "OT2", "time": "90:00", "team": "Team nam", "what": "Ground ball"}
_WIDEST |= {
    "player": "00?",
    "xg": "0.00",
    "details": "Power play",
    "video_time": "100:00",
    "across": "−30.0",
}
_EDIT, _TIP = int(Qt.ItemDataRole.EditRole), int(Qt.ItemDataRole.ToolTipRole)
_SELECTED, _FOCUSED = QStyle.StateFlag.State_Selected.value, QStyle.StateFlag.State_HasFocus.value
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_PADDING = 3


def entry_columns(sport: Sport, figures: Sequence[str]) -> list[Column]:
    """What is looked at most comes first, so that it fits a small screen."""
    clock, unit = sport.clock, sport.words.unit.capitalize()
    chances = [Column(name, FIGURE_NAMES[name], 2, MEANINGS[name]) for name in figures]

    def period(number: int) -> str:
        return clock.period_name(number).split(" ")[0]

    return [
        Column("number", "#", 0, "The order of play. Click to go back to it."),
        Column("period", "Per.", meaning=clock.period_noun.capitalize(), spell=period),
        Column("time", "Clock"),
        Column("team", "Team"),
        Column("what", "What"),
        Column("player", "No.", meaning="The player’s number. A question mark: it is not on the roster."),
        Column("assist", "Ast.", meaning="The number of the assist."),
        Column("keeper", sport.words.keeper.title()),
        *chances[:1],
        Column("details", "Details"),
        *chances[1:],
        Column("video_time", "Video", spell=spell_time),
        Column("across", "Across", 1, f"{unit} to the shooter’s right of the goal’s centre."),
        Column("out", "Out", 1, f"{unit} out from the goal line."),
    ]


class EntryRows(FrameModel):
    typed = Signal(int, str, str)  # the entry's position, the cell and the text

    def replace(self, frame: pd.DataFrame, columns: Sequence[Column]) -> None:
        """Plain lists are read several times faster than a frame's columns."""
        self.beginResetModel()
        self.frame = frame
        self.columns = columns
        self.order = np.arange(len(frame))
        self.indents = ["" for _ in columns]
        by_name = dict(zip(frame.columns, frame.to_numpy().T.tolist(), strict=True))
        self._values = [by_name[column.key] for column in columns]
        self.endResetModel()

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if self.columns[index.column()].key in TYPED else _FIXED

    def data(self, index: Index, role: int = 0) -> Any:
        if role == _EDIT:
            return self.text(index.row(), index.column()).strip(UNKNOWN)
        if role == _TIP and self.columns[index.column()].key in ("team", "details"):
            return tip(self.text(index.row(), index.column()).strip(UNKNOWN))
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.data(index, _EDIT):  # what is shown is rounded, and must not replace what is stored
            self.typed.emit(int(self.order[index.row()]), self.columns[index.column()].key, value)
        return True

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Times go by the order of play, and jerseys as numbers."""
        if not 0 <= column < len(self.columns):
            return
        key = self.columns[column].key
        values = self.frame["number" if key == "time" else key]
        if key in ("player", "assist", "keeper"):
            values = values.map(lambda jersey: jersey.rstrip("?").rjust(3))
        self.beginResetModel()
        self.order = values.sort_values(ascending=order == Qt.SortOrder.AscendingOrder, kind="stable").index.to_numpy()
        self.endResetModel()


class EntryList(DataTable):
    typed = Signal(int, str, str)
    chosen = Signal(int, object, str)  # the entry's position, the entry as it is to be, and the cell

    def __init__(self, choices: Callable[[int, str], Choices], exported: Callable[[], pd.DataFrame]) -> None:
        self._entries = EntryRows()
        super().__init__("Entries", model=self._entries)
        self._choices = choices
        self._exported = exported
        self._column = 0
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setItemDelegate(_CellPainter(self, self._entries))
        self.setMinimumHeight(100)
        self.verticalHeader().setDefaultSectionSize(22)
        self.horizontalHeader().setStyleSheet("QHeaderView::section { padding: 4px 3px; }")
        self.horizontalHeader().setMinimumSectionSize(20)
        self._entries.typed.connect(self.typed)
        self.doubleClicked.connect(self._open)

    def show_entries(self, table: pd.DataFrame, columns: Sequence[Column], first_side: int) -> None:
        scrolled = self.verticalScrollBar().value()
        self._column = max(self.currentIndex().column(), 0)
        self.display(table, columns, colours=(table["side"].to_numpy() != first_side).astype(int))
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def point_at(self, position: int | None) -> None:
        """Like `mark`, but stays in the column that was being edited."""
        if position is None:
            self.mark(None)
        elif position != self.current():
            across = self.horizontalScrollBar().value()
            self._marking = True
            self.setCurrentIndex(self._entries.index(int(np.argmax(self._entries.order == position)), self._column))
            self._marking = False
            self.horizontalScrollBar().setValue(across)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A video or a question may have taken some of its room."""
        super().resizeEvent(event)
        if self.currentIndex().isValid():
            self.scrollTo(self.currentIndex())

    def exported(self) -> pd.DataFrame:
        return self._exported()

    def wants(self, key: str) -> bool:
        """Whether, while it has the focus, that key is for the list and not for the logger."""
        index = self.currentIndex()
        if key.isdecimal():
            return index.isValid() and self._entries.columns[index.column()].key in _TAKE_DIGITS
        return key in ("Up", "Down", "Enter") and index.isValid()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QTableView.State.EditingState
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2) and not editing:
            self._open(self.currentIndex())
        elif event.text().isdecimal() and self.wants(event.text()) and not editing:
            self.edit(self.currentIndex())
            QApplication.sendEvent(self.indexWidget(self.currentIndex()), event)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not select an entry, which the next key would then change."""

    def _natural_width(self, position: int) -> int:
        """From the widest that a cell is likely to be, so that the columns hold still as entries are added."""
        column = self._entries.columns[position]
        return _width(_WIDEST.get(column.key, ""), column.title)

    def _fit_columns(self) -> None:
        """Details end at the edge, so that what is cut off shows as …, and the rarely read columns lie beyond it."""
        if not self._widths:
            return
        keys, widths = [column.key for column in self._entries.columns], list(self._widths)
        team, details = keys.index("team"), keys.index("details")
        spare = max(self.viewport().width() - sum(widths[: details + 1]), 0)
        for_team = min(spare // 3, widths[team])
        widths[team] += for_team
        widths[details] += spare - for_team
        for position, width in enumerate(widths):
            self.setColumnWidth(position, width)

    def _open(self, index: Index) -> None:
        if not index.isValid():
            return
        cell, position = self._entries.columns[index.column()].key, int(self._entries.order[index.row()])
        if cell in TYPED:
            self.edit(index)
        elif choices := self._choices(position, cell):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self._fill(menu, choices, position, cell)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _fill(self, menu: QMenu, choices: Choices, position: int, cell: str) -> None:
        for text, choice in choices.items():
            if isinstance(choice, Entry):
                menu.addAction(literal(text), partial(self.chosen.emit, position, choice, cell))
            else:
                self._fill(menu.addMenu(literal(text)), choice, position, cell)


class _CellPainter(QStyledItemDelegate):
    """Paints with one call to Python where Qt's own makes eight, as the list is repainted for every shot."""

    def __init__(self, table: QTableView, entries: EntryRows) -> None:
        super().__init__(table)
        self._entries = entries

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, row, position = theme.current.colours, index.row(), index.column()
        box, state, column = option.rect, option.state.value, self._entries.columns[position]
        if state & _SELECTED:
            painter.fillRect(box, colours.selection)
            if state & _FOCUSED:
                painter.setPen(colours.accent)
                painter.drawRect(box.adjusted(0, 0, -1, -1))
        text = self._entries.text(row, position)
        if not text or text == UNKNOWN:
            return
        if column.key == "team" and self._entries.colours is not None:
            painter.setPen(colours.sides[self._entries.colours[self._entries.order[row]]])
        else:
            painter.setPen(colours.danger if text.endswith("?") else colours.text)
        laid_out, width = _laid_out(text, box.width() - 2 * _PADDING)
        left = box.left() + _PADDING if column.decimals is None else box.right() - _PADDING - width
        painter.drawStaticText(left, box.top() + _PADDING, laid_out)


@lru_cache(maxsize=2000)
def _laid_out(text: str, room: int) -> tuple[QStaticText, int]:
    metrics = QFontMetrics(theme.font())
    fitted = QStaticText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
    fitted.setTextFormat(Qt.TextFormat.PlainText)
    return fitted, metrics.horizontalAdvance(fitted.text())


@lru_cache(maxsize=100)
def _width(text: str, title: str) -> int:
    cell, heading = QFontMetrics(theme.font()), QFontMetrics(theme.font(theme.SMALL))
    return max(cell.horizontalAdvance(text), heading.horizontalAdvance(title) + 2) + 2 * _PADDING + 3
