"""A message that floats over the page, so that nothing moves and nothing is blocked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from widgets import theme
from widgets.basics import button, label, restyle, row

Action = tuple[str, Callable[[], object]]
_SHOWN_FOR_MS = 7000


class Notice(QFrame):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setObjectName("notice")
        self.text = label(wrap=True)
        self.action_button = button("", self._act, "primary")
        self._action: Action | None = None
        self._page = page
        self._at_top = False
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR_MS)
        self._timer.timeout.connect(self.hide)
        self.setLayout(row((self.text, 1), self.action_button, button("Close", self.hide), margin=10))
        page.installEventFilter(self)
        self.hide()

    def display(self, text: str, error: bool = False, action: Action | None = None) -> None:
        """An error stays until it is closed."""
        self.text.setText(text)
        self._action = action
        self.action_button.setText(action[0] if action else "")
        self.action_button.setVisible(action is not None)
        restyle(self, "error", error)
        self._timer.stop()
        if not error:
            self._timer.start()
        self.show()
        self.raise_()
        self._place()

    def float_over(self, top: bool) -> None:
        self._at_top = top
        self.raise_()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _act(self) -> None:
        self.hide()
        if self._action:
            self._action[1]()

    def _place(self) -> None:
        wanted = self.text.fontMetrics().horizontalAdvance(self.text.text()) + (220 if self._action else 110)
        width = min(wanted, 760, self._page.width() - 2 * theme.MARGIN)
        height = self.heightForWidth(width)
        if self._at_top:
            self.setGeometry(theme.MARGIN, theme.MARGIN, width, height)
        else:
            left, top = (self._page.width() - width) // 2, self._page.height() - height - theme.MARGIN
            self.setGeometry(left, top, width, height)
