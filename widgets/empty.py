"""What an empty page shows: what to do next, and the buttons for it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from widgets.basics import button, column, label, row


class EmptyState(QWidget):
    def __init__(self, title: str, text: str, actions: Mapping[str, Callable[[], object]] | None = None) -> None:
        super().__init__()
        self.title, self.text = label(title, "title"), label(text, "lead", wrap=True)
        self.text.setFixedWidth(540)
        for text_line in (self.title, self.text):
            text_line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.buttons = {
            name: button(name, action, "" if position else "primary")
            for position, (name, action) in enumerate((actions or {}).items())
        }
        for each in self.buttons.values():
            each.setMinimumSize(130, 36)
        choices = row(None, *self.buttons.values(), None)
        self.setLayout(column(None, self.title, row(None, self.text, None), choices, None, gap=16))
