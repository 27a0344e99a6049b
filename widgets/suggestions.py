"""A list of known names that opens under a text box."""

from functools import partial

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtWidgets import QCompleter, QLineEdit


def suggest(box: QLineEdit, known: QStringListModel | list[str]) -> QCompleter:
    """Offers those that begin with what is typed, in any letter case."""
    completer = QCompleter(known, box)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    box.setCompleter(completer)
    if popup := completer.popup():
        popup.setProperty("role", "suggestions")
    # A turn later, as the list opens after the text has changed.
    box.textEdited.connect(lambda: QTimer.singleShot(0, box, partial(_close_needless_list, box)))
    return completer


def _close_needless_list(box: QLineEdit) -> None:
    """Left open under a name that is blank or typed in full, it would swallow the next click."""
    completer = box.completer()
    is_whole = completer.completionCount() == 1 and completer.currentCompletion() == box.text()
    if (is_whole or not box.text()) and (popup := completer.popup()):
        popup.hide()
