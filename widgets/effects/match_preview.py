"""One chosen match beside the most changed ones. Both follow the multipliers."""

from collections.abc import Mapping

import pandas as pd
from PySide6.QtCore import QStringListModel, Qt, QTimer, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from modeling.reports.changed import Changes
from modeling.sports.soccer.context.model import ContextModel
from widgets.basics import button, column, label, row
from widgets.table import DataTable, FrameModel
from widgets.tiles import Tiles


class _Ranking(FrameModel):
    def revise(self, frame: pd.DataFrame) -> None:
        """New figures for the same rows, so that only the last two columns are painted again."""
        self.frame, self._values = frame, [frame[column.key].array for column in self.columns]
        last = len(self.columns) - 1
        self.dataChanged.emit(self.index(0, last - 1), self.index(len(frame) - 1, last))


class MatchPreview(QWidget):
    opened = Signal(str)  # a match's id

    def __init__(self) -> None:
        super().__init__()
        self.changes: Changes | None = None
        self.match_id = ""  # the user's choice; until there is one, the most changed match is shown
        self.my_team = ""
        self._match: int | None = None
        self._titles = QStringListModel(self)
        self.search = QLineEdit(placeholderText="Find a match to watch")
        self.search.setAccessibleName("Find a match to watch")
        completer = QCompleter(self._titles, self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.activated.connect(self._choose_title)
        self.search.setCompleter(completer)
        self.title, self.tiles = label(role="heading"), Tiles()
        self.review = button("Open review", self._open, hint="Reviews use the model that is chosen for them.")
        self._ranking = _Ranking()
        self.table = DataTable("Most changed matches", sortable=False, model=self._ranking)
        self.table.setMinimumHeight(130)
        chosen = column(row((self.search, 1), self.review), self.title, self.tiles, None)
        self.setLayout(row((chosen, 2), (self.table, 3)))
        self.table.picked.connect(self._choose_row)
        self.table.opened.connect(self._open)

    def display(self, changes: Changes, about: Mapping[str, str]) -> None:
        self.changes = changes
        self._titles.setStringList(changes.titles[::-1])
        self._match = changes.soccer.position(self.match_id)
        if self._match is None and len(changes.sides):
            self._match = int(changes.sides[0]) // 2
        self.table.display(changes.table(), changes.columns, about)

    def follow(self, model: ContextModel) -> None:
        assert self.changes is not None
        listed = self.changes.sides.tolist()
        self.changes.follow(model)
        if listed and listed == self.changes.sides.tolist():
            self._ranking.revise(self.changes.table())
        else:
            self._ranking.replace(self.changes.table(), self.changes.columns)  # the columns keep their widths
        self._show_match()

    def _choose_title(self, title: str) -> None:
        assert self.changes is not None
        self._choose(self.changes.titles.index(title))
        QTimer.singleShot(0, self.search, self.search.clear)  # after the completer has filled it

    def _choose_row(self, position: int) -> None:
        assert self.changes is not None
        self._choose(int(self.changes.sides[position]) // 2)

    def _choose(self, match: int) -> None:
        assert self.changes is not None
        self._match, self.match_id = match, self.changes.soccer.table["id"].iloc[match]
        self._show_match()

    def _show_match(self) -> None:
        assert self.changes is not None
        match = self._match
        self.title.setText("None of these matches can be adjusted." if match is None else self.changes.titles[match])
        self.tiles.display([] if match is None else self.changes.figures(match, self.my_team))
        self.review.setEnabled(match is not None)

    def _open(self) -> None:
        if self.changes is not None and self._match is not None:
            self.opened.emit(self.changes.soccer.table["id"].iloc[self._match])
