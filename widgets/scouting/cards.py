"""Tables and cards that lead to their shots."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from modeling.reports.figures import Figure
from modeling.reports.scouting.tables import ShotTable
from widgets import theme
from widgets.basics import column, label, restyle, row, tip
from widgets.table import DataTable


class _Rows(DataTable):
    shots_wanted = Signal(int)

    def fill_menu(self, menu: QMenu) -> None:
        if self.current() is not None:
            menu.addAction("Show these shots", self._want_shots)
        super().fill_menu(menu)

    def _want_shots(self) -> None:
        self.shots_wanted.emit(self.current())


class TablePanel(QWidget):
    """A ShotTable under its title. Opening a row picks its shots, unless the page gives it a place to go."""

    picked = Signal(object)  # a Picked

    def __init__(self, name: str, opens: str = "", newest_first: bool = False, titled: bool = True) -> None:
        """`opens` says where a double click leads, for a page that connects `opened` itself."""
        super().__init__()
        self.values: ShotTable | None = None
        self._newest_first = newest_first
        self.title, self.rows = label(name, "heading"), _Rows(name)
        self.hint = label(f"Double-click for {opens or 'the shots'}", "small")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.rows.setMinimumHeight(90)
        self.setLayout(column(row(self.title, (self.hint, 1)), (self.rows, 1), gap=3))
        if not titled:
            self.title.hide()
            self.hint.hide()
        self.rows.shots_wanted.connect(self._pick)
        if not opens:
            self.rows.opened.connect(self._pick)

    def display(self, values: ShotTable | None, about: str = "") -> None:
        """Hidden without rows. `about` is the filter, which exports name."""
        self.values = values
        self.setVisible(values is not None and len(values.frame) > 0)
        if values is not None:
            self.title.setText(values.title)
            frame = values.frame.iloc[::-1] if self._newest_first else values.frame
            self.rows.display(frame, values.columns, {"filter": about})
        else:
            self.rows.display(self.rows.rows.frame.iloc[:0], self.rows.rows.columns)

    def position(self, shown: int) -> int:
        """In `values`, of a position that `rows` speaks of."""
        return int(self.rows.rows.frame.index[shown])

    def fit_height(self) -> None:
        """Just tall enough for every row."""
        heading = self.rows.horizontalHeader().sizeHint().height()
        height = heading + self.rows.verticalHeader().length() + 4
        self.rows.setFixedHeight(height)
        self.setFixedHeight(height + self.title.sizeHint().height() + 3)

    def _pick(self, shown: int) -> None:
        assert self.values is not None
        self.picked.emit(self.values.shots_of(self.position(shown)))


class _Card(QFrame):
    clicked = Signal(int)

    def __init__(self, position: int) -> None:
        super().__init__()
        self._position = position
        self.setProperty("role", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.label, self.value, self.detail = label(role="muted"), label(role="lead"), label(role="small", wrap=True)
        self.value.setFont(theme.font(theme.LEAD, bold=True))
        layout = column(self.label, self.value, self.detail, None, gap=0)
        layout.setContentsMargins(10, 6, 6, 6)
        self.setLayout(layout)

    def display(self, figure: Figure) -> None:
        self.label.setText(figure.label)
        self.label.setVisible(bool(figure.label))
        self.value.setText(figure.value)
        self.detail.setText(figure.detail)
        restyle(self.value, "side", str(figure.side))
        self.setToolTip(tip(figure.meaning))
        self.setAccessibleName(f"{figure.label} {figure.value}. {figure.detail}")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self._position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit(self._position)
        else:
            super().keyPressEvent(event)


class Cards(QWidget):
    """A row of short statements, each of which can be clicked."""

    clicked = Signal(int)

    def __init__(self, most: int) -> None:
        super().__init__()
        self.cards = [_Card(position) for position in range(most)]
        for card in self.cards:
            card.clicked.connect(self.clicked)
        self.setLayout(row(*((card, 1) for card in self.cards)))

    def display(self, figures: Sequence[Figure]) -> None:
        self.setVisible(bool(figures))
        for position, card in enumerate(self.cards):
            card.setVisible(position < len(figures))
        for card, figure in zip(self.cards, figures, strict=False):
            card.display(figure)
