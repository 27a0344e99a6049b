"""Asks what to call a model."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from widgets import theme
from widgets.basics import button, column, label, row


class NameDialog(QDialog):
    """Stays open until its owner accepts it, so that a refused name can be corrected."""

    submitted = Signal(str, bool)  # the name, and whether reviews should use the model

    def __init__(self, parent: QWidget, suggestion: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Save model")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.name = QLineEdit(suggestion)
        self.name.setAccessibleName("Name of the model")
        self.name.selectAll()
        self.problem = label(role="error", wrap=True)
        self.save = button("Save", lambda: self.submitted.emit(self.name.text(), False), "primary")
        self.use = button("Save and use in reviews", lambda: self.submitted.emit(self.name.text(), True))
        self.save.setDefault(True)
        about = label("A saved model is frozen: loading more matches will not change it.", "muted")
        buttons = row(None, button("Cancel", self.reject), self.use, self.save)
        self.setLayout(column(label("Name"), self.name, about, self.problem, buttons, margin=theme.MARGIN))
        self.setMinimumWidth(460)
