"""What the forms and dialogs of loading and correcting share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCompleter, QDialog, QLineEdit, QPushButton, QWidget

from widgets import theme
from widgets.basics import Part, column, row


def text_box(name: str, hint: str = "", width: int = 0, known: Sequence[str] = ()) -> QLineEdit:
    """`known` are offered as the user types."""
    box = QLineEdit(placeholderText=hint, maxLength=200)
    box.setAccessibleName(name)
    if width:
        box.setFixedWidth(width)
    if known:
        completer = QCompleter(list(known), box)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        box.setCompleter(completer)
        box.textEdited.connect(lambda: QTimer.singleShot(0, box, partial(_close_needless_list, box)))
    return box


def _close_needless_list(box: QLineEdit) -> None:
    """Left open under a name that is blank or typed in full, it would swallow the next click."""
    completer = box.completer()
    is_whole = completer.completionCount() == 1 and completer.currentCompletion() == box.text()
    if (is_whole or not box.text()) and (popup := completer.popup()):
        popup.hide()


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def arrange(self, body: Sequence[Part], foot: Sequence[Part], main: QPushButton) -> None:
        """Enter presses `main`, which ends the foot."""
        self.setLayout(column(*body, row(*foot, main), gap=10, margin=theme.MARGIN))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        main.setDefault(True)

    def take_room(self, width: int, height: int) -> None:
        screen = self.screen().availableGeometry()
        self.resize(min(width, screen.width()), min(height, screen.height() - 40))
