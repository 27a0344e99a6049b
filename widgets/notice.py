"""A message that floats over the page, so that nothing moves and nothing is blocked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from widgets import theme
from widgets.basics import button, label, restyle, row

Action = tuple[str, Callable[[], object]]
_SHOWN_FOR_MS = 7000
_GAP = 10  # pixels, as are the next two
_SLACK = 8  # for the border, and so that rounding does not wrap the last word
_WIDEST = 760


class Notice(QFrame):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setObjectName("notice")
        self.text = label(wrap=True)
        self.action_button = button("", self._act, "primary")
        self.dismiss = button("Dismiss", self.hide)  # "Close" could be taken to mean the window
        self._action: Action | None = None
        self._page = page
        self._at_top = False
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR_MS)
        self._timer.timeout.connect(self.hide)
        self.setLayout(row((self.text, 1), self.action_button, self.dismiss, gap=_GAP, margin=_GAP))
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
        buttons = [self.action_button, self.dismiss] if self._action else [self.dismiss]
        beside = sum(each.sizeHint().width() + _GAP for each in buttons) + 2 * _GAP + _SLACK
        wanted = self.text.fontMetrics().horizontalAdvance(self.text.text()) + beside
        width = min(wanted, _WIDEST, self._page.width() - 2 * theme.MARGIN)
        height = self.heightForWidth(width)
        if self._at_top:
            # On the right, as the pages that ask for the top have their score or their sentence on the left.
            self.setGeometry(self._page.width() - width - theme.MARGIN, theme.MARGIN, width, height)
        else:
            left, top = (self._page.width() - width) // 2, self._page.height() - height - theme.MARGIN
            self.setGeometry(left, top, width, height)
