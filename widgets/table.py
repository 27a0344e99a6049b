"""A report table on screen. It sorts, copies and exports."""

import heapq
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from modeling.arrays import Ints
from modeling.reports.csv_export import as_text
from modeling.reports.figures import Column, after_numbers
from widgets import saving, theme
from widgets.basics import tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# Looked up once, as `data` runs thousands of times a redraw.
_TEXT, _ALIGNMENT = int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.TextAlignmentRole)
_COLOUR, _TIP = int(Qt.ItemDataRole.ForegroundRole), int(Qt.ItemDataRole.ToolTipRole)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_NAMES = ("player", "team")
_ROWS_MEASURED = 40
_ROWS_SEARCHED = 10_000  # spread over a longer table
_PADDING = 8  # on each side of a cell: the style sheet's and the style's own
_INDENT = "\N{EM SPACE}"  # before text that follows a number
_WIDEST_NAME = 220
_FRAME = 6  # pixels, above and below together


def _rough_width(text: str) -> float:
    """In letters. Measuring every text would be slow, and counting alone takes "L L L" to be as wide as "W W W"."""
    return len(text) + (text.count("W") + text.count("M")) / 2


class FrameModel(QAbstractTableModel):
    """Shows some columns of a DataFrame. Subclass it to edit cells."""

    def __init__(self) -> None:
        super().__init__()
        self.frame = pd.DataFrame()
        self.columns: Sequence[Column] = []
        self.order = np.arange(0)  # the frame position of each row on screen
        self.colours: Ints | None = None  # by frame position: the side whose colour that row's names take
        self.indents: list[str] = []  # by column
        self._values: list[Any] = []

    def replace(self, frame: pd.DataFrame, columns: Sequence[Column]) -> None:
        self.beginResetModel()
        self.frame, self.columns, self.order = frame, columns, np.arange(len(frame))
        self.indents = [_INDENT if follows else "" for follows in after_numbers(columns)]
        self._values = [frame[column.key].array for column in columns]
        self.endResetModel()

    def text(self, row: int, column: int) -> str:
        return self.columns[column].text(self._values[column][self.order[row]])

    def longest_texts(self, column: int) -> list[str]:
        """The few texts that decide a column's width, wherever in the table they are."""
        texts = {self.text(row, column) for row in range(min(len(self.order), _ROWS_MEASURED))}
        spec = self.columns[column]
        if len(self.order) > _ROWS_MEASURED:
            values = self.frame[spec.key]
            if values.dtype.kind in "fi":
                texts |= {spec.text(values.min()), spec.text(values.max())}
            elif values.dtype.kind == "O" and spec.spell is None:
                searched = values.iloc[:: 1 + len(values) // _ROWS_SEARCHED].dropna()
                texts |= set(heapq.nlargest(5, map(str, searched.unique().tolist()), key=len))
        return heapq.nlargest(6, texts, key=_rough_width)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _TEXT:
            return self.text(index.row(), index.column())
        if role == _TIP:
            text = self.text(index.row(), index.column())
            return tip(text) if len(text) > 20 else None
        if role == _COLOUR and self.colours is not None and self.columns[index.column()].key in _NAMES:
            return QColor(theme.current.colours.sides[self.colours[self.order[index.row()]]])
        return self._style(self.columns[index.column()], role) if role in (_ALIGNMENT, _COLOUR) else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == _TEXT:
            return textwrap.indent(column.title, self.indents[section])
        return tip(column.meaning) if role == _TIP else self._style(column, role)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if 0 <= column < len(self.columns):
            values = self.frame[self.columns[column].key].reset_index(drop=True)
            self.beginResetModel()
            ascending = order == Qt.SortOrder.AscendingOrder
            self.order = values.sort_values(ascending=ascending, kind="stable").index.to_numpy()
            self.endResetModel()

    @staticmethod
    def _style(column: Column, role: int) -> Any:
        if role == _ALIGNMENT:
            return _LEFT if column.decimals is None else _RIGHT
        if role == _COLOUR and column.side is not None:
            return QColor(theme.current.colours.sides[column.side])
        return None


class _Indented(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = _INDENT + option.text


class DataTable(QTableView):
    """Signals and methods speak of positions in the frame, however it is sorted on screen."""

    picked = Signal(int)  # by click or arrow key
    opened = Signal(int)  # by double click or Enter
    hovered = Signal(int)
    left = Signal()

    def __init__(self, name: str, sortable: bool = True, model: FrameModel | None = None) -> None:
        super().__init__()
        self.rows = model or FrameModel()
        self._about: Mapping[str, str] = {}
        self._widths: list[int] = []
        self._marking = False
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self._plain = QStyledItemDelegate(self)
        self._indented = _Indented(self)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(26)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(sortable)
        self.selectionModel().currentRowChanged.connect(lambda index: self._announce(self.picked, index))
        self.pressed.connect(lambda index: self._announce(self.picked, index))
        self.doubleClicked.connect(lambda index: self._announce(self.opened, index))
        self.entered.connect(lambda index: self._announce(self.hovered, index))

    def display(
        self,
        frame: pd.DataFrame,
        columns: Sequence[Column],
        about: Mapping[str, str] | None = None,
        colours: Ints | None = None,
    ) -> None:
        """Exports hold every column of `frame`, and `about` (the model's name, the filter) as further ones."""
        self._about = about or {}
        self.rows.colours = colours
        self.rows.replace(frame, columns)
        header = self.horizontalHeader()
        self.rows.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        if type(self.itemDelegate()) is QStyledItemDelegate:  # a subclass may paint its own cells
            for position, indent in enumerate(self.rows.indents):
                self.setItemDelegateForColumn(position, self._indented if indent else self._plain)
        self._widths = [self._natural_width(position) for position in range(len(columns))]
        self._fit_columns()

    def fit_to_rows(self) -> None:
        """Makes a short table just high enough to show them all."""
        rows = self.rows.rowCount() * self.verticalHeader().defaultSectionSize()
        self.ensurePolished()  # the style sheet sets the height of the headings
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + _FRAME)

    def current(self) -> int | None:
        index = self.currentIndex()
        return int(self.rows.order[index.row()]) if index.isValid() else None

    def mark(self, position: int | None) -> None:
        """Highlights a row without announcing it."""
        self._marking = True
        if position is None:
            self.selectionModel().clear()
        else:
            self.selectRow(int(np.flatnonzero(self.rows.order == position)[0]))
        self._marking = False

    def exported(self) -> pd.DataFrame:
        return self.rows.frame.iloc[self.rows.order].assign(**self._about)

    def copy(self) -> None:
        QApplication.clipboard().setText(as_text(self.exported(), "\t", True, saving.decimal_mark()))

    def export(self) -> None:
        saving.requests.table.emit(self.exported(), self.accessibleName())

    def fill_menu(self, menu: QMenu) -> None:
        menu.addAction("Copy table", self.copy)
        menu.addAction("Export table…", self.export)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fill_menu(menu)
        menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isVisible():  # a page gives the keys back to what last had them, though its rows may be old
            event.ignore()
            return
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._announce(self.opened, self.currentIndex())
        super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _announce(self, signal: Any, index: QModelIndex) -> None:
        if index.isValid() and not self._marking:
            signal.emit(int(self.rows.order[index.row()]))

    def _natural_width(self, position: int) -> int:
        body, heading = QFontMetrics(theme.font(bold=True)), QFontMetrics(theme.font(theme.SMALL))
        titles = self.rows.columns[position].title.splitlines()
        widths = [
            *map(body.horizontalAdvance, self.rows.longest_texts(position)),
            *map(heading.horizontalAdvance, titles),
        ]
        return 2 * _PADDING + body.horizontalAdvance(self.rows.indents[position]) + max([*widths, 12])

    def _fit_columns(self) -> None:
        """Spare room is shared out. Only whole sentences give up room; a table still too wide scrolls."""
        widths = np.array(self._widths, dtype=float)
        spare = self.viewport().width() - widths.sum()
        if spare >= 0:
            widths += spare / max(len(widths), 1)
        else:
            slack = (widths - _WIDEST_NAME).clip(0)
            widths -= slack * min(1, -spare / max(slack.sum(), 1))
        for position, width in enumerate(widths):
            self.setColumnWidth(position, int(width))
