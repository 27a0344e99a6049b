"""What the forms and dialogs of loading and correcting share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from widgets import theme
from widgets.basics import Part, column, row
from widgets.suggestions import suggest


def text_box(name: str, hint: str = "", width: int = 0, known: Sequence[str] = ()) -> QLineEdit:
    """`known` are offered as the user types."""
    box = QLineEdit(placeholderText=hint, maxLength=200)
    box.setAccessibleName(name)
    if width:
        box.setFixedWidth(width)
    if known:
        suggest(box, list(known)).setFilterMode(Qt.MatchFlag.MatchContains)
    return box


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
