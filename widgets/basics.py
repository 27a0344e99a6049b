"""Small makers of labels, buttons and layouts. Text given to them is never read as markup."""

import html
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHelpEvent, QHideEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from widgets import theme

# A widget or layout, one with its stretch factor, or None for space that stretches.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


class _Caption(QLabel):
    """One line that ends in … where it has no room, and is then whole on hover."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._fits():
            super().paintEvent(event)
            return
        room = self.contentsRect()
        shortened = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), shortened)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self._fits() and not self.toolTip():
            QToolTip.showText(event.globalPos(), tip(self.text()), self)
            return True
        return super().event(event)

    def _fits(self) -> bool:
        return self.wordWrap() or "\n" in self.text() or self.sizeHint().width() <= self.width()


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: title, lead, heading, figure, muted, small, error."""
    kind = _Caption if role in ("muted", "small") and not wrap else QLabel
    result = kind(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    if role:
        result.setMinimumWidth(1)  # a long name is cut off instead of widening the window
    return result


def tip(text: str) -> str:
    """Plain text as a tooltip, which Qt would otherwise read as HTML."""
    wrapping = "pre-wrap" if max(map(len, text.splitlines()), default=0) > 70 else "pre"
    return f"<p style='white-space:{wrapping}'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """Users' text for a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, action: Callable[[], object] | None = None, role: str = "", hint: str = "") -> QPushButton:
    """Role "primary" marks the one thing to do next."""
    result = QPushButton(literal(text))
    result.setProperty("role", role)
    result.setToolTip(tip(hint))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the list or field in use
    if action:
        result.clicked.connect(lambda: action())
    return result


class _MenuButton(QPushButton):
    def hideEvent(self, event: QHideEvent) -> None:
        self.menu().close()  # what it would act on has gone


def menu_button(text: str, actions: Mapping[str, Callable[[], object]]) -> QPushButton:
    result = _MenuButton(literal(text))
    result.setProperty("role", "menu")
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    menu = QMenu(result)
    for name, action in actions.items():
        menu.addAction(literal(name), action)
    result.setMenu(menu)
    return result


def row(*parts: Part, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def panel(layout: QLayout) -> QWidget:
    result = QWidget()
    result.setLayout(layout)
    return result


def card(*parts: Part, gap: int = theme.GAP) -> QFrame:
    result = QFrame()
    result.setProperty("role", "card")
    result.setLayout(column(*parts, gap=gap, margin=10))
    return result


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def take_spare_height(*parts: QWidget) -> None:
    """A tab with wrapped text would otherwise insist on their preferred heights, and scroll the page."""
    for part in parts:
        part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)


def bind_key(widget: QWidget, key: QKeySequence.StandardKey | str, action: Callable[[], object]) -> None:
    """A key that acts only while the widget has the focus."""
    # PySide ignores a context that is passed together with the action.
    QShortcut(QKeySequence(key), widget, action).setContext(Qt.ShortcutContext.WidgetShortcut)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def _box(direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


class Choice(QComboBox):
    """A drop-down of values with labels. `chosen` fires only for the user's own choices."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        if options is None:
            self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self.setMinimumContentsLength(8)
        self._values: list[str] = []
        self._offered: list[tuple[str, str]] = []
        self.offer(options or {})
        self.currentIndexChanged.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> str:
        return self._values[self.currentIndex()] if self._values else ""

    def offer(self, options: Mapping[str, str]) -> None:
        """Replaces the options, keeping the chosen one if it is still there."""
        if list(options.items()) == self._offered:
            return
        self._offered = list(options.items())
        kept, self._values = self.value, list(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))
        self.choose(kept)

    def choose(self, value: str) -> None:
        if value in self._values:
            with QSignalBlocker(self):
                self.setCurrentIndex(self._values.index(value))


class Switch(QWidget):
    """A few joined buttons, one of them down. `chosen` fires only for the user's own choices."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str], hints: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {
            value: button(text, role="segment", hint=(hints or {}).get(value, "")) for value, text in options.items()
        }
        ordered = list(self.buttons.values())
        self._group = QButtonGroup(self)
        for each in ordered:
            each.setCheckable(True)
            self._group.addButton(each)
        ordered[0].setProperty("place", "first")
        ordered[-1].setProperty("place", "last")
        ordered[0].setChecked(True)
        self._group.buttonClicked.connect(lambda: self.chosen.emit(self.value))
        self.setLayout(row(*ordered, gap=0))

    @property
    def value(self) -> str:
        return next(value for value, each in self.buttons.items() if each.isChecked())

    def choose(self, value: str) -> None:
        self.buttons[value].setChecked(True)
