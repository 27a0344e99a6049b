"""Missing red-card minutes, typed or pasted down one list."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QWidget

from desktop.pages.data.edits import edit_or_complain
from desktop.shell.session import Session
from modeling.core.cells import tidy
from modeling.core.entries import Entry
from modeling.core.sport import Sport
from modeling.errors import UserError
from modeling.reports.csv_export import as_text
from modeling.reports.data.cards import CARD_COLUMNS, with_minutes
from modeling.sports.soccer.corrections import CardSlot, set_red_cards
from modeling.sports.soccer.entry import typed_card
from modeling.wording import count
from widgets.basics import button, column, label, row
from widgets.table import DataTable, FrameModel, Index

_MINUTE = len(CARD_COLUMNS) - 1
_SLOT = ["game_id", "side", "turn"]
_MOST_AT_ONCE = 3  # cards saved on the window's own thread


class _Minutes(FrameModel):
    typed = Signal(int, str)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == _MINUTE else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return super().data(index) if role == Qt.ItemDataRole.EditRole else super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        self.typed.emit(index.row(), str(value))
        return True

    def text(self, row: int, column: int) -> str:
        return str(self.frame["minute"].iloc[row]) if column == _MINUTE else super().text(row, column)

    def show_minutes(self, minutes: pd.Series) -> None:
        """Tells the view only of those that changed. Told of the cell being typed in, it would wipe the typing."""
        changed = np.flatnonzero(self.frame["minute"].to_numpy() != minutes.to_numpy())
        self.frame = self.frame.assign(minute=minutes)
        for position in changed.tolist():
            self.dataChanged.emit(self.index(position, _MINUTE), self.index(position, _MINUTE))


class _CardTable(DataTable):
    """Typing anywhere in a row goes to its minute, and Enter moves down."""

    pasted = Signal(int, str)

    def __init__(self) -> None:
        minutes = _Minutes()
        super().__init__("Red-card minutes", sortable=False, model=minutes)
        self.minutes = minutes
        self.holds_row = False  # after a refused minute

    def go_to(self, position: int) -> None:
        self.setCurrentIndex(self.minutes.index(min(position, self.minutes.rowCount() - 1), _MINUTE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        position = self.current() or 0
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit(position, QApplication.clipboard().text())
        elif event.matches(QKeySequence.StandardKey.Delete):
            self.minutes.typed.emit(position, "")
        else:
            if event.text().isalnum():
                self.go_to(position)
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and not self.holds_row:
            self.go_to((self.current() or 0) + 1)


class CardsTab(QWidget):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__()
        self._session = session
        self._sport = sport
        self.table = _CardTable()
        self.problem, self.total = label(role="error", wrap=True), label(role="small")
        about = "Your files count these red cards without their minutes. Type each and press Enter, or paste a column."
        copy = button("Copy the list", self._copy, hint="To fill in elsewhere and paste back.")
        foot = row(self.total, (self.problem, 1), copy, gap=14)
        self.setLayout(column(label(about, "muted", wrap=True), (self.table, 1), foot))
        self.table.minutes.typed.connect(self._type)
        self.table.pasted.connect(self._paste)

    def display(self, cards: pd.DataFrame) -> None:
        shown, fixed = self.table.minutes.frame, [*_SLOT, "date", "match", "team"]
        if not len(shown) or not shown[fixed].equals(cards[fixed]):
            self.table.display(cards, CARD_COLUMNS)
            self.table.go_to(int((cards["minute"] == "").argmax()) if len(cards) else 0)
        self._read_minutes()

    def _read_minutes(self) -> None:
        minutes = with_minutes(self._session.workspace, self.table.minutes.frame)["minute"]
        self.table.minutes.show_minutes(minutes)
        self.total.setText(f"{int((minutes != '').sum()):,} of {count(len(minutes), 'card')} timed")

    def _copy(self) -> None:
        rows = self.table.minutes.frame.assign(date=lambda cards: cards["date"].dt.strftime("%Y-%m-%d"))
        QApplication.clipboard().setText(as_text(rows[[each.key for each in CARD_COLUMNS]], "\t", True, "."))

    def _type(self, position: int, text: str) -> None:
        self._save({position: text})

    def _paste(self, start: int, text: str) -> None:
        """A column of minutes, or whole rows of this list. A blank line leaves its card as it is."""
        cards = self.table.minutes.frame
        lines = [line.split("\t") for line in text.rstrip("\r\n").splitlines()]
        if lines and lines[0][-1].strip().lower() == "minute":
            start, lines = 0, lines[1:]
        if start + len(lines) > len(cards):
            self._complain(f"{count(len(lines), 'line')} would run past the end of the list. Nothing was changed.")
            return
        for position, cells in enumerate(lines, start):
            if len(cells) > 1 and cards["team"].iloc[position] not in [tidy(cell) for cell in cells]:
                self._complain(f"Row {position + 1} is {cards['team'].iloc[position]}’s. Nothing was changed.")
                return
        self._save({position: cells[-1] for position, cells in enumerate(lines, start) if cells[-1].strip()})

    def _save(self, texts: Mapping[int, str]) -> None:
        changes: dict[CardSlot, Entry | None] = {}
        for position, text in texts.items():
            card = self.table.minutes.frame.iloc[position]
            slot = CardSlot(card["game_id"], int(card["side"]), int(card["turn"]))
            try:
                changes[slot] = typed_card(text, slot.side, card["period_minutes"], card["overtime_minutes"])
            except UserError as error:
                self._complain(f"{card['match']}: {error} Nothing was changed.")
                return
        self._complain("")
        action = partial(set_red_cards, cards=changes)
        if len(changes) > _MOST_AT_ONCE:
            self._session.edit_in_background("red-card minutes", action, self._sport.key, self._read_minutes)
        elif edit_or_complain(self._session, "red-card minute", action, self._complain, self._sport.key):
            self._read_minutes()

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.table.holds_row = bool(text)
