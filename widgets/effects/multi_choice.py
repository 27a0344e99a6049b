"""A drop-down in which several values can be ticked."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton

from modeling.wording import count
from widgets.basics import literal

_LONGEST_TEXT = 22


class _StayingMenu(QMenu):
    """Stays open after a click, so that several entries can be ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


class MultiChoice(QPushButton):
    """With nothing ticked, everything is chosen. `chosen` fires only for the user's own choices."""

    chosen = Signal()

    def __init__(self, noun: str) -> None:
        super().__init__()
        self._noun = noun
        self._entries: dict[str, QAction] = {}
        self._menu = _StayingMenu(self)
        self.setProperty("role", "menu")
        self.setAccessibleName(f"{noun.title()}s")
        self.setMenu(self._menu)
        self.offer([])

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(value for value, entry in self._entries.items() if entry.isChecked())

    def offer(self, values: Sequence[str]) -> None:
        """Replaces the options, keeping the ticks of those that are still there."""
        ticked = self.values
        self._menu.clear()
        self._menu.addAction(f"All {self._noun}s", self._untick)
        self._menu.addSeparator()
        self._entries = {value: self._menu.addAction(literal(self._name(value)), self._announce) for value in values}
        for value, entry in self._entries.items():
            entry.setCheckable(True)
            entry.setChecked(value in ticked)
        self._describe()

    def _name(self, value: str) -> str:
        return value or f"No {self._noun}"

    def _untick(self) -> None:
        for entry in self._entries.values():
            entry.setChecked(False)
        self._announce()

    def _announce(self) -> None:
        self._describe()
        self.chosen.emit()

    def _describe(self) -> None:
        values = self.values
        text = self._name(values[0]) if len(values) == 1 else count(len(values), self._noun)
        self.setText(literal(text[:_LONGEST_TEXT]) if values else f"All {self._noun}s")
